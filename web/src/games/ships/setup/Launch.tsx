// The button under a plan, or why it can't be played.

import controls from "../../../shell/controls.module.css";
import layout from "../../../shell/layout.module.css";
import prose from "../../../shell/prose.module.css";
import styles from "./setup.module.css";

interface Props {
  fault: string | null | undefined;
  label: string;
  onClick(): void;
}

export function Launch({ fault, label, onClick }: Props) {
  return (
    <footer class={styles.launch}>
      {fault && (
        <p class={`${layout.panel} ${prose.lost}`} role="alert">
          {fault}
        </p>
      )}
      <button
        type="button"
        class={`${controls.primary} ${controls.large}`}
        disabled={!!fault}
        onClick={onClick}
      >
        {label}
      </button>
    </footer>
  );
}
