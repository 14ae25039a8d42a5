import { useMemo, useState } from "preact/hooks";
import { useReplay } from "../../live/player";
import layout from "../../shell/layout.module.css";
import { matchScreens, type ReplayedProps } from "../../shell/matchScreens";
import { t as shell } from "../../shell/text";
import { type Catalog, useCatalog } from "./catalog";
import { Show } from "./field/show";
import { Frame } from "./hud/Frame";
import styles from "./hud/hud.module.css";
import { useMusic } from "./music";
import { LiveMatch } from "./play/LiveMatch";
import type { ArenaView } from "./wire";

function Replayed({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  const show = useMemo(() => new Show(catalog, reel.feed.value.shown.view as ArenaView, null), [reel]);
  const [scores, setScores] = useState(false);
  show.catalog = catalog;
  show.seat(reel.screening.seats, []);
  useReplay(reel, show, ({ phase }: ArenaView) => phase === "over" && setScores(true));
  useMusic("calm");
  return (
    <Frame show={show} note={shell("replay")} scores={scores} onScores={setScores}>
      <footer class={`${styles.footer} ${layout.panel}`}>{controls}</footer>
    </Frame>
  );
}

export const match = matchScreens({ useCatalog, Live: LiveMatch, Replayed });
