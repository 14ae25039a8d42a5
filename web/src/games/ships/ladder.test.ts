// What is offered after each match.
import { expect, test } from "vitest";
import { challengeAfter } from "./ladder";

test.each([
  ["battle", "random", true, "battle", "smart"],
  ["battle", "smart", true, "advanced", "smart"],
  ["battle", "mcts", true, "advanced", "mcts"],
  ["advanced", "smart", true, "boss", "random"],
  ["advanced", "smart", false, "boss", "random"],
  ["boss", "random", true, "random", "smart"],
])("after %s against %s (won: %s) comes %s against %s", (played, against, won, mode, bot) => {
  expect(challengeAfter(played, against, won)).toEqual({ mode, bot });
});
