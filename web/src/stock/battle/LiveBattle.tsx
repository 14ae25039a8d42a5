// A battle being played: commands when a decision is owed here, and otherwise ways to hurry it along.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAimingKeys } from "../../combat/aimingKeys";
import frame from "../../combat/battle.module.css";
import { Awaited, Interlude, useLiveBattle } from "../../combat/liveBattle";
import type { Room } from "../../net/room";
import controls from "../../shell/controls.module.css";
import { useKeys } from "../../shell/keys";
import layout from "../../shell/layout.module.css";
import { seatNames } from "../../shell/seats";
import { RATES, settings } from "../../shell/settings";
import { tip } from "../../shell/Tooltip";
import { t as shell } from "../../shell/text";
import type { Edition, Turn } from "../edition";
import { t } from "../text";
import { Battle } from "./Battle";
import { Briefing } from "./Briefing";
import { Begin, PassButton, Replacements, Skills } from "./Commands";
import { useCast } from "./cast";
import { Hand, Means } from "./Hand";
import handStyles from "./hand.module.css";
import type { Moment } from "./moment";
import { useHarms } from "./threats";
import styles from "./tray.module.css";
import { useTurn } from "./turn";

/** In a run for two, a battle with no choices begins by itself once there has been time to see the rival. */
const GLANCE_MS = 1200;

/** What is being asked, unless it is one unit's turn. `name` is given where two share the screen. */
function question({ view: { asking }, aim, marks }: Turn, name?: string): string | null {
  if (asking === "turn" || asking === "nothing" || asking === "start") return null;
  if (asking === "side" && name) return shell("turnOf", { name });
  if (asking === "side") return marks.length > 0 && !aim ? t("pickTarget") : shell("yourTurn");
  return name ? t("askingOf", { name, question: t(`asking.${asking}`) }) : t(`asking.${asking}`);
}

export function LiveBattle({ room, edition }: { room: Room; edition: Edition }) {
  const battle = useLiveBattle(room);
  const { shown, awaited } = battle;
  const { catalog } = edition;
  const { mine } = room.joined;
  const view = useMemo(() => edition.battleOf(shown.view), [shown]);
  const isOver = !!shown.result || !!view.run?.outcome;
  const cast = useCast(room.feed, edition, seatNames(shown.seats, mine), room);
  const [auto, setAuto] = useState(false);
  const owed = useTurn(room, view, catalog, auto && !isOver);
  const harms = useHarms(room, view);

  const hasHand = mine.length > 0 && view.piles.some(({ zone }) => catalog.zone(zone).is_hand);
  // Where two share the screen, each asks for their own hand once the other has looked away.
  const isSecret = catalog.zones.some(({ is_hand, seen }) => is_hand && seen !== "everyone");
  const [holder, setHolder] = useState<number | null>(null);
  const isVeiled = hasHand && isSecret && mine.length > 1 && holder !== shown.seat;
  const hand = hasHand && !isVeiled ? shown.seat : null;
  // The seats that would rather keep a skill that cuts in for their own turn.
  const [quiet, setQuiet] = useState<(number | null)[]>([]);
  const isQuiet = quiet.includes(shown.seat);
  const declines = isQuiet && view.asking === "cut_in" && !isOver && !!owed.turn;
  useEffect(() => {
    if (declines) owed.turn?.pass?.();
  }, [declines, shown]);
  const turn = isOver || isVeiled || declines ? null : owed.turn;
  const asking = turn?.view.asking;

  // The focus would show the next player what the last one chose.
  useLayoutEffect(() => {
    if (mine.length > 1 && view.asking !== "turn") (document.activeElement as HTMLElement | null)?.blur();
  }, [shown.seat]);
  const toggleAuto = () => setAuto((was) => !was);
  useAimingKeys(turn, toggleAuto);
  useKeys((key, { repeat }) => {
    if (key !== "e" || repeat || !turn?.pass) return false;
    turn.pass();
    return true;
  });
  useEffect(() => {
    if (!turn || asking !== "start" || view.run?.companies.length !== 2) return;
    const timer = setTimeout(turn.use, GLANCE_MS / RATES[settings.value.speed]);
    return () => clearTimeout(timer);
  }, [asking, shown]);

  const name = cast.sides[shown.seat ?? 0];
  const asked = turn && question(turn, mine.length > 1 ? name : undefined);
  const banner = asked && (
    <p class={frame.banner} key={asked} data-side={shown.seat}>
      {asked}
    </p>
  );
  const isUrgent = !!asked && (mine.length > 1 || asking === "cut_in" || asking === "replacement");
  const interlude = (
    <Interlude
      battle={battle}
      skip={!awaited && !isOver && { label: t("skipAnimation") }}
      seeResult={t("seeResult")}
    >
      {awaited && hand === null && <Awaited battle={battle} side={shown.waiting[0]} />}
    </Interlude>
  );
  const holdsCards = hand !== null && asking !== "replacement" && asking !== "start";
  const commands = (moment: Moment) => {
    if (holdsCards)
      return (
        <>
          {turn && <Briefing turn={turn} cast={cast} />}
          <Means side={hand} {...{ moment, turn, cast }} />
          <Hand side={hand} {...{ moment, turn, cast }} onPoint={owed.point} />
          <div class={styles.go}>{turn ? <PassButton turn={turn} primary /> : interlude}</div>
        </>
      );
    if (turn && asking === "start") return <Begin turn={turn} />;
    if (turn && asking === "replacement") return <Replacements {...{ turn, cast, edition }} />;
    const toggleQuiet = () =>
      setQuiet(isQuiet ? quiet.filter((seat) => seat !== shown.seat) : [...quiet, shown.seat]);
    if (turn)
      return (
        <Skills turn={turn} cast={cast}>
          {(isQuiet || asking === "cut_in") && (
            <button type="button" class={controls.button} onClick={toggleQuiet}>
              {t(isQuiet ? "askAgain" : "stopAsking")}
            </button>
          )}
        </Skills>
      );
    const unveil = (
      <button type="button" class={controls.primary} onClick={() => setHolder(shown.seat)}>
        {t("showHand", { name: name ?? "" })}
      </button>
    );
    return <div class={styles.interlude}>{isVeiled && owed.turn && !isOver ? unveil : interlude}</div>;
  };
  const isCommanded = mine.some((side) => catalog.isCommanded(side));
  const dock = (moment: Moment) => (
    <>
      <footer
        class={`${styles.tray} ${layout.panel} ${hasHand ? handStyles.cardTray : ""}`}
        data-turn={!!turn && asking !== "start" && !holdsCards}
        data-cards={holdsCards}
        data-watching={mine.length === 0}
        data-idle={!isCommanded}
      >
        {commands(moment)}
        {isCommanded && !isOver && (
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
      {isOver && !battle.surveying && edition.ending(room, () => battle.survey(true))}
    </>
  );
  const waiting = awaited && hand !== null && <Awaited battle={battle} side={shown.waiting[0]} />;

  return (
    <Battle
      {...{ room, cast, edition, turn, harms, hand, dock }}
      feed={room.feed}
      near={battle.near}
      named={mine.length > 1 || shown.seats.some(({ name }) => name)}
      onPoint={owed.point}
      notice={(turn && !isUrgent && edition.hint(turn, room)) || banner || waiting}
    />
  );
}
