// A battle being played: commands when a turn is owed here, and otherwise ways to hurry it along.
import { useMemo, useState } from "preact/hooks";
import { useAimingKeys } from "../../../combat/aimingKeys";
import { Hint } from "../../../combat/Hint";
import { Awaited, Interlude, useLiveBattle } from "../../../combat/liveBattle";
import type { Room } from "../../../net/room";
import controls from "../../../shell/controls.module.css";
import layout from "../../../shell/layout.module.css";
import { seatNames } from "../../../shell/seats";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { GAME } from "../modes";
import { t } from "../text";
import type { PartyView } from "../wire";
import { Battle } from "./Battle";
import { Commands } from "./Commands";
import { castOf } from "./cast";
import { hintFor } from "./hints";
import { Result } from "./Result";
import styles from "./tray.module.css";
import { useTurn } from "./turn";

export function LiveBattle({ room, catalog }: { room: Room; catalog: Catalog }) {
  const battle = useLiveBattle(room);
  const { shown, awaited } = battle;
  const { mine, career } = room.joined;
  const { fighters } = shown.view as PartyView;
  const sides = career ? [t("yourParty"), t("enemy")] : seatNames(shown.seats, mine);
  const cast = useMemo(() => castOf(fighters, catalog, sides), [catalog, sides.join()]);
  const [auto, setAuto] = useState(false);
  const { turn, point } = useTurn(room, auto);
  const toggleAuto = () => setAuto((was) => !was);
  useAimingKeys(turn, toggleAuto);
  const hint = turn && hintFor(turn);

  return (
    <Battle
      feed={room.feed}
      room={room}
      cast={cast}
      near={battle.near}
      named={shown.seats.some(({ name }) => name)}
      turn={turn}
      onPoint={point}
      hint={
        hint && (
          <Hint key={hint} game={GAME}>
            {hint}
          </Hint>
        )
      }
    >
      <footer class={`${styles.tray} ${layout.panel}`} data-turn={!!turn} data-watching={mine.length === 0}>
        {turn ? (
          <Commands turn={turn} cast={cast} />
        ) : (
          <div class={styles.interlude}>
            <Interlude
              battle={battle}
              skip={!awaited && { label: t("skipAnimation") }}
              seeResult={t("seeResult")}
            >
              {awaited && <Awaited battle={battle} side={shown.waiting[0]} />}
            </Interlude>
          </div>
        )}
        {mine.length > 0 && !shown.result && (
          <button
            type="button"
            class={`${controls.button} ${styles.switch}`}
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
      {shown.result && !battle.surveying && (
        <Result room={room} result={shown.result} catalog={catalog} onClose={() => battle.survey(true)} />
      )}
    </Battle>
  );
}
