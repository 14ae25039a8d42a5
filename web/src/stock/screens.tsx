// The screens of any game whose view and codex are the general battle's.
import { useMemo } from "preact/hooks";
import { useVetting } from "../combat/vetting";
import type { BattleView } from "../combat/wire";
import { useStore } from "../net/store";
import type { Screens } from "../shell/games";
import { type LiveProps, matchScreens, type ReplayedProps } from "../shell/matchScreens";
import { LiveBattle } from "./battle/LiveBattle";
import { ReplayedBattle } from "./battle/Replayed";
import { type Catalog, useCatalog } from "./catalog";
import { editionOf } from "./folder";
import { LiveStop, ReplayedStop } from "./run/Stop";
import { CodexPage, Setup } from "./setup/pages";

// Each stage of a run gets its screen afresh.
function Live({ room, catalog }: LiveProps<Catalog>) {
  const { run } = useStore(room.feed).shown.view as BattleView;
  const edition = useMemo(() => editionOf(catalog), [catalog]);
  if (run && run.kind !== "fight") return <LiveStop key={run.path.length} room={room} catalog={catalog} />;
  return <LiveBattle key={run?.path.length} room={room} edition={edition} />;
}

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  useVetting(reel, catalog, ({ units }: BattleView) => units);
  const { run } = useStore(reel.feed).shown.view as BattleView;
  const edition = useMemo(() => editionOf(catalog), [catalog]);
  if (run && run.kind !== "fight") return <ReplayedStop {...{ reel, controls, catalog }} />;
  return <ReplayedBattle {...{ reel, controls, edition }} />;
}

export default {
  ...matchScreens({ useCatalog, Live, Replayed }),
  Setup,
  Codex: CodexPage,
  roundOf: (view) => (view as BattleView).round,
} satisfies Screens;
