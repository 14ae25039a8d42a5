// What bots are called, and which are offered.
import { expect, test } from "vitest";
import { botName, offeredBots } from "./seats";

test("each of a game's bots has a name of its own", () => {
  expect(["random", "smart", "mcts", "mine"].map((bot) => botName(bot))).toEqual([
    "Easy bot",
    "Normal bot",
    "Hard bot",
    "Bot (mine)",
  ]);
  expect(["random", "easy", "normal", "smart"].map((bot) => botName(bot, true))).toEqual([
    "Bot (random)",
    "Easy bot",
    "Normal bot",
    "Smart bot",
  ]);
});

test("a real-time game's easy bot takes the place of its random one", () => {
  expect(offeredBots({ bots: ["random", "easy"], tick_rate: 60 })).toEqual(["easy"]);
  expect(offeredBots({ bots: ["random"], tick_rate: 60 })).toEqual(["random"]);
  expect(offeredBots({ bots: ["random", "easy"], tick_rate: 0 })).toEqual(["random", "easy"]);
});
