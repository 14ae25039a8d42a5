// Drafts: undo, forced choices, caching, and outliving a reload.
import { beforeEach, expect, test, vi } from "vitest";
import { Draft } from "./draft";
import { browserMemory } from "./memory";
import type { WireCommand } from "./wire";

const [A, B, FORCED] = [{ verb: "a" }, { verb: "b" }, { verb: "forced" }];

/** A turn of three decisions, of which the second has only one answer. */
const TURN = [[A, B], [FORCED], [A, B], []];

async function open(turn = 1) {
  const room = {
    preview: vi.fn(async (_seat: number, draft: WireCommand[]) => {
      if (!draft.every(({ verb }, at) => TURN[at]?.some((choice) => choice.verb === verb)))
        throw new Error("illegal");
      return { choices: TURN[draft.length] ?? [], view: draft.length, outcomes: null };
    }),
    suggest: vi.fn(async () => [B, FORCED, B]),
    command: vi.fn(async () => undefined),
  };
  const onError = vi.fn();
  const draft = new Draft({ room, seat: 0, key: "draft", turn, takeForced: true, onError });
  await draft.add(() => null);
  return { draft, room, onError };
}

beforeEach(() => browserMemory.write("draft", null));

test("a forced choice is made, and undone, with the step that led to it", async () => {
  const { draft } = await open();
  await draft.add(() => [A]);
  expect(draft.value.commands).toEqual([A, FORCED]);
  await draft.undo();
  expect(draft.value.commands).toEqual([]);
});

test("quick clicks each see the preview that the last one left", async () => {
  const { draft } = await open();
  const seen: unknown[] = [];
  const click = () =>
    draft.add(({ view }) => {
      seen.push(view);
      return [A];
    });
  await Promise.all([click(), click()]);
  expect(seen).toEqual([0, 2]);
});

test("an illegal step is reported and changes nothing", async () => {
  const { draft, onError } = await open();
  await draft.add(() => [FORCED]);
  expect(onError).toHaveBeenCalledOnce();
  expect(draft.value.steps).toEqual([]);
});

test("the same preview is asked for once", async () => {
  const { draft, room } = await open();
  await Promise.all([draft.peek([A]), draft.peek([{ verb: "a", args: [] }])]);
  expect(room.preview).toHaveBeenCalledTimes(2);
});

test("only a whole turn is sent, and only once", async () => {
  const { draft, room } = await open();
  await draft.commit();
  expect(room.command).not.toHaveBeenCalled();
  await draft.add(() => draft.suggestion());
  await Promise.all([draft.commit(), draft.commit()]);
  expect(room.command.mock.calls).toEqual([[0, [B, FORCED, B]]]);
});

test("a draft is kept for its own turn and no other", async () => {
  await (await open()).draft.add(() => [B]);
  expect((await open()).draft.value.commands).toEqual([B, FORCED]);
  expect((await open(2)).draft.value.commands).toEqual([]);
});

test("a remembered draft that is no longer legal is dropped quietly", async () => {
  browserMemory.write("draft", { turn: 1, seat: 0, steps: [[FORCED]] });
  const { draft, onError } = await open();
  expect(draft.value.preview?.choices).toEqual([A, B]);
  expect(onError).not.toHaveBeenCalled();
});

test("a dropped draft sends nothing and reports nothing", async () => {
  const { draft, room, onError } = await open();
  await draft.add(() => [A]);
  await draft.add(() => {
    draft.drop();
    return [FORCED];
  });
  await draft.commit([A]);
  expect([room.command.mock.calls, onError.mock.calls]).toEqual([[], []]);
});
