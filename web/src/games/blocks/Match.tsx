// A match or a replay, once its pack's codex has loaded.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Reel } from "../../net/reel";
import { Refusal } from "../../net/refusal";
import type { Room } from "../../net/room";
import { Loading } from "../../shell/Loading";
import { seatNames } from "../../shell/seats";
import { t as shell } from "../../shell/text";
import { Backdrop } from "../../stage/Backdrop";
import { type Catalog, useCatalog } from "./catalog";
import { Field } from "./field/Field";
import { Frame } from "./field/Frame";
import { Show } from "./field/show";
import { useMusic } from "./music";
import { LiveMatch } from "./play/LiveMatch";
import { NIGHT } from "./scenery";
import type { BlocksEvent, BlocksView } from "./wire";

export function Match({ room }: { room: Room }) {
  const load = useCatalog(room.state.value.pack);
  return (
    <>
      <Backdrop scenery={NIGHT} />
      {load.value ? <LiveMatch room={room} catalog={load.value} /> : <Loading load={load} />}
    </>
  );
}

interface ReplayProps {
  reel: Reel;
  controls: ComponentChildren;
}

/** A replay may be a stranger's file, and the canvases paint outside the page's error boundary. */
function vet({ frames, screening }: Reel): void {
  for (const { index, view } of frames) {
    const { boards } = view as BlocksView;
    const isSound =
      boards?.length === screening.seats.length &&
      boards.every(({ rows, next }) => Array.isArray(next) && rows.every((row) => typeof row === "string"));
    if (!isSound) throw new Refusal("damaged_replay", `step ${index}: a board is missing or malformed`);
  }
}

function Replayed({ reel, controls, catalog }: ReplayProps & { catalog: Catalog }) {
  const show = useMemo(() => {
    vet(reel);
    return new Show(catalog, reel.feed.value.shown.view as BlocksView, null);
  }, [reel]);
  show.catalog = catalog;
  show.names = seatNames(reel.screening.seats, [], true);
  useLayoutEffect(
    () =>
      reel.feed.watch(() => {
        const { view, events } = reel.feed.value.shown;
        show.present(view as BlocksView, events as BlocksEvent[]);
      }),
    [show],
  );
  useMusic("calm");
  return (
    <Frame show={show} openLog={() => reel.feed} rate={reel.screening.tick_rate} note={shell("replay")}>
      <Field show={show} />
      <footer class="blocks-footer panel">{controls}</footer>
    </Frame>
  );
}

export function Replay(props: ReplayProps) {
  const load = useCatalog(props.reel.screening.pack);
  return (
    <>
      <Backdrop scenery={NIGHT} />
      {load.value ? <Replayed {...props} catalog={load.value} /> : <Loading load={load} />}
    </>
  );
}
