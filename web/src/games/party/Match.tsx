// A match or a replay, once its pack's codex has loaded.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useVetting } from "../../combat/vetting";
import type { Reel } from "../../net/reel";
import type { Room } from "../../net/room";
import { Loading } from "../../shell/Loading";
import { seatNames } from "../../shell/seats";
import { Battle } from "./battle/Battle";
import { castOf } from "./battle/cast";
import { LiveBattle } from "./battle/LiveBattle";
import { type Catalog, useCatalog } from "./catalog";
import type { PartyView } from "./wire";

export function Match({ room }: { room: Room }) {
  const load = useCatalog(room.joined.pack);
  return load.value ? <LiveBattle room={room} catalog={load.value} /> : <Loading load={load} />;
}

interface ReplayProps {
  reel: Reel;
  controls: ComponentChildren;
}

function ReplayedBattle({ reel, controls, catalog }: ReplayProps & { catalog: Catalog }) {
  const { seats, view } = reel.screening;
  useVetting(reel, catalog, ({ fighters }: PartyView) => fighters);
  const cast = useMemo(() => castOf((view as PartyView).fighters, catalog, seatNames(seats, [])), [catalog]);
  return (
    <Battle feed={reel.feed} cast={cast} near={0} named={seats.some(({ name }) => name)}>
      <footer class="tray panel" data-watching="true">
        {controls}
      </footer>
    </Battle>
  );
}

export function Replay(props: ReplayProps) {
  const load = useCatalog(props.reel.screening.pack);
  return load.value ? <ReplayedBattle {...props} catalog={load.value} /> : <Loading load={load} />;
}
