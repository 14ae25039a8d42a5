// A match under way, played or watched.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ResultsButton } from "../../../live/LiveResult";
import { PauseButton } from "../../../live/PauseMenu";
import { usePause } from "../../../live/pause";
import { usePlayer } from "../../../live/player";
import { t as live } from "../../../live/text";
import { isTouch } from "../../../live/touch";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import layout from "../../../shell/layout.module.css";
import { wantsHints } from "../../../shell/settings";
import type { Catalog } from "../catalog";
import { Show } from "../field/show";
import { ringSeconds } from "../hud/Banner";
import { Frame } from "../hud/Frame";
import { GAME } from "../modes";
import { useMusic } from "../music";
import { t } from "../text";
import type { ArenaView } from "../wire";
import { Countdown } from "./Countdown";
import { listenAtDesk } from "./desk";
import { HeroSelect } from "./HeroSelect";
import { Hints } from "./Hints";
import { Keys } from "./Keys";
import { Menu } from "./Menu";
import styles from "./play.module.css";
import { Player } from "./player";
import { Result } from "./Result";
import { Stick } from "./Stick";
import { Tools } from "./Tools";

/** Renders again only when the match takes a turn, not at each of its 20 updates a second. */
function useCourse(room: Room, show: Show): void {
  const [, setCourse] = useState("");
  useLayoutEffect(
    () =>
      show.view.watch(() => {
        const { result, seats } = room.latest.value;
        setCourse(JSON.stringify([show.view.value.phase, ringSeconds(show) >= 0, result, seats]));
      }),
    [show],
  );
}

function Fight({ room, show, player }: { room: Room; show: Show; player: Player | null }) {
  const state = room.state.value;
  const { result } = room.latest.value;
  const { practice } = show.view.value;
  const [scores, setScores] = useState(false);
  const [verdict, setVerdict] = useState(true);
  const touch = useMemo(isTouch, []);
  const resigned = state.mine.some((seat) => state.places[seat]?.resigned);
  const playing = !!player && !result && !resigned;
  // Nothing is at stake on the range, which may be one pane of a larger page.
  const pause = usePause(room, player, !practice);
  useLayoutEffect(() => {
    if (player && playing) return listenAtDesk(player, { menu: () => pause.toggle(true), scores: setScores });
  }, [pause.toggle, playing]);

  const note = show.own !== null ? undefined : live(state.paused ? "paused" : "watching");

  return (
    <Frame
      show={show}
      note={note}
      scores={scores && !result}
      onScores={result ? () => setVerdict(true) : setScores}
      buttons={playing && <PauseButton pause={pause} />}
    >
      {!result && <Countdown room={room} />}
      {playing && touch && <Stick player={player} />}
      {playing && <Keys {...{ show, player, touch }} />}
      {playing && practice && <Tools {...{ show, player }} />}
      {playing && wantsHints(GAME) && <Hints player={player} />}
      {playing && pause.showing && <Menu {...{ room, show, pause }} />}
      {resigned && !result && (
        <p class={`${styles.out} ${layout.panel}`} role="status">
          {t("watchingOn")}
        </p>
      )}
      {result && verdict && <Result {...{ room, show, result }} onClose={() => setVerdict(false)} />}
      {result && !verdict && <ResultsButton class={styles.results} onClick={() => setVerdict(true)} />}
    </Frame>
  );
}

export function LiveMatch({ room, catalog }: { room: Room; catalog: Catalog }) {
  const state = useStore(room.state);
  const own = state.mine[0] ?? null;
  const show = useMemo(() => new Show(catalog, room.latest.value.view as ArenaView, own), [room, own]);
  show.catalog = catalog;
  show.seat(room.latest.value.seats, state.mine);
  useCourse(room, show);
  const player = usePlayer(room, show, (seat) => new Player(room, show, seat));
  const { phase, practice } = show.view.value;
  useMusic(
    phase !== "fight" || practice || state.paused ? "calm" : ringSeconds(show) >= 0 ? "closing" : "fight",
  );
  return phase === "pick" ? (
    <HeroSelect {...{ room, show, player }} alone={state.pausable && !state.shared} />
  ) : (
    <Fight {...{ room, show, player }} />
  );
}
