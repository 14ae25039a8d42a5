// How soon a silent link is noticed, and what that costs a link that works.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Heartbeat } from "./heartbeat";

const page = { hidden: false };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", Object.assign(page, { hidden: false }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("silence is reported within 3 s, and so is its end", () => {
  const [heartbeat, onChange] = [new Heartbeat(() => {}), vi.fn()];
  heartbeat.watch(onChange);
  vi.advanceTimersByTime(2900);
  heartbeat.heard();
  expect(onChange.mock.calls).toEqual([[true], [false]]);
});

test("an idle page beats every 1.5 s; a busy, hidden or unwatched one never", () => {
  const beat = vi.fn(() => heartbeat.heard());
  const heartbeat: Heartbeat = new Heartbeat(beat);
  const stop = heartbeat.watch(() => expect.unreachable());
  vi.advanceTimersByTime(15_000);
  for (let second = 0; second < 10; second++) {
    heartbeat.heard();
    vi.advanceTimersByTime(1000);
  }
  page.hidden = true;
  vi.advanceTimersByTime(10_000);
  page.hidden = false;
  stop();
  vi.advanceTimersByTime(10_000);
  expect(beat).toHaveBeenCalledTimes(10);
});
