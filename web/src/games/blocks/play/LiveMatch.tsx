// A match under way, played or watched.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ResultsButton } from "../../../live/LiveResult";
import { PauseButton } from "../../../live/PauseMenu";
import { usePause } from "../../../live/pause";
import { usePlayer } from "../../../live/player";
import { t as live } from "../../../live/text";
import { isTouch } from "../../../live/touch";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { PlayAgain } from "../../../shell/PlayAgain";
import prose from "../../../shell/prose.module.css";
import { seatNames } from "../../../shell/seats";
import { wantsHints } from "../../../shell/settings";
import type { Catalog } from "../catalog";
import { Field } from "../field/Field";
import { Frame } from "../field/Frame";
import { inDanger } from "../field/Seat";
import { Show } from "../field/show";
import { GAME } from "../modes";
import { useMusic } from "../music";
import { t } from "../text";
import type { BlocksView } from "../wire";
import { Countdown } from "./Countdown";
import { type Action, bindings } from "./controls";
import { Hints } from "./Hints";
import { listenToKeys } from "./keyboard";
import { Menu } from "./Menu";
import styles from "./play.module.css";
import { Player } from "./player";
import { Result } from "./Result";
import { TouchPad } from "./TouchPad";

/** The last moment is seen, and stray keys are spent, before the result covers it. */
const RESULT_AFTER_MS = 900;

export function LiveMatch({ room, catalog }: { room: Room; catalog: Catalog }) {
  const state = useStore(room.state);
  const { view, result, seats } = useStore(room.latest);
  const own = state.mine[0] ?? null;
  const show = useMemo(() => new Show(catalog, view as BlocksView, own), [room, own]);
  show.catalog = catalog;
  show.names = seatNames(seats, state.mine, true);
  const player = usePlayer(room, show, (seat) => new Player(room, show, seat));
  const [verdict, setVerdict] = useState(!!result);
  const touch = useMemo(isTouch, []);
  const { boards, preset } = view as BlocksView;
  const board = own === null ? undefined : boards[own];
  const playing = board?.place === null && !result;
  const rate = room.joined.tick_rate;
  const pause = usePause(room, player, playing);
  useLayoutEffect(() => {
    if (!player || result) return;
    const hands = {
      press(action: Action) {
        if (action !== "pause") return player.press(action);
        pause.toggle(true);
        return true;
      },
      release: (action: Action) => player.release(action),
      releaseAll: () => player.releaseAll(),
    };
    return listenToKeys(window, hands, (event) => bindings.isForThePage(event));
  }, [pause.toggle, !result]);
  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setVerdict(true), RESULT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [!result]);
  const danger = !!board && inDanger(board, catalog.entries.physics);
  useMusic(result || state.paused ? "calm" : danger ? "danger" : "play");

  return (
    <Frame
      show={show}
      openLog={() => room.openLog()}
      rate={rate}
      note={board ? undefined : live("watching")}
      buttons={player && !result && <PauseButton pause={pause} />}
    >
      <Field
        show={show}
        away={state.places.map(({ away, resigned }) => away && !resigned)}
        orders={player?.order}
      >
        <Countdown room={room} />
        {playing && wantsHints(GAME) && <Hints show={show} rate={rate} touch={touch} />}
        {!board && state.paused && <b class={styles.count}>{live("paused")}</b>}
        {board && !playing && !result && (
          <div class={styles.out}>
            <p class={prose.clauses}>{t("youAreOut")}</p>
            {!state.shared && <PlayAgain room={room} />}
          </div>
        )}
      </Field>
      {touch && player && <TouchPad hands={player} shared={state.shared} />}
      {pause.showing && (
        <Menu {...{ catalog, preset, pause }} alone={boards.length === 1} room={playing ? room : undefined} />
      )}
      {result && verdict && <Result {...{ room, show, result }} onClose={() => setVerdict(false)} />}
      {result && !verdict && <ResultsButton class={styles.results} onClick={() => setVerdict(true)} />}
    </Frame>
  );
}
