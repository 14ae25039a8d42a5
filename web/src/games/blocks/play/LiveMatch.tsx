// A match under way, played or watched.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { GLYPHS, IconButton } from "../../../shell/Icon";
import { report } from "../../../shell/Notices";
import { PlayAgain } from "../../../shell/PlayAgain";
import { seatNames } from "../../../shell/seats";
import { wantsHints } from "../../../shell/settings";
import { t as shell } from "../../../shell/text";
import { useAttention } from "../../../stage/attention";
import type { Catalog } from "../catalog";
import { Field } from "../field/Field";
import { Frame } from "../field/Frame";
import { inDanger } from "../field/Seat";
import { Show } from "../field/show";
import { GAME } from "../modes";
import { useMusic } from "../music";
import { t } from "../text";
import type { BlocksEvent, BlocksView } from "../wire";
import { Countdown } from "./Countdown";
import type { Action } from "./controls";
import { Hints } from "./Hints";
import { isForThePage, listenToKeys } from "./keyboard";
import { Menu } from "./Menu";
import { Player } from "./player";
import { Result } from "./Result";
import { TouchPad } from "./TouchPad";
import "./play.css";

/** The last moment is seen, and stray keys are spent, before the result covers it. */
const RESULT_AFTER_MS = 900;

function usePlayer(room: Room, show: Show): Player | null {
  const [player, setPlayer] = useState<Player | null>(null);
  useLayoutEffect(() => {
    const made = show.own === null ? null : new Player(room, show, show.own);
    const present = () => {
      const { view, events } = room.latest.value;
      show.present(view as BlocksView, events as BlocksEvent[]);
    };
    const stop = room.latest.watch(present);
    show.present(room.latest.value.view as BlocksView, []);
    setPlayer(made);
    return () => {
      stop();
      made?.close();
    };
  }, [show]);
  return player;
}

export function LiveMatch({ room, catalog }: { room: Room; catalog: Catalog }) {
  const state = useStore(room.state);
  const { view, result, seats } = useStore(room.latest);
  const own = state.mine[0] ?? null;
  const show = useMemo(() => new Show(catalog, view as BlocksView, own), [room, own]);
  show.catalog = catalog;
  show.names = seatNames(seats, state.mine, true);
  const player = usePlayer(room, show);
  const [menu, setMenu] = useState(state.paused && own !== null);
  const [verdict, setVerdict] = useState(!!result);
  const touch = useMemo(() => matchMedia("(pointer: coarse)").matches, []);
  const { boards, preset } = view as BlocksView;
  const board = own === null ? undefined : boards[own];
  const playing = board?.place === null && !result;
  const rate = room.joined.tick_rate;
  const pausable = state.pausable && !!player && !result;

  const toggle = useMemo(
    () => (open: boolean) => {
      setMenu(open);
      player?.releaseAll();
      if (pausable) player?.pilot.pause(open).catch(report);
    },
    [player, pausable],
  );
  const covered = useAttention(
    useMemo(() => (pausable && playing ? () => toggle(true) : null), [toggle, playing]),
  );
  useLayoutEffect(() => {
    if (!player || result) return;
    const hands = {
      press(action: Action) {
        if (action !== "pause") return player.press(action);
        toggle(true);
        return true;
      },
      release: (action: Action) => player.release(action),
      releaseAll: () => player.releaseAll(),
    };
    return listenToKeys(window, hands, isForThePage);
  }, [toggle, !result]);
  useEffect(() => {
    if (state.paused && player?.pilot.paused.value) setMenu(true);
  }, [state.paused]);
  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setVerdict(true), RESULT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [!result]);
  const danger = !!board && inDanger(board, catalog.entries.physics);
  useMusic(result || state.paused ? "calm" : danger ? "danger" : "play");

  const resign = () => {
    player?.resign();
    toggle(false);
  };
  const menuButton = !result && (
    <IconButton
      icon={GLYPHS.pause}
      label={pausable ? shell("pause") : t("menu")}
      onClick={() => toggle(true)}
    />
  );

  return (
    <Frame show={show} rate={rate} note={board ? undefined : t("watching")} buttons={player && menuButton}>
      <Field show={show} away={state.places.map(({ away }) => away)} orders={player?.order}>
        <Countdown room={room} />
        {playing && wantsHints(GAME) && <Hints show={show} rate={rate} touch={touch} />}
        {!board && state.paused && <b class="blocks-count">{t("paused")}</b>}
        {board && !playing && !result && (
          <div class="blocks-out">
            <p>{t("youAreOut")}</p>
            {!state.shared && <PlayAgain room={room} />}
          </div>
        )}
      </Field>
      {touch && player && <TouchPad hands={player} shared={state.shared} />}
      {menu && !covered && !result && (
        <Menu
          {...{ catalog, preset }}
          paused={pausable}
          alone={boards.length === 1}
          onClose={() => toggle(false)}
          onResign={playing ? resign : undefined}
        />
      )}
      {result && verdict && <Result {...{ room, show, result }} onClose={() => setVerdict(false)} />}
      {result && !verdict && (
        <button type="button" class="button blocks-results" onClick={() => setVerdict(true)}>
          {t("results")}
        </button>
      )}
    </Frame>
  );
}
