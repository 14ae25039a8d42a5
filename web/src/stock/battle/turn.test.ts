// A turn on the client: the move that is meant, when each event shows, and what it changes.
import { expect, test } from "vitest";
import { aimOf, marksOf } from "../../combat/aims";
import { namedCast } from "../../combat/catalog";
import { script } from "../../combat/script";
import type { BattleEvent, BattleUnit, BattleView, Use, ZoneEntry } from "../../combat/wire";
import type { Step } from "../../stage/staging";
import { Catalog } from "../catalog";
import { writeLog } from "./log";
import { after, type Moment, momentOf } from "./moment";
import { movesOf, optionsOf } from "./options";
import { pacing } from "./production";

const field = { id: "field", closes: false } as ZoneEntry;
const own = {
  stats: [],
  rules: [],
  notes: {},
  gear: {},
  costs: { "skills.slam": [{ id: "energy", amount: 2 }] },
};
const skills = [
  { id: "duet", name: "duet", targets: "one" },
  { id: "slam", notes: ["One enemy"], mp: 0 },
];
const entries = { own, zones: [field], units: [], skills, statuses: [], run: { boons: [], stages: [] } };
const catalog = new Catalog("", { entries, icons: [] } as never);

const units = ["ann", "bob", "rat", "rat"].map(
  (kind, at) =>
    ({
      kind,
      side: at >> 1,
      zone: "field",
      slot: at % 2,
      hp: 50,
      mp: 20,
      alive: true,
      due: true,
    }) as BattleUnit,
);
const cause = { table: "skills", id: "duet", how: null };
const paid = { ...cause, how: "cost" };
const armour = { table: "statuses", id: "armour", how: null };
const JOINT: BattleEvent[] = [
  { type: "action", unit: 0, ability: "duet", targets: [2, 3], partners: [1] },
  { type: "mp", unit: 0, change: -5, mp: 15, cause: paid },
  { type: "mp", unit: 1, change: -5, mp: 15, cause: paid },
  { type: "damage", unit: 2, attacker: 0, amount: 50, absorbed: 0, lost: 50, hp: 0, shield: 0, cause },
  { type: "death", unit: 2, cause },
  { type: "immune", unit: 3, by: armour },
  { type: "heal", unit: 1, amount: 5, hp: 55, cause },
  { type: "turn", unit: 3, skipped_by: armour },
];
const view = { units, round: 1, order: [0, 2, 3, 1], asking: "turn", asked: [0] } as BattleView;
const start = momentOf(view);
const played = (events: BattleEvent[], from: Moment = start, zone = field) =>
  events.reduce((moment, event) => after(moment, event, zone), from);

test("a joint skill takes MP and a turn from each caster, and the fallen leave the order", () => {
  const { units, order, actor } = played(JOINT);
  expect(units.map(({ mp }) => mp)).toEqual([15, 15, 20, 20]);
  expect(units.map(({ due }) => due)).toEqual([false, false, true, false]);
  expect([order, actor]).toEqual([[0, 3, 1], 3]);
});

test("new limits replace HP, MP and both maximums", () => {
  const limits = { hp: 40, max_hp: 40, mp: 9, max_mp: 9 };
  expect(played([{ type: "limits", unit: 1, ...limits }]).units[1]).toMatchObject(limits);
});

test("a line closes up behind the fallen and makes room for the summoned, and fixed slots do neither", () => {
  const places = ({ units }: Moment) => units.map(({ zone, slot }) => zone && slot);
  const leaves: BattleEvent = { type: "move", unit: 2, zone: null, slot: 0, cause };
  const comes: BattleEvent[] = [
    { type: "summon", unit: 4, side: 1, kind: "rat", hp: 1, mp: 0, stats: {}, cause },
    { type: "move", unit: 4, zone: "field", slot: 0, cause },
  ];
  const line = { ...field, closes: true };
  expect(places(played([leaves], start, line))).toEqual([0, 1, null, 0]);
  expect(places(played([leaves, ...comes], start, line))).toEqual([0, 1, null, 1, 0]);
  expect(places(played([leaves]))).toEqual([0, 1, null, 1]);
});

test("a drawn card joins the hand, and a hidden pile keeps only its count", () => {
  const pile = (zone: string, cards: string[] | null) => ({
    side: 0,
    zone,
    count: 1,
    cards,
    is_ordered: true,
  });
  const [source, to] = ["deck", "hand"].map((zone) => ({ side: 0, zone }));
  const before = { ...start, piles: [pile("deck", null), pile("hand", ["duet"])] };
  const { piles } = played([{ type: "card", card: "slam", source, to, cause } as BattleEvent], before);
  expect(piles).toMatchObject([
    { count: 0, cards: null },
    { count: 2, cards: ["duet", "slam"] },
  ]);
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
  const { cues } = script(JOINT, () => ({ duration: 1, steps: [marker] }), pacing(JOINT));
  const times = JOINT.map((event) => cues.find((cue) => cue.kind === "event" && cue.event === event)?.at);
  expect(times.slice(0, -1)).toEqual([0, 0, 0, 400, 400, 600, 600]);
  expect(times.at(-1)).toBeGreaterThanOrEqual(1000);
  expect(cues.find(({ kind }) => kind === "skill")).toMatchObject({ casters: [0, 1], targets: [2, 3] });
});

test("the log numbers copies of a unit, and leaves out costs", () => {
  const rows = units.map(({ kind }) => catalog.kind(kind));
  expect(writeLog(JOINT, 0, namedCast(rows, catalog, [])).map(({ text }) => text)).toEqual([
    "ann + bob: duet → rat 1, rat 2",
    "rat 1 loses 50 HP, 0 left",
    "rat 1 falls!",
    "rat 2 is immune (armour)",
    "bob regains 5 HP, now 55",
    "rat 2 loses the turn (armour)",
  ]);
});

const use = (skill: string, target: number | null, area: number[]): Use => ({
  ...{ unit: 0, skill, target, area },
  partners: [],
});
const ann = { ...units[0], stats: { energy: 1 }, skills: [{ id: "sing", state: "ready", wait: 0 }] };
const asked = {
  ...view,
  units: [ann, ...units.slice(1)],
  moves: [use("sing", null, [0, 1]), use("duet", 2, [2, 3]), use("duet", 3, [2, 3])],
} as BattleView;
const options = optionsOf(asked, [0], ["duet", "slam", "duet"], catalog);
const choices = [0, 1, 2].map((at) => ({ verb: "use", args: [at] }));
const moves = movesOf(asked, options, choices);

test("each copy of an aimed card waits to be pointed at one of its targets", () => {
  expect([marksOf(moves, 0), marksOf(moves, 2)]).toEqual([
    [2, 3],
    [2, 3],
  ]);
  expect([aimOf(moves, 0, null), aimOf(moves, 0, 1)]).toEqual([undefined, undefined]);
  expect(aimOf(moves, 2, 3)?.command).toBe(choices[2]);
});

test("a skill with no aim marks its area, and a card that can't be paid for marks nothing", () => {
  expect([marksOf(moves, 3), marksOf(moves, 1), options[1]?.state]).toEqual([[0, 1], [], "unaffordable"]);
  expect(aimOf(moves, 3, null)?.command).toBe(choices[0]);
});
