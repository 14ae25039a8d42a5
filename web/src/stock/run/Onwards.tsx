// The way out of a stage: one button, a choice of paths, or word that a rival has yet to finish.
import type { RunView, StageEntry } from "../../combat/wire";
import controls from "../../shell/controls.module.css";
import { onControl, useKeys } from "../../shell/keys";
import layout from "../../shell/layout.module.css";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { Orders } from "./orders";
import { Gold, StageIcon } from "./Progress";
import styles from "./stop.module.css";

function Path({ stage, catalog, onTake }: { stage: StageEntry; catalog: Catalog; onTake(): void }) {
  return (
    <button type="button" class={`${layout.panel} ${styles.path}`} onClick={onTake}>
      <StageIcon stage={stage} catalog={catalog} />
      <strong>{stage.name}</strong>
      <small>
        {[t(`kind.${stage.kind}`), stage.effect].filter(Boolean).join(" · ")}{" "}
        {stage.gold > 0 && <Gold amount={stage.gold} sign="+" />}
      </small>
    </button>
  );
}

interface Props {
  run: RunView;
  orders: Orders;
  catalog: Catalog;
  /** Says whom the run is waiting for, if anyone. */
  awaited?: string | null;
  /** Whose turn it is, where two share the screen. */
  name?: string;
}

export function Onwards({ run, orders, catalog, awaited, name }: Props) {
  const leave = orders.find("leave");
  const paths = orders.choices.filter(({ verb }) => verb === "go");
  const isSkipped = run.picks > 0 && run.offers.length > 0;
  useKeys((key, event) => {
    if (key !== "Enter" || !leave || isSkipped || event.repeat || onControl(event)) return false;
    orders.send(leave);
    return true;
  });
  if (paths.length > 0)
    return (
      <fieldset class={styles.paths}>
        <legend>{t("pickPath")}</legend>
        {paths.map((go) => (
          <Path
            key={`${go.args}`}
            stage={catalog.stage(`${go.args}`)}
            catalog={catalog}
            onTake={() => orders.send(go)}
          />
        ))}
      </fieldset>
    );
  if (orders.choices.length === 0 && awaited)
    return (
      <p class={`${layout.panel} ${styles.awaited}`} role="status">
        {awaited}
      </p>
    );
  if (!leave) return null;
  const isFightNext = run.exits.some((id) => catalog.stage(id).kind === "fight");
  const label = t(isSkipped ? "takeNothing" : isFightNext && run.kind !== "fight" ? "toBattle" : "goOn");
  return (
    <button
      type="button"
      class={`${isSkipped ? controls.button : controls.primary} ${controls.large} ${styles.leave}`}
      onClick={() => orders.send(leave)}
    >
      {name ? t("askingOf", { name, question: label }) : label}
      {!isSkipped && <kbd>Enter</kbd>}
    </button>
  );
}
