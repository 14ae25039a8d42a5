// Key bindings outlast the page.
import { beforeEach, expect, test } from "vitest";
import { browserMemory } from "../net/memory";
import { Bindings } from "./bindings";

const opened = () => new Bindings("game", { jump: ["KeyJ", ""], duck: ["KeyD", "ArrowDown"] });

beforeEach(() => browserMemory.write("game.controls", null));

test("a key moves to its new action, and is still there on the next visit", () => {
  opened().bind("jump", 0, "KeyD");
  const next = opened();
  expect([next.actionOf("KeyD"), next.actionOf("KeyJ"), next.keyFor("duck")]).toEqual([
    "jump",
    undefined,
    "↓",
  ]);
  next.reset();
  expect(opened().actionOf("KeyD")).toBe("duck");
});

test("keys are kept beside a game's other controls, and damaged ones are ignored", () => {
  browserMemory.write("game.controls", { handling: { delay: 90 }, keys: { jump: 7 } });
  const bindings = opened();
  expect(bindings.keyFor("jump")).toBe("J");
  bindings.bind("jump", 1, "KeyK");
  expect(browserMemory.read("game.controls", {})).toMatchObject({
    handling: { delay: 90 },
    keys: { jump: ["KeyJ", "KeyK"] },
  });
});
