// How Dungeon plays an update: which events are actions, and how its own events look and sound.
import type { Repertoire } from "../../../combat/catalog";
import { COLORS, type Director } from "../../../combat/director";
import { change } from "../../../combat/figures";
import type { Scripted } from "../../../combat/playback";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import { named, type Sound } from "../../../stage/staging";
import type { Catalog } from "../catalog";
import type { DungeonEvent, DungeonView } from "../wire";
import { after, type Beat, type Moment, momentOf } from "./moment";
import { type Action, script } from "./script";
import { SOUNDS } from "./sounds";
import { wordingOf } from "./text";

const [HERO, FOE] = [0, 1];
/** When a tumbling die strikes the table, in ms. */
const BOUNCES = [170, 330, 450];
const HEARD: Partial<Record<Beat["type"], Sound>> = {
  area: SOUNDS.deal,
  reveal: SOUNDS.flip,
  shift: SOUNDS.flip,
  move: SOUNDS.step,
  foe: SOUNDS.menace,
  landed: SOUNDS.land,
};

/** Abilities are named as their timelines are: TABLE.ID. */
export function repertoireOf(catalog: Catalog): Repertoire {
  const cause = (row: { table: string; id: string }) => catalog.cause(row) ?? { color: COLORS.damage };
  return {
    ...catalog,
    entries: catalog,
    cause,
    ability(key) {
      const [table = "", ...id] = key.split(".");
      return cause({ table, id: id.join(".") });
    },
    timeline: (key) => named(catalog.staging.timelines, key) ?? { duration: 0.2, steps: [] },
  };
}

function actionOf(event: DungeonEvent, catalog: Catalog, character: string): Action | null {
  if (event.type === "strike" && event.total > 0)
    return { ability: `characters.${character}`, caster: HERO, target: FOE };
  if (event.type === "answer" && event.answer !== "stunned")
    return { ability: `enemies.${event.enemy}`, caster: FOE, target: HERO, missed: event.answer === "miss" };
  if (event.type !== "use" || (event.table !== "skills" && event.table !== "consumables")) return null;
  const when = event.table === "skills" ? catalog.skill(event.id).kind : catalog.consumable(event.id).timing;
  return { ability: `${event.table}.${event.id}`, caster: HERO, target: when === "combat" ? FOE : HERO };
}

/** Floats a caption up from a part of the hero's panel. */
function sayAt(part: string, text: string, color: string, { player: { effects } }: Director): void {
  const box = document.querySelector(`[data-part="${part}"]`)?.getBoundingClientRect();
  if (box) effects.say({ text, color, size: 22 / effects.scale }, { x: box.x + box.width / 2, y: box.y });
}

function soundOf(beat: Beat): Sound | undefined {
  switch (beat.type) {
    case "resource":
      if (beat.resource === "currency") return SOUNDS.coin;
      return beat.change > 0 ? SOUNDS.gain : undefined;
    case "level":
      return beat.up ? SOUNDS.level : SOUNDS.refuse;
    case "bag":
      return beat.how === "taken" ? SOUNDS.gain : undefined;
    case "end":
      return beat.winner === 0 ? JINGLES.won : JINGLES.lost;
    default:
      return HEARD[beat.type];
  }
}

function show(beat: Beat, director: Director, catalog: Catalog): void {
  const t = wordingOf(catalog);
  speaker.play(soundOf(beat));
  switch (beat.type) {
    case "throw":
    case "reroll":
      for (const delay of BOUNCES) director.player.effects.after(delay, () => speaker.play(SOUNDS.clatter));
      break;
    case "strike":
      if (beat.total === 0) director.say(FOE, t("missed"), COLORS.plain, 26);
      break;
    case "answer":
      if (beat.answer === "miss") director.say(HERO, t("missed"), COLORS.plain, 28);
      if (beat.answer === "pierce") director.say(HERO, t("pierced"), COLORS.crit, 20);
      if (beat.answer === "stunned") director.say(FOE, t("cantAct"), COLORS.crit, 20);
      break;
    case "resource": {
      const { name, color } = catalog.resource(beat.resource);
      const text = `${change(0, beat.change, beat.change)} ${name}`;
      sayAt(
        beat.resource === "max_hp" ? "hp" : beat.resource,
        text,
        beat.change > 0 ? color : COLORS.damage,
        director,
      );
      break;
    }
    case "level":
      director.say(HERO, t(beat.up ? "levelUp" : "levelDown", { n: beat.level }), COLORS.crit, 30);
      if (beat.up) director.burst(HERO, "aura", COLORS.crit);
      break;
    case "bag": {
      const { name, color } = catalog.consumable(beat.consumable);
      if (beat.how === "taken") sayAt("bag", name, color, director);
      break;
    }
    case "refresh":
      sayAt("skills", t("refreshed", { name: catalog.skill(beat.skill).name }), COLORS.heal, director);
      break;
  }
}

export function productionOf(catalog: Catalog, character: string): Scripted<DungeonView, Beat, Moment> {
  const { timeline } = repertoireOf(catalog);
  return {
    deathLook: "fall",
    heavyHit: 10,
    momentOf,
    after,
    script: (events) =>
      script(events as DungeonEvent[], {
        timeline,
        actionOf: (event) => actionOf(event, catalog, character),
      }),
    perform: (cue, director) => cue.kind === "event" && show(cue.event, director, catalog),
  };
}
