// A match or a replay, once its pack's codex has loaded.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Reel } from "../../net/reel";
import type { Room } from "../../net/room";
import { Loading } from "../../shell/Loading";

import { t as shell } from "../../shell/text";
import { type Catalog, useCatalog } from "./catalog";
import { Show } from "./field/show";
import { Frame } from "./hud/Frame";
import { useMusic } from "./music";
import { LiveMatch } from "./play/LiveMatch";
import type { ArenaEvent, ArenaView } from "./wire";

export function Match({ room }: { room: Room }) {
  const load = useCatalog(room.state.value.pack);
  return load.value ? <LiveMatch room={room} catalog={load.value} /> : <Loading load={load} />;
}

interface ReplayProps {
  reel: Reel;
  controls: ComponentChildren;
}

function Replayed({ reel, controls, catalog }: ReplayProps & { catalog: Catalog }) {
  const show = useMemo(() => new Show(catalog, reel.feed.value.shown.view as ArenaView, null), [reel]);
  const [scores, setScores] = useState(false);
  show.catalog = catalog;
  show.seat(reel.screening.seats, []);
  useLayoutEffect(
    () =>
      reel.feed.watch(() => {
        const { view, events } = reel.feed.value.shown;
        show.present(view as ArenaView, events as ArenaEvent[]);
        if ((view as ArenaView).phase === "over") setScores(true);
      }),
    [show],
  );
  useMusic("calm");
  return (
    <Frame show={show} note={shell("replay")} scores={scores} onScores={setScores}>
      <footer class="arena-footer panel">{controls}</footer>
    </Frame>
  );
}

export function Replay(props: ReplayProps) {
  const load = useCatalog(props.reel.screening.pack);
  return load.value ? <Replayed {...props} catalog={load.value} /> : <Loading load={load} />;
}
