// A match or a replay, once its pack's codex has loaded.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Reel } from "../../net/reel";
import type { Room } from "../../net/room";
import { Loading } from "../../shell/Loading";
import { seatNames } from "../../shell/seats";
import { Battle } from "./battle/Battle";
import { castOf } from "./battle/cast";
import { LiveBattle } from "./battle/LiveBattle";
import { useCatalog } from "./catalog";
import type { PartyView } from "./wire";

export function Match({ room }: { room: Room }) {
  const load = useCatalog(room.joined.pack);
  return load.value ? <LiveBattle room={room} catalog={load.value} /> : <Loading load={load} />;
}

export function Replay({ reel, controls }: { reel: Reel; controls: ComponentChildren }) {
  const { pack, seats, view } = reel.screening;
  const load = useCatalog(pack);
  const catalog = load.value;
  const cast = useMemo(
    () => catalog && castOf((view as PartyView).fighters, catalog, seatNames(seats, [])),
    [catalog],
  );
  if (!cast) return <Loading load={load} />;
  return (
    <Battle feed={reel.feed} cast={cast} near={0}>
      <footer class="tray panel" data-watching="true">
        {controls}
      </footer>
    </Battle>
  );
}
