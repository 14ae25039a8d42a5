import { matchScreens, type ReplayedProps } from "../../shell/matchScreens";
import { type Catalog, useCatalog } from "./catalog";
import { ONLOOKER } from "./run/hand";
import { LiveRun } from "./run/LiveRun";
import { Run } from "./run/Run";

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  return <Run feed={reel.feed} catalog={catalog} hand={ONLOOKER} controls={controls} />;
}

export const match = matchScreens({ useCatalog, Live: LiveRun, Replayed });
