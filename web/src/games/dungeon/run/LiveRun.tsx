// A run being played: the table, its pause menu, and at last its result.
import { useMemo, useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import type { Catalog } from "../catalog";
import { GameOver } from "../menus/GameOver";
import type { DungeonView } from "../wire";
import { useHand } from "./hand";
import { replayOpening } from "./opening";
import { Pause } from "./Pause";
import { Run } from "./Run";

export function LiveRun({ room, catalog }: { room: Room; catalog: Catalog }) {
  useMemo(() => replayOpening(room.feed), [room]);
  const view = useStore(room.feed).shown.view as DungeonView;
  const hand = useHand(room);
  const [paused, setPaused] = useState(false);
  if (view.stage === "over" && !paused) return <GameOver room={room} catalog={catalog} view={view} />;
  return (
    <>
      <Run feed={room.feed} catalog={catalog} hand={hand} onPause={() => setPaused(true)} />
      {paused && <Pause room={room} catalog={catalog} onClose={() => setPaused(false)} />}
    </>
  );
}
