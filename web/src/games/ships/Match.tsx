// A match or a replay, once its pack's codex has loaded: the shop first, if there is one, then the battle.
import type { ComponentChildren } from "preact";
import { useVetting } from "../../combat/vetting";
import type { Reel } from "../../net/reel";
import type { Room } from "../../net/room";
import { useStore } from "../../net/store";
import { Loading } from "../../shell/Loading";
import { seatNames } from "../../shell/seats";
import { Backdrop } from "../../stage/Backdrop";
import { Battle, useCast } from "./battle/Battle";
import { LiveBattle } from "./battle/LiveBattle";
import { type Catalog, useCatalog } from "./catalog";
import { DARK_SEA, OPEN_SEA } from "./scenery";
import { Shop } from "./setup/Shop";
import type { ShipsView } from "./wire";

export function Match({ room }: { room: Room }) {
  const load = useCatalog(room.joined.pack);
  const { seat, view } = useStore(room.feed).shown;
  const { stage } = view as ShipsView;
  // What one buyer looked at is a secret from the next at this screen, so each gets a fresh shop.
  const buyer = stage === "shop" ? seat : null;
  const Screen = stage === "shop" && room.joined.mine.length > 0 ? Shop : LiveBattle;
  return (
    <>
      <Backdrop scenery={Screen === Shop ? DARK_SEA : OPEN_SEA} />
      {load.value ? <Screen key={buyer} room={room} catalog={load.value} /> : <Loading load={load} />}
    </>
  );
}

interface ReplayProps {
  reel: Reel;
  controls: ComponentChildren;
}

function ReplayedBattle({ reel, controls, catalog }: ReplayProps & { catalog: Catalog }) {
  const view = useStore(reel.feed).shown.view as ShipsView;
  useVetting(reel, catalog, ({ ships }: ShipsView) => ships);
  const cast = useCast(view, catalog, seatNames(reel.screening.seats, []));
  return (
    <Battle feed={reel.feed} cast={cast} near={0}>
      <footer class="dock panel idle" data-watching="true">
        {controls}
      </footer>
    </Battle>
  );
}

export function Replay(props: ReplayProps) {
  const load = useCatalog(props.reel.screening.pack);
  return (
    <>
      <Backdrop scenery={OPEN_SEA} />
      {load.value ? <ReplayedBattle {...props} catalog={load.value} /> : <Loading load={load} />}
    </>
  );
}
