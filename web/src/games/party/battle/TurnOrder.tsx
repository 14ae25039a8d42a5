// Who acts when, this round.
import { amount } from "../../../combat/figures";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { t } from "../text";
import styles from "./battle.module.css";
import type { Cast } from "./cast";
import type { Moment } from "./moment";

export function TurnOrder({ moment: { order, fighters, actor }, cast }: { moment: Moment; cast: Cast }) {
  return (
    <aside class={styles.turnOrder} aria-label={t("order")}>
      <h2>{t("order")}</h2>
      <ol>
        {order
          .flatMap((unit) => fighters[unit] ?? [])
          .map(({ unit, side, character, due, helpless, real }) => (
            <li
              key={unit}
              data-side={side}
              data-due={due || unit === actor}
              data-helpless={helpless}
              aria-current={unit === actor}
              ref={tip(() => (
                <>
                  <p>{t("orderTip", { name: cast.name(unit), speed: amount(real.speed) })}</p>
                  <p class={prose.muted}>
                    {cast.sides[side]}
                    {helpless ? ` · ${t("helpless")}` : !due && unit !== actor && ` · ${t("acted")}`}
                  </p>
                </>
              ))}
            >
              <Icon {...cast.catalog.emblem(cast.catalog.character(character))} />
              <span>{cast.name(unit)}</span>
            </li>
          ))}
      </ol>
    </aside>
  );
}
