// How numbers were reached, as nested lines that fold.
import type { Reason } from "../net/wire";
import styles from "./reasons.module.css";

const OPEN_LEVELS = 2;

function Line({ reason: { label, value } }: { reason: Reason }) {
  return (
    <span class={styles.reasonLine}>
      <span>{label}</span> {value !== null && <b>{String(value).replace("-", "−")}</b>}
    </span>
  );
}

interface Props {
  reasons: Reason[];
  level?: number;
  /** For a whole log, whose own lines start closed. */
  folded?: boolean;
}

export function Reasons({ reasons, level = 0, folded }: Props) {
  return (
    <ul class={styles.reasons}>
      {reasons.map((reason, index) => (
        <li key={index}>
          {reason.steps.length > 0 ? (
            <details open={!folded && level < OPEN_LEVELS}>
              <summary>
                <Line reason={reason} />
              </summary>
              <Reasons reasons={reason.steps} level={level + 1} />
            </details>
          ) : (
            <Line reason={reason} />
          )}
        </li>
      ))}
    </ul>
  );
}
