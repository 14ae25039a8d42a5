// A dialog of units or statuses to choose from.

import type { DescribedEntry } from "../../combat/wire";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import styles from "./sandbox.module.css";

export interface Choosing {
  title: string;
  entries: DescribedEntry[];
  onPick(id: string): void;
}

export function Picker({
  choosing,
  icons,
  onClose,
}: {
  choosing: Choosing;
  icons: Record<string, string>;
  onClose(): void;
}) {
  const pick = (id: string) => {
    onClose();
    choosing.onPick(id);
  };
  return (
    <Dialog title={choosing.title} onClose={onClose} wide>
      <div class={styles.picker}>
        {choosing.entries.map(({ id, name, icon, color, text }) => (
          <button key={id} type="button" onClick={() => pick(id)}>
            <Icon path={icons[icon]} color={color} />
            <b>{name}</b>
            {text && <small>{text}</small>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
