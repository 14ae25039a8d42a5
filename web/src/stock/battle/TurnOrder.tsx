// Who acts when: this round's order, or those to come on a timeline.
import { amount } from "../../combat/figures";
import { Icon } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import { tip } from "../../shell/Tooltip";
import type { BattleCatalog } from "../catalog";
import type { Cast } from "../edition";
import { t } from "../text";
import styles from "./battle.module.css";
import type { Moment } from "./moment";

export const hasTurnOrder = ({ phases }: BattleCatalog): boolean =>
  phases.some(({ turns }) => turns === "speed" || turns === "timeline");

export function TurnOrder({ moment: { order, units, actor }, cast }: { moment: Moment; cast: Cast }) {
  const { catalog } = cast;
  const title = t(catalog.phases.some(({ turns }) => turns === "timeline") ? "timeline" : "order");
  const place = (unit: number) => {
    const fighter = units[unit];
    if (!fighter) return null;
    const { side, kind, due, stunned, speed } = fighter;
    return (
      <li
        key={unit}
        data-side={side}
        data-due={due || unit === actor}
        data-helpless={stunned}
        aria-current={unit === actor}
        ref={tip(() => (
          <>
            <p>{t("orderTip", { name: cast.name(unit), speed: amount(speed) })}</p>
            <p class={prose.muted}>
              {cast.sides[side]}
              {stunned ? ` · ${t("helpless")}` : !due && unit !== actor && ` · ${t("acted")}`}
            </p>
          </>
        ))}
      >
        <Icon {...catalog.emblem(catalog.kind(kind))} />
        <span>{cast.name(unit)}</span>
      </li>
    );
  };
  return (
    <aside class={styles.turnOrder} aria-label={title}>
      <h2>{title}</h2>
      <ol>{order.map(place)}</ol>
    </aside>
  );
}
