// Replays: view changes, stepping and seeking.
import { expect, test } from "vitest";
import { applyChange, Reel } from "./reel";
import type { Screening } from "./wire";

test("a change copies its own path and shares the rest", () => {
  const view = { ships: [{ hp: 5 }, { hp: 9 }] };
  const changed = applyChange(view, { path: ["ships", 1, "hp"], value: 4 }) as typeof view;
  expect(changed).toEqual({ ships: [{ hp: 5 }, { hp: 4 }] });
  expect(view.ships[1]).toEqual({ hp: 9 });
  expect(changed.ships[0]).toBe(view.ships[0]);
});

test("an empty path replaces the view", () => {
  expect(applyChange({ old: 1 }, { path: [], value: [2] })).toEqual([2]);
});

const reel = () =>
  new Reel({
    view: { n: 0 },
    steps: [1, 2, 3].map((n) => ({ ticks: 3, events: [n], changes: [{ path: ["n"], value: n }] })),
  } as Screening);

test("seeking shows that frame with the events up to it", () => {
  const film = reel();
  film.step();
  film.seek(2);
  expect(film.feed.value).toMatchObject({ shown: { view: { n: 2 } }, playing: null, history: [1, 2] });
});

test("stepping cuts short the frame under way, and stops at the end", () => {
  const film = reel();
  for (let step = 0; step < 5; step++) film.step();
  expect(film.feed.value).toMatchObject({ shown: { index: 3 }, playing: null, history: [1, 2, 3] });
});

test("real time plays every event passed once, and a skip plays none", () => {
  const film = reel();
  film.runTo(7);
  const { shown } = film.feed.value;
  expect(shown).toMatchObject({ view: { n: 2 }, events: [1, 2] });
  film.runTo(8);
  expect(film.feed.value.shown).toBe(shown);
  film.skipTo(3);
  expect(film.feed.value.shown).toMatchObject({ view: { n: 1 }, events: [] });
  film.runTo(film.ticks);
  expect(film.feed.value.shown).toMatchObject({ index: 3, events: [2, 3] });
});
