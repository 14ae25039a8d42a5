// One ship on the water: its portrait, HP, statuses, orders and what the round may do to it.
import sleep from "icon:night-sleep";
import card from "../../../combat/card.module.css";
import { portrayed } from "../../../combat/catalog";
import { heldText } from "../../../combat/facts";
import { amount } from "../../../combat/figures";
import { Gauges } from "../../../combat/gauges";
import { Chips, Omen } from "../../../combat/marks";
import { spokenNumbers } from "../../../combat/numbers";
import type { UnitOutcome } from "../../../combat/wire";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { Bar } from "../../../stage/Bar";
import { t } from "../text";
import type { OrderView, ShipView } from "../wire";
import styles from "./card.module.css";
import cardMarks from "./card-marks.module.css";
import type { Cast } from "./log";
import { ShipTip } from "./ShipTip";

export interface CardProps {
  ship: ShipView;
  cast: Cast;
  orders: OrderView[];
  outcome?: UnitOutcome;
  exact: boolean;
  acting: boolean;
  target: boolean;
  /** Only one card of a fleet is a tab stop. The arrow keys reach the rest. */
  tabStop: boolean;
  onPick(ship: ShipView): void;
  onPoint(ship: ShipView | null): void;
}

function spoken({ ship, cast }: CardProps): string {
  if (!ship.alive) return `${cast.name(ship.ship)}, ${t("sunk")}`;
  const statuses = ship.statuses.map((held) => `${cast.catalog.status(held.status).name} ${heldText(held)}`);
  return [
    cast.name(ship.ship),
    `${t("hp")} ${amount(ship.hp)}/${amount(ship.max_hp)}`,
    ...spokenNumbers(ship.stats, cast.catalog),
    ...statuses,
  ].join(", ");
}

export function ShipCard(props: CardProps) {
  const { ship, cast, orders, acting, target, tabStop, onPick, onPoint } = props;
  const { catalog } = cast;
  const entry = catalog.ship(ship.kind);
  const outcome = ship.alive ? props.outcome : undefined;
  return (
    <button
      type="button"
      class={`${card.unit} ${styles.ship}`}
      style={{ "--tint": entry.color }}
      data-unit={ship.ship}
      data-alive={ship.alive}
      data-shielded={ship.alive && ship.shield > 0}
      data-acting={acting}
      data-target={target}
      tabIndex={tabStop ? 0 : -1}
      aria-description={spoken(props)}
      onClick={() => onPick(ship)}
      onPointerEnter={() => onPoint(ship)}
      onPointerLeave={() => onPoint(null)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && onPoint(ship)}
      onBlur={() => onPoint(null)}
      ref={tip(() => <ShipTip ship={ship} cast={cast} outcome={outcome} exact={props.exact} />)}
    >
      <span class={card.portrait}>
        <Icon {...catalog.emblem(portrayed(entry, ship.statuses, catalog))} />
      </span>
      <span class={card.sign}>{cast.sign(ship.ship)}</span>
      <span class={`${card.unitName} ${prose.clipped}`}>{entry.name}</span>
      <Bar
        value={ship.hp}
        max={ship.max_hp}
        forecast={outcome?.hp}
        label={ship.alive ? `${amount(ship.hp)} / ${amount(ship.max_hp)}` : t("sunk")}
      />
      {ship.alive && <Gauges stats={ship.stats} catalog={catalog} />}
      <span class={styles.pips}>
        {ship.abilities.map(({ id, state }, index) => (
          <i key={index} data-state={state} style={{ color: catalog.ability(id).color }} />
        ))}
      </span>
      {ship.alive && <Chips unit={ship} outcome={outcome} catalog={catalog} />}
      {outcome && <Omen unit={ship} outcome={outcome} />}
      {orders.length > 0 && (
        <span class={cardMarks.orders}>
          {orders.map(({ ability, targets }, index) => (
            <span key={index} class={cardMarks.order}>
              {ability ? <Icon {...catalog.emblem(catalog.ability(ability))} /> : <Icon path={sleep} />}
              {targets.length > 0 && `${cast.sign(targets[0] as number)}${targets.length > 1 ? "+" : ""}`}
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
