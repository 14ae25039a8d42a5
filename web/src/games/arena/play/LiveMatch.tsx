// A match under way, played or watched.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { GLYPHS, IconButton } from "../../../shell/Icon";
import { report } from "../../../shell/Notices";

import { wantsHints } from "../../../shell/settings";
import { t as shell } from "../../../shell/text";
import { useAttention } from "../../../stage/attention";
import type { Catalog } from "../catalog";
import { Show } from "../field/show";
import { ringSeconds } from "../hud/Banner";
import { Frame } from "../hud/Frame";
import { isTouch } from "../menus/Controls";
import { GAME } from "../modes";
import { useMusic } from "../music";
import { t } from "../text";
import type { ArenaEvent, ArenaView } from "../wire";
import { Countdown } from "./Countdown";
import { listenAtDesk } from "./desk";
import { HeroSelect } from "./HeroSelect";
import { Hints } from "./Hints";
import { Keys } from "./Keys";
import { Menu } from "./Menu";
import { Player } from "./player";
import { Result } from "./Result";
import { Stick } from "./Stick";
import { Tools } from "./Tools";
import "./play.css";

function usePlayer(room: Room, show: Show): Player | null {
  const [player, setPlayer] = useState<Player | null>(null);
  useLayoutEffect(() => {
    const made = show.own === null ? null : new Player(room, show, show.own);
    const stop = room.latest.watch(() => {
      const { view, events } = room.latest.value;
      show.present(view as ArenaView, events as ArenaEvent[]);
    });
    show.present(room.latest.value.view as ArenaView, []);
    setPlayer(made);
    return () => {
      stop();
      made?.close();
    };
  }, [show]);
  return player;
}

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
  const { practice, scores: seats } = show.view.value;
  const [menu, setMenu] = useState(!!player?.pilot.paused.value);
  const [scores, setScores] = useState(false);
  const [verdict, setVerdict] = useState(true);
  const touch = useMemo(isTouch, []);
  const playing = !!player && !result;
  const pausable = state.pausable && playing;

  const toggle = useMemo(
    () => (open: boolean) => {
      setMenu(open);
      player?.releaseAll();
      if (pausable) player?.pilot.pause(open).catch(report);
    },
    [player, pausable],
  );
  // Nothing is at stake on the range, which may be one pane of a larger page.
  const covered = useAttention(useMemo(() => (pausable && !practice ? () => toggle(true) : null), [toggle]));
  useLayoutEffect(() => {
    if (player && playing) return listenAtDesk(player, { menu: () => toggle(true), scores: setScores });
  }, [toggle, playing]);
  useEffect(() => {
    if (state.paused && player?.pilot.paused.value) setMenu(true);
  }, [state.paused, player]);

  const mayResign = !practice && seats.filter(({ side }) => side === show.side).length === 1;
  const resign = () => {
    player?.order("resign");
    toggle(false);
  };
  const menuButton = playing && (
    <IconButton
      icon={GLYPHS.pause}
      label={pausable ? shell("pause") : t("menu")}
      onClick={() => toggle(true)}
    />
  );
  const note = show.own !== null ? undefined : t(state.paused ? "paused" : "watching");

  return (
    <Frame
      show={show}
      note={note}
      scores={scores && !result}
      onScores={result ? () => setVerdict(true) : setScores}
      buttons={menuButton}
    >
      {!result && <Countdown room={room} />}
      {playing && touch && <Stick player={player} />}
      {playing && <Keys {...{ show, player, touch }} />}
      {playing && practice && <Tools {...{ show, player }} />}
      {playing && wantsHints(GAME) && <Hints player={player} />}
      {playing && menu && !covered && (
        <Menu
          show={show}
          paused={pausable}
          onClose={() => toggle(false)}
          onResign={mayResign ? resign : undefined}
        />
      )}
      {result && verdict && <Result {...{ room, show, result }} onClose={() => setVerdict(false)} />}
      {result && !verdict && (
        <button type="button" class="button arena-results" onClick={() => setVerdict(true)}>
          {t("results")}
        </button>
      )}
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
  const player = usePlayer(room, show);
  const { phase, practice } = show.view.value;
  useMusic(
    phase !== "fight" || practice || state.paused ? "calm" : ringSeconds(show) >= 0 ? "closing" : "fight",
  );
  return phase === "pick" ? (
    <HeroSelect show={show} player={player} alone={state.pausable && !state.shared} />
  ) : (
    <Fight {...{ room, show, player }} />
  );
}
