// A fleet in its order, as a row of icons. Where it can be edited, choosing a ship removes it.
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { ShipSheet } from "../codex/entries";
import { t } from "../text";
import styles from "./shop.module.css";

interface Props {
  fleet: string[];
  catalog: Catalog;
  /** What to say while it has no ships. */
  empty?: string;
  onRemove?(index: number): void;
}

export function Lineup({ fleet, catalog, empty = t("emptyFleet"), onRemove }: Props) {
  return (
    <ol class={styles.lineup}>
      {fleet.length === 0 && <li class={prose.muted}>{empty}</li>}
      {fleet.map((id, index) => {
        const entry = catalog.ship(id);
        const icon = <Icon {...catalog.emblem(entry)} />;
        const label = t("removeShip", { name: entry.name });
        return (
          <li key={index}>
            {onRemove ? (
              <button type="button" aria-label={label} onClick={() => onRemove(index)} ref={tip(() => label)}>
                {icon}
              </button>
            ) : (
              <span
                role="img"
                aria-label={entry.name}
                ref={tip(() => <ShipSheet entry={entry} catalog={catalog} />)}
              >
                {icon}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
