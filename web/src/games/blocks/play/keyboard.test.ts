// Keys, their bindings, and losing the focus.
import { afterEach, expect, test } from "vitest";
import { bindings } from "./controls";
import { listenToKeys } from "./keyboard";
import { Repeat } from "./repeat";

afterEach(() => bindings.reset());

function keyboard(typing = false) {
  const [source, repeat, pressed] = [new EventTarget(), new Repeat(), [] as string[]];
  const hands = {
    press(action: string) {
      if (action === "left") repeat.press("left", 0, 133);
      return pressed.push(action) > 0;
    },
    release: () => repeat.release("left", 0, 33),
    releaseAll: () => repeat.releaseAll(),
  };
  listenToKeys(source, hands, () => typing);
  const fire = (type: string, fields = {}) => source.dispatchEvent(Object.assign(new Event(type), fields));
  return { fire, pressed, sliding: () => repeat.slides(1000, 0).length > 0 };
}

test("keys release when the window loses focus", () => {
  const { fire, sliding } = keyboard();
  fire("keydown", { code: "ArrowLeft" });
  expect(sliding()).toBe(true);
  fire("blur");
  expect(sliding()).toBe(false);
});

test("the system's repeat and typing press nothing", () => {
  const [playing, typing] = [keyboard(), keyboard(true)];
  for (const { fire } of [playing, typing]) {
    fire("keydown", { code: "Space" });
    fire("keydown", { code: "Space", repeat: true });
  }
  expect([playing.pressed, typing.pressed]).toEqual([["drop"], []]);
});

test("a rebound key leaves its old action, and an action is held until both its keys are up", () => {
  bindings.bind("left", 1, "KeyZ");
  expect(bindings.actionOf("KeyZ")).toBe("left");
  const { fire, sliding } = keyboard();
  for (const code of ["ArrowLeft", "KeyZ"]) fire("keydown", { code });
  fire("keyup", { code: "KeyZ" });
  expect(sliding()).toBe(true);
  fire("keyup", { code: "ArrowLeft" });
  expect(sliding()).toBe(false);
});
