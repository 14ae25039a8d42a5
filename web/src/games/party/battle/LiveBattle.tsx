// A battle being played: commands when a turn is owed here, and otherwise ways to hurry it along.
import { useMemo, useState } from "preact/hooks";
import { Hint } from "../../../combat/Hint";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { GLYPHS, Icon } from "../../../shell/Icon";
import { seatNames, waitingFor } from "../../../shell/seats";
import { tip } from "../../../shell/Tooltip";
import { t as shell } from "../../../shell/text";
import { usePacing } from "../../../shell/turns";
import type { Catalog } from "../catalog";
import { GAME } from "../modes";
import { t } from "../text";
import type { PartyView } from "../wire";
import { Battle } from "./Battle";
import { Commands } from "./Commands";
import { castOf } from "./cast";
import { hintFor } from "./hints";
import { useTurnKeys } from "./keyboard";
import { Result } from "./Result";
import { useTurn } from "./turn";

export function LiveBattle({ room, catalog }: { room: Room; catalog: Catalog }) {
  const { shown, playing } = useStore(room.feed);
  const { mine, career } = room.joined;
  const paced = room.joined.paced && room.joined.host;
  const { fighters } = shown.view as PartyView;
  const sides = career ? [t("yourParty"), t("enemy")] : seatNames(shown.seats, mine);
  const cast = useMemo(() => castOf(fighters, catalog, sides), [catalog, sides.join()]);
  const [auto, setAuto] = useState(false);
  const [surveying, setSurveying] = useState(false);
  const { turn, point } = useTurn(room, auto);
  const { paused, toggle } = usePacing(room);
  const toggleAuto = () => setAuto((was) => !was);
  useTurnKeys(turn, toggleAuto);
  const hint = turn && hintFor(turn);
  const awaited = !playing && shown.waiting.some((seat) => !mine.includes(seat) && !shown.seats[seat]?.bot);

  return (
    <Battle
      feed={room.feed}
      room={room}
      cast={cast}
      near={mine.length === 1 ? (mine[0] ?? 0) : 0}
      named={shown.seats.some(({ name }) => name)}
      turn={turn}
      onPoint={point}
      hint={hint && <Hint game={GAME} text={hint} />}
    >
      <footer class="tray panel" data-turn={!!turn} data-watching={mine.length === 0}>
        {turn ? (
          <Commands turn={turn} cast={cast} />
        ) : (
          <div class="interlude">
            {paced && !shown.result && (
              <button type="button" class="button" onClick={toggle}>
                <Icon path={paused ? GLYPHS.play : GLYPHS.pause} />
                {shell(paused ? "run" : "pause")}
              </button>
            )}
            {awaited && (
              <p class="banner awaited" data-side={shown.waiting[0]} role="status">
                {waitingFor(shown, mine)}
              </p>
            )}
            {!shown.result && !awaited && (
              <button type="button" class="button" onClick={() => playing && room.feed.finish(playing)}>
                <Icon path={GLYPHS.forward} />
                {t("skipAnimation")}
                <kbd>S</kbd>
              </button>
            )}
            {surveying && (
              <button type="button" class="button primary" onClick={() => setSurveying(false)}>
                {t("seeResult")}
              </button>
            )}
          </div>
        )}
        {mine.length > 0 && !shown.result && (
          <button
            type="button"
            class="button switch"
            role="switch"
            aria-checked={auto}
            onClick={toggleAuto}
            ref={tip(() => t("autoTip"))}
          >
            <i />
            {t(mine.length > 1 ? "autoBoth" : "auto")}
            <kbd>A</kbd>
          </button>
        )}
      </footer>
      {shown.result && !surveying && (
        <Result room={room} result={shown.result} catalog={catalog} onClose={() => setSurveying(true)} />
      )}
    </Battle>
  );
}
