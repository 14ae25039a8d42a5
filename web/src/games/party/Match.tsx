import { useMemo } from "preact/hooks";
import { useVetting } from "../../combat/vetting";
import layout from "../../shell/layout.module.css";
import { matchScreens, type ReplayedProps } from "../../shell/matchScreens";
import { seatNames } from "../../shell/seats";
import { Battle } from "./battle/Battle";
import { castOf } from "./battle/cast";
import { LiveBattle } from "./battle/LiveBattle";
import styles from "./battle/tray.module.css";
import { type Catalog, useCatalog } from "./catalog";
import type { PartyView } from "./wire";

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  const { seats, view } = reel.screening;
  useVetting(reel, catalog, ({ fighters }: PartyView) => fighters);
  const cast = useMemo(() => castOf((view as PartyView).fighters, catalog, seatNames(seats, [])), [catalog]);
  return (
    <Battle feed={reel.feed} cast={cast} near={0} named={seats.some(({ name }) => name)}>
      <footer class={`${styles.tray} ${layout.panel}`} data-watching="true">
        {controls}
      </footer>
    </Battle>
  );
}

export const match = matchScreens({ useCatalog, Live: LiveBattle, Replayed });
