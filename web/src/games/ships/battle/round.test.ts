// One round, as it is timed, shown, logged and added up.
import { expect, test } from "vitest";
import { script } from "../../../combat/script";
import { showLanguage } from "../../../shell/translate";
import type { Step } from "../../../stage/staging";
import { Catalog } from "../catalog";
import type { Acted, Damaged, ShipsEvent, ShipsView, ShipView } from "../wire";
import { type Cast, writeLog } from "./log";
import { destinations, pacing } from "./pacing";
import { production } from "./production";
import { tally } from "./tally";

const ships = [0, 1, 1].map((side, ship) => ({ ship, side, hp: 5, shield: 0, alive: true }) as ShipView);
const cause = (id: string, table = "abilities", how: string | null = null) => ({ table, id, how });
const act = (ability: string, ...targets: number[]): Acted => ({
  type: "action",
  unit: 0,
  ability,
  targets,
  partners: [],
});
const hit = (id: string, unit: number, lost: number, hp: number): Damaged => ({
  type: "damage",
  unit,
  attacker: 0,
  amount: lost,
  absorbed: 0,
  lost,
  hp,
  shield: 0,
  cause: cause(id),
});

const ROUND: ShipsEvent[] = [
  { type: "round", round: 3, side: 0 },
  act("slow", 1),
  hit("slow", 1, 2, 3),
  act("quick", 1),
  hit("quick", 1, 3, 0),
  { type: "death", unit: 1, cause: cause("quick") },
  { type: "upkeep", side: 0, stunned: [] },
];
function timeline(ability: string) {
  const end = ability === "slow" ? 2 : 0.1;
  return { duration: end, steps: [{ keyframe: end, end, hit: true, each: true, spread: 0.3 } as Step] };
}
const timed = (events: ShipsEvent[]) => script(events, timeline, pacing(events));
const own = { stats: [], rules: [], notes: {}, gear: {}, costs: {} };
const cast: Cast = {
  catalog: new Catalog("", {
    entries: { own, ships: [], abilities: [], statuses: [], passives: [] },
    icons: [],
  }),
  sides: ["Ann", "Bo"],
  sign: (ship) => `#${ship}`,
  name: (ship) => `Ship ${ship}`,
};

test("results keep their order though a quick shot follows a slow one", () => {
  const shown = timed(ROUND).cues.flatMap((cue) => (cue.kind === "event" ? [cue.event] : []));
  const results = (events: ShipsEvent[]) => events.filter(({ type }) => type !== "action");
  expect(results(shown)).toEqual(results(ROUND));
});

test("HP changes on impact and not before", () => {
  const { after, momentOf } = production(cast.catalog);
  const by = (time: number) =>
    timed(ROUND)
      .cues.flatMap((cue) => (cue.kind === "event" && cue.at <= time ? [cue.event] : []))
      .reduce(after, momentOf({ ships } as ShipsView));
  expect(by(2449).ships[1]?.hp).toBe(5);
  expect(by(2450)).toMatchObject({ round: 3, ships: [{ hp: 5 }, { hp: 0, alive: false }, { hp: 5 }] });
});

test("a hundred ships' round takes under eight seconds, however their shots differ", () => {
  const salvo = (id: string) => [act(id, 1, 2), hit(id, 1, 1, 1), hit(id, 2, 1, 1)];
  const barrage = Array.from({ length: 50 }, () => [...salvo("slow"), ...salvo("quick")]).flat();
  expect(timed([ROUND[0] as ShipsEvent, ...barrage]).length).toBeLessThan(8000);
});

test("shots fly to what they hit, but not to what they splash", () => {
  const splash = { ...hit("gun", 2, 1, 4), cause: cause("gun", "abilities", "splash") };
  expect(destinations(act("gun"), [hit("gun", 1, 1, 4), hit("gun", 2, 1, 4)])).toEqual([1, 2]);
  expect(destinations(act("gun", 1), [hit("gun", 2, 1, 4)])).toEqual([2]);
  expect(destinations(act("gun", 1), [hit("gun", 1, 1, 4), splash])).toEqual([1]);
});

test("the log tells the round, and leaves out an upkeep in which nothing happened", () => {
  expect(writeLog(ROUND, 0, cast).map(({ text }) => text)).toEqual([
    "Round 3 · Ann",
    "Ship 0: slow → #1",
    "#1 loses 2 HP, 3 left",
    "Ship 0: quick → #1",
    "#1 loses 3 HP, 0 left",
    "Ship 1 sinks!",
  ]);
});

test("the log names a status that did the damage, in the chosen language", async () => {
  await showLanguage("zh-Hant");
  const burning = { ...hit("", 0, 1.25, 0.01), cause: cause("fire", "statuses") };
  expect(writeLog([burning], 0, cast)[0]?.text).toBe("#0 失去 1.3 點生命，剩餘 0.1（fire）");
});

test("the tally credits each side with its own hits", () => {
  expect(tally(ROUND, ships, 0)).toEqual({ dealt: 5, healed: 0, hardest: 3, best: 0 });
  expect(tally(ROUND, ships, 1)).toEqual({ dealt: 0, healed: 0, hardest: 0, best: null });
});
