import { useVetting } from "../../combat/vetting";
import type { Room } from "../../net/room";
import { useStore } from "../../net/store";
import layout from "../../shell/layout.module.css";
import { type LiveProps, matchScreens, type ReplayedProps } from "../../shell/matchScreens";
import { seatNames } from "../../shell/seats";
import { Battle, useCast } from "./battle/Battle";
import styles from "./battle/dock.module.css";
import { LiveBattle } from "./battle/LiveBattle";
import { type Catalog, useCatalog } from "./catalog";
import { DARK_SEA, OPEN_SEA } from "./scenery";
import { Shop } from "./setup/Shop";
import type { ShipsView } from "./wire";

const inShop = (room: Room) => (room.feed.value.shown.view as ShipsView).stage === "shop";
const isBuying = (room: Room) => inShop(room) && room.joined.mine.length > 0;

function Live({ room, catalog }: LiveProps<Catalog>) {
  const { seat } = useStore(room.feed).shown;
  const Screen = isBuying(room) ? Shop : LiveBattle;
  // What one buyer looked at is a secret from the next at this screen, so each gets a fresh shop.
  return <Screen key={inShop(room) ? seat : null} room={room} catalog={catalog} />;
}

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  const view = useStore(reel.feed).shown.view as ShipsView;
  useVetting(reel, catalog, ({ ships }: ShipsView) => ships);
  const cast = useCast(view, catalog, seatNames(reel.screening.seats, []));
  return (
    <Battle feed={reel.feed} cast={cast} near={0}>
      <footer class={`${styles.dock} ${layout.panel} ${styles.idle}`} data-watching="true">
        {controls}
      </footer>
    </Battle>
  );
}

const scenery = (room?: Room) => (room && isBuying(room) ? DARK_SEA : OPEN_SEA);

export const match = matchScreens({ useCatalog, Live, Replayed, scenery });
