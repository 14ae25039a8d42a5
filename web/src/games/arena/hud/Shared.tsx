// The statuses of the whole field, and what each side shares.
import { commonsOf } from "../../../combat/commons";
import { SharedMarks } from "../../../combat/SharedMarks";
import { useStore } from "../../../net/store";
import type { Show } from "../field/show";
import { t } from "../text";
import styles from "./hud.module.css";

export function Shared({ show }: { show: Show }) {
  const view = useStore(show.view);
  const marks = { commons: commonsOf(view), units: view.units, catalog: show.catalog };
  return (
    <div class={styles.commons}>
      <div data-team={show.team(show.side)}>
        <SharedMarks side={show.side} name={t("side.ours")} {...marks} />
      </div>
      <SharedMarks side={null} {...marks} />
      <div data-team={show.team(1 - show.side)}>
        <SharedMarks side={1 - show.side} name={t("side.theirs")} {...marks} />
      </div>
    </div>
  );
}
