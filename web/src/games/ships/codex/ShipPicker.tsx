// A grid of kinds of ship to choose from.
import { Icon } from "../../../shell/Icon";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import type { ShipEntry } from "../wire";
import { ShipSheet, Vitals } from "./entries";
import styles from "./entries.module.css";

interface Props {
  ships: ShipEntry[];
  catalog: Catalog;
  onPick(ship: ShipEntry): void;
  /** Given when the page shows a ship's sheet itself. Otherwise the sheet is a tooltip. */
  onPoint?(ship: ShipEntry): void;
  pressed?(ship: ShipEntry): boolean;
  disabled?(ship: ShipEntry): boolean;
  badge?(ship: ShipEntry): string;
}

export function ShipPicker({ ships, catalog, onPick, onPoint, pressed, disabled, badge }: Props) {
  return (
    <div class={styles.picker}>
      {ships.map((ship) => (
        <button
          key={ship.id}
          type="button"
          class={styles.tile}
          style={{ "--tint": ship.color }}
          aria-pressed={pressed?.(ship)}
          aria-disabled={disabled?.(ship)}
          onClick={() => disabled?.(ship) || onPick(ship)}
          onPointerEnter={() => onPoint?.(ship)}
          onFocus={() => onPoint?.(ship)}
          ref={onPoint ? undefined : tip(() => <ShipSheet entry={ship} catalog={catalog} />)}
        >
          <Icon {...catalog.emblem(ship)} />
          <strong>{ship.name}</strong>
          <Vitals entry={ship} />
          {badge?.(ship) && <b class={styles.badge}>{badge(ship)}</b>}
        </button>
      ))}
    </div>
  );
}
