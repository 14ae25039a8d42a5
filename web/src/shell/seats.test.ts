// What bots, sides and results are called, and which bots are offered.
import { expect, test } from "vitest";
import { botName, offeredBots, sideNames, verdict } from "./seats";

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

test("a team is named together, and each of its seats shares its result", () => {
  const seats = ["Ada", "Bo", "Cy", "Di"].map((name) => ({
    name,
    bot: null,
    open: false,
    resigned: false,
    helped: false,
  }));
  const sideOf = (seat: number) => Number(seat >= 2);
  expect(sideNames(seats, [], true, sideOf)).toEqual(["Ada, Bo", "Cy, Di"]);
  const tones = seats.map(
    (_, seat) => verdict({ ranks: [1, 0], winner: 1 }, seats, [seat], true, sideOf).tone,
  );
  expect(tones).toEqual(["lost", "lost", "won", "won"]);
});

test("a draw between others is a defeat for whoever was behind them", () => {
  const seats = ["Ada", "Bo", "Cy"].map((name) => ({
    name,
    bot: null,
    open: false,
    resigned: false,
    helped: false,
  }));
  const tones = [[0], [1], []].map((mine) => verdict({ ranks: [2, 0, 0], winner: null }, seats, mine).tone);
  expect(tones).toEqual(["lost", "drawn", "drawn"]);
});
