import { useMemo } from "preact/hooks";
import { useVetting } from "../../combat/vetting";
import { type LiveProps, matchScreens, type ReplayedProps } from "../../shell/matchScreens";
import { LiveBattle } from "../../stock/battle/LiveBattle";
import { ReplayedBattle } from "../../stock/battle/Replayed";
import { editionOf } from "./battle/edition";
import { type Catalog, useCatalog } from "./catalog";
import type { PartyView } from "./wire";

function Live({ room, catalog }: LiveProps<Catalog>) {
  return <LiveBattle room={room} edition={useMemo(() => editionOf(catalog), [catalog])} />;
}

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  useVetting(reel, catalog, ({ fighters }: PartyView) => fighters);
  return (
    <ReplayedBattle reel={reel} controls={controls} edition={useMemo(() => editionOf(catalog), [catalog])} />
  );
}

export const match = matchScreens({ useCatalog, Live, Replayed });
