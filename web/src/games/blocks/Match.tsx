import { useMemo } from "preact/hooks";
import { useReplay } from "../../live/player";
import type { Reel } from "../../net/reel";
import { Refusal } from "../../net/refusal";
import layout from "../../shell/layout.module.css";
import { matchScreens, type ReplayedProps } from "../../shell/matchScreens";
import { seatNames } from "../../shell/seats";
import { t as shell } from "../../shell/text";
import { type Catalog, useCatalog } from "./catalog";
import { Field } from "./field/Field";
import { Frame } from "./field/Frame";
import styles from "./field/field.module.css";
import { Show } from "./field/show";
import { useMusic } from "./music";
import { LiveMatch } from "./play/LiveMatch";
import { NIGHT } from "./scenery";
import type { BlocksView } from "./wire";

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

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  const show = useMemo(() => {
    vet(reel);
    return new Show(catalog, reel.feed.value.shown.view as BlocksView, null);
  }, [reel]);
  show.catalog = catalog;
  show.names = seatNames(reel.screening.seats, [], true);
  useReplay(reel, show);
  useMusic("calm");
  return (
    <Frame show={show} openLog={() => reel.feed} rate={reel.screening.tick_rate} note={shell("replay")}>
      <Field show={show} />
      <footer class={`${styles.footer} ${layout.panel}`}>{controls}</footer>
    </Frame>
  );
}

export const match = matchScreens({ useCatalog, Live: LiveMatch, Replayed, scenery: () => NIGHT });
