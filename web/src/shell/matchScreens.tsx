// A game's match and replay screens, each shown once its pack's codex has loaded.
import type { ComponentChildren, ComponentType } from "preact";
import type { Reel } from "../net/reel";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { Backdrop, type Scenery } from "../stage/Backdrop";
import type { Screens } from "./games";
import { type Load, Loading } from "./Loading";

export interface LiveProps<Catalog> {
  room: Room;
  catalog: Catalog;
}

export interface ReplayedProps<Catalog> {
  reel: Reel;
  controls: ComponentChildren;
  catalog: Catalog;
}

interface Parts<Catalog> {
  useCatalog(digest: string): Load<Catalog>;
  Live: ComponentType<LiveProps<Catalog>>;
  Replayed: ComponentType<ReplayedProps<Catalog>>;
  /** What stands behind both, even while they load. A replay has no room. */
  scenery?(room?: Room): Scenery;
}

export function matchScreens<Catalog>(parts: Parts<Catalog>): Pick<Screens, "Match" | "Replay"> {
  const { useCatalog, Live, Replayed, scenery } = parts;
  return {
    Match({ room }) {
      // The scenery may depend on the position.
      useStore(room.feed);
      const load = useCatalog(room.joined.pack);
      return (
        <>
          {scenery && <Backdrop scenery={scenery(room)} />}
          {load.value ? <Live room={room} catalog={load.value} /> : <Loading load={load} />}
        </>
      );
    },
    Replay(props) {
      const load = useCatalog(props.reel.screening.pack);
      return (
        <>
          {scenery && <Backdrop scenery={scenery()} />}
          {load.value ? <Replayed {...props} catalog={load.value} /> : <Loading load={load} />}
        </>
      );
    },
  };
}
