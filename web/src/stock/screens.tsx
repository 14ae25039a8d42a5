// The screens of any game whose view and codex have the stock battle's shapes.
import { useMemo } from "preact/hooks";
import { useVetting } from "../combat/vetting";
import type { BattleView } from "../combat/wire";
import type { Screens } from "../shell/games";
import layout from "../shell/layout.module.css";
import { matchScreens, type ReplayedProps } from "../shell/matchScreens";
import { seatNames } from "../shell/seats";
import { Battle } from "./Battle";
import { type Catalog, castOf, useCatalog } from "./catalog";
import styles from "./dock.module.css";
import { LiveBattle } from "./LiveBattle";
import { RING } from "./scenery";

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  useVetting(reel, catalog, ({ units }: BattleView) => units);
  const { units } = (reel.frames[reel.last] ?? reel.screening).view as BattleView;
  const cast = useMemo(() => castOf(units, catalog, seatNames(reel.screening.seats, [])), [catalog]);
  return (
    <Battle feed={reel.feed} cast={cast} near={0}>
      <footer class={`${styles.dock} ${layout.panel}`} data-watching="true">
        {controls}
      </footer>
    </Battle>
  );
}

export default {
  ...matchScreens({ useCatalog, Live: LiveBattle, Replayed, scenery: () => RING }),
  roundOf: (view) => (view as BattleView).round,
} satisfies Screens;
