// A turn on the client: the move that is meant, when each event shows, and what it changes.
import { expect, test } from "vitest";
import { aimOf, marksOf } from "../../../combat/aims";
import { script } from "../../../combat/script";
import type { Step } from "../../../stage/staging";
import { Catalog } from "../catalog";
import type { Aim, FighterView, PartyEvent, PartyView } from "../wire";
import { castOf } from "./cast";
import { writeLog } from "./log";
import { after, momentOf } from "./moment";
import { production } from "./production";
import { commandOf } from "./turn";

const fighters = ["ann", "bob", "rat", "rat"].map(
  (character, unit) => ({ unit, character, hp: 50, mp: 20, alive: true, due: true }) as FighterView,
);
const cause = { table: "skills", id: "duet", how: null };
const paid = { ...cause, how: "cost" };
const armour = { table: "statuses", id: "armour", how: null };
const JOINT: PartyEvent[] = [
  { type: "action", unit: 0, ability: "duet", targets: [2, 3], partners: [1] },
  { type: "mp", unit: 0, change: -5, mp: 15, cause: paid },
  { type: "mp", unit: 1, change: -5, mp: 15, cause: paid },
  { type: "damage", unit: 2, attacker: 0, amount: 50, absorbed: 0, lost: 50, hp: 0, shield: 0, cause },
  { type: "death", unit: 2, cause },
  { type: "immune", unit: 3, by: armour },
  { type: "heal", unit: 1, amount: 5, hp: 55, cause },
  { type: "turn", unit: 3, skipped_by: armour },
];
const start = momentOf({ fighters, round: 1, order: [0, 2, 3, 1], actor: 0 } as PartyView);

test("a joint skill takes MP and a turn from each caster, and the fallen leave the order", () => {
  const { fighters, order, actor } = JOINT.reduce(after, start);
  expect(fighters.map(({ mp }) => mp)).toEqual([15, 15, 20, 20]);
  expect(fighters.map(({ due }) => due)).toEqual([false, false, true, false]);
  expect([order, actor]).toEqual([[0, 3, 1], 3]);
});

test("new limits replace HP, MP and both maximums", () => {
  const limits = { hp: 40, max_hp: 40, mp: 9, max_mp: 9 };
  expect(after(start, { type: "limits", unit: 1, ...limits }).fighters[1]).toMatchObject(limits);
});

test("the cost is paid at once, immunity lands as a hit, and the next turn waits for the skill to end", () => {
  const marker = {
    table: "effect",
    start: 0,
    keyframe: 0.4,
    end: 0.4,
    hit: true,
    each: true,
    spread: 0.2,
  } as Step;
  const { cues } = script(JOINT, () => ({ duration: 1, steps: [marker] }), production.pacing(JOINT));
  const times = JOINT.map((event) => cues.find((cue) => cue.kind === "event" && cue.event === event)?.at);
  expect(times.slice(0, -1)).toEqual([0, 0, 0, 400, 400, 600, 600]);
  expect(times.at(-1)).toBeGreaterThanOrEqual(1000);
  expect(cues.find(({ kind }) => kind === "skill")).toMatchObject({ casters: [0, 1], targets: [2, 3] });
});

test("the log numbers copies of a character, and leaves out costs", () => {
  const own = { stats: [], rules: [], notes: {}, gear: {}, costs: {} };
  const catalog = new Catalog("", { entries: { own, characters: [], skills: [], statuses: [] }, icons: [] });
  expect(writeLog(JOINT, 0, castOf(fighters, catalog, [])).map(({ text }) => text)).toEqual([
    "ann + bob: duet → rat 1, rat 2",
    "rat 1 loses 50 HP, 0 left",
    "rat 1 falls!",
    "rat 2 is immune (armour)",
    "bob regains 5 HP, now 55",
    "rat 2 loses the turn (armour)",
  ]);
});

const AIMS: Aim[] = [
  { skill: 0, target: 2, area: [2, 3], partners: [] },
  { skill: 0, target: 3, area: [2, 3], partners: [] },
  { skill: 2, target: null, area: [0, 1], partners: [] },
];

test("an aimed skill waits to be pointed at one of its targets", () => {
  expect(marksOf(AIMS, 0)).toEqual([2, 3]);
  expect([aimOf(AIMS, 0, null), aimOf(AIMS, 0, 1)]).toEqual([undefined, undefined]);
  expect(commandOf(aimOf(AIMS, 0, 3) as Aim)).toEqual({ verb: "use", args: [0, 3] });
});

test("a skill with no aim marks its area, and one that isn't ready marks nothing", () => {
  expect([marksOf(AIMS, 2), marksOf(AIMS, 1)]).toEqual([[0, 1], []]);
  expect(commandOf(aimOf(AIMS, 2, null) as Aim)).toEqual({ verb: "use", args: [2] });
});
