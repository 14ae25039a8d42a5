// The tooltip of a ship in battle: its forecast, statuses, passives and the state of each ability.

import { HeldStatuses, OwnFacts } from "../../../combat/facts";
import { amount, percent, range } from "../../../combat/figures";
import { Trait } from "../../../combat/Trait";
import type { UnitOutcome } from "../../../combat/wire";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { t } from "../text";
import type { ShipView } from "../wire";
import styles from "./card-marks.module.css";
import { conditionOf } from "./condition";
import type { Cast } from "./log";

interface Props {
  ship: ShipView;
  cast: Cast;
  outcome?: UnitOutcome;
  exact: boolean;
}

export function ShipTip({ ship, cast, outcome, exact }: Props) {
  const { catalog } = cast;
  const entry = catalog.ship(ship.kind);
  return (
    <div class={styles.shipTip}>
      <h3>
        {cast.name(ship.ship)}
        <small>{ship.alive ? `${t("hp")} ${amount(ship.hp)} / ${amount(ship.max_hp)}` : t("sunk")}</small>
      </h3>
      {outcome && (
        <p class={prose.won}>
          {t("forecast", { range: range(outcome.hp.low, outcome.hp.high) })} {!exact && t("estimate")}
          {outcome.dies > 0 && (
            <>
              <br />
              {t("sinks", { chance: percent(outcome.dies) })}
            </>
          )}
        </p>
      )}
      <HeldStatuses statuses={ship.statuses} catalog={catalog} />
      <OwnFacts row={`ships.${ship.kind}`} fighting stats={ship.stats} catalog={catalog} />
      {entry.passives.map((id) => (
        <Trait key={id} entry={catalog.passive(id)} catalog={catalog} />
      ))}
      <ul>
        {ship.abilities.map(({ id, state, ...rest }, index) => (
          <li key={index} data-state={state}>
            <Icon {...catalog.emblem(catalog.ability(id))} />
            {catalog.ability(id).name}
            <small>{conditionOf({ id, state, ...rest }, catalog)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
