// A run or its replay, once its pack's codex has loaded.
import type { ComponentChildren } from "preact";
import type { Reel } from "../../net/reel";
import type { Room } from "../../net/room";
import { Loading } from "../../shell/Loading";
import { useCatalog } from "./catalog";
import { ONLOOKER } from "./run/hand";
import { LiveRun } from "./run/LiveRun";
import { Run } from "./run/Run";

export function Match({ room }: { room: Room }) {
  const load = useCatalog(room.joined.pack);
  return load.value ? <LiveRun room={room} catalog={load.value} /> : <Loading load={load} />;
}

export function Replay({ reel, controls }: { reel: Reel; controls: ComponentChildren }) {
  const load = useCatalog(reel.screening.pack);
  if (!load.value) return <Loading load={load} />;
  return <Run feed={reel.feed} catalog={load.value} hand={ONLOOKER} controls={controls} />;
}
