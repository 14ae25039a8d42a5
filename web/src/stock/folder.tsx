// The battle screen's edition for any game whose view is the general battle's own.
import skull from "icon:death-skull";
import { useEffect } from "preact/hooks";
import { BattleResult } from "../combat/BattleResult";
import { Hint } from "../combat/Hint";
import type { BattleView } from "../combat/wire";
import type { Room } from "../net/room";
import controls from "../shell/controls.module.css";
import { PlayAgain } from "../shell/PlayAgain";
import { href } from "../shell/route";
import { markTaught, wantsHints } from "../shell/settings";
import { Codex } from "./Codex";
import type { Catalog } from "./catalog";
import type { Edition, Turn } from "./edition";
import { Place } from "./Place";
import { FightResult, RunEnding } from "./run/results";
import { backdropOf, stageOf, stageTitle } from "./run/trail";
import { UnitSheet } from "./sheets";
import styles from "./speech.module.css";
import { GAME, t } from "./text";

/** Each folder is a game to be learnt by itself. */
const lessonOf = ({ joined }: Room) => `${joined.game} ${joined.pack_name}`;

/** A fight opens with its stage's words. A first game then tells how to aim, and its rules if there is room. */
function hintFor({ view: { run, round }, options }: Turn, room: Room, catalog: Catalog) {
  const words = run?.companies.length === 1 && stageOf(run, catalog).text;
  if (words && round <= 1) return <p class={styles.opening}>{words}</p>;
  const lesson = lessonOf(room);
  if (!wantsHints(lesson) || options.length === 0) return null;
  const hasCards = catalog.zones.some(({ is_hand }) => is_hand);
  const isWide = matchMedia("(min-width: 901px)").matches;
  const aim = t(hasCards ? "hint.cards" : matchMedia("(hover: none)").matches ? "hint.touch" : "hint.aim");
  const text = [aim, isWide && catalog.entries.rules][round - (words ? 2 : 1)];
  return (
    text && (
      <Hint key={text} game={lesson} aside={text !== aim}>
        {text}
      </Hint>
    )
  );
}

function Ending({ room, catalog, onClose }: { room: Room; catalog: Catalog; onClose(): void }) {
  const { result, view } = room.feed.value.shown;
  const { run, round } = view as BattleView;
  const { game, pack_name, mine } = room.joined;
  useEffect(() => {
    if (mine.length > 0) markTaught(lessonOf(room));
  }, []);
  if (run && result) return <RunEnding {...{ room, result, run, catalog, onClose }} />;
  if (run) return <FightResult {...{ room, run, catalog, onClose }} />;
  const onwards = (
    <>
      <PlayAgain room={room} />
      {!room.state.value.shared && (
        <a class={controls.button} href={href("setup", game, pack_name)}>
          {t("changeSetup")}
        </a>
      )}
    </>
  );
  const summary = `${catalog.title} · ${t("round", { round })}`;
  return result && <BattleResult {...{ room, result, summary, onwards, onClose }} defeatIcon={skull} />;
}

export const editionOf = (catalog: Catalog): Edition => ({
  game: GAME,
  catalog,
  battleOf: (view) => view as BattleView,
  title(view) {
    const { run } = view as BattleView;
    return run ? stageTitle(run, catalog) : catalog.title;
  },
  place: (view) => <Place id={backdropOf((view as BattleView).run, catalog)} catalog={catalog} tints />,
  codex: () => <Codex catalog={catalog} />,
  sheet: (unit) => <UnitSheet id={unit.kind} unit={unit} catalog={catalog} />,
  sides(view) {
    const isAlone = (view as BattleView).run?.companies.length === 1;
    return [undefined, isAlone || catalog.isScripted(1) ? t("enemy") : undefined];
  },
  hint: (turn, room) => hintFor(turn, room, catalog),
  ending: (room, onClose) => <Ending room={room} catalog={catalog} onClose={onClose} />,
});
