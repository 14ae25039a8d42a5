// A stock battle being played: skills when a turn is owed here, and otherwise ways to hurry it along.
import skull from "icon:death-skull";
import { useMemo, useState } from "preact/hooks";
import { useAiming } from "../combat/aiming";
import { useAimingKeys } from "../combat/aimingKeys";
import { BattleResult } from "../combat/BattleResult";
import frame from "../combat/battle.module.css";
import { Hint } from "../combat/Hint";
import { Awaited, Interlude, useLiveBattle } from "../combat/liveBattle";
import type { BattleView } from "../combat/wire";
import controls from "../shell/controls.module.css";
import layout from "../shell/layout.module.css";
import type { LiveProps } from "../shell/matchScreens";
import { PlayAgain } from "../shell/PlayAgain";
import { seatNames } from "../shell/seats";
import { wantsHints } from "../shell/settings";
import { tip } from "../shell/Tooltip";
import { t as shell } from "../shell/text";
import { Battle } from "./Battle";
import { type Catalog, castOf } from "./catalog";
import styles from "./dock.module.css";
import { sortMoves } from "./moves";
import { Skills } from "./Skills";
import { t } from "./text";

/** A first game tells how to aim in its first round, and its rules in the second. */
function hintFor(round: number, { entries }: Catalog): string | undefined {
  return [t(matchMedia("(hover: none)").matches ? "hint.touch" : "hint.aim"), entries.rules][round - 1];
}

export function LiveBattle({ room, catalog }: LiveProps<Catalog>) {
  const battle = useLiveBattle(room);
  const { shown, awaited } = battle;
  const { game, mine } = room.joined;
  const view = shown.view as BattleView;
  const sides = seatNames(shown.seats, mine);
  const cast = useMemo(
    () => castOf(view.units, catalog, sides),
    [catalog, sides.join(), view.units.map(({ kind }) => kind).join()],
  );
  const { buttons, aims } = useMemo(() => sortMoves(view.moves, shown.choices), [shown]);
  const [auto, setAuto] = useState(false);
  const { aiming, point } = useAiming(room, {
    aims,
    skillCount: buttons.length,
    commandOf: ({ command }) => command,
    auto,
  });
  const toggleAuto = () => setAuto((was) => !was);
  useAimingKeys(aiming, toggleAuto);

  const hint = wantsHints(game) && hintFor(view.round, catalog);
  const prompt = hint ? (
    <Hint key={hint} game={game}>
      {hint}
    </Hint>
  ) : (
    <p class={frame.banner} data-side={shown.seat}>
      {mine.length > 1 ? shell("turnOf", { name: sides[shown.seat ?? 0] ?? "" }) : shell("yourTurn")}
    </p>
  );

  return (
    <Battle
      {...{ room, cast, aiming }}
      feed={room.feed}
      near={battle.near}
      user={aiming ? buttons[aiming.armed]?.unit : undefined}
      onPoint={point}
      notice={aiming ? prompt : awaited && <Awaited battle={battle} side={shown.waiting[0]} />}
    >
      <footer class={`${styles.dock} ${layout.panel}`} data-turn={!!aiming} data-watching={mine.length === 0}>
        {aiming ? (
          <Skills buttons={buttons} aiming={aiming} cast={cast} />
        ) : (
          <div class={styles.interlude}>
            <Interlude
              battle={battle}
              skip={!awaited && { label: t("skipAnimation") }}
              seeResult={t("seeResult")}
            />
          </div>
        )}
        {mine.length > 0 && !shown.result && (
          <button
            type="button"
            class={`${controls.button} ${styles.auto}`}
            aria-pressed={auto}
            onClick={toggleAuto}
            ref={tip(() => t("autoTip"))}
          >
            {t(auto ? "stopAuto" : "auto")}
            <kbd>A</kbd>
          </button>
        )}
      </footer>
      {shown.result && !battle.surveying && (
        <BattleResult
          room={room}
          result={shown.result}
          defeatIcon={skull}
          summary={`${catalog.entries.title} · ${t("round", { round: view.round })}`}
          onwards={<PlayAgain room={room} />}
          onClose={() => battle.survey(true)}
        />
      )}
    </Battle>
  );
}
