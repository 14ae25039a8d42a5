// What to play next: the easy bot first, then the smart one, then the other modes.
import { browserMemory } from "../../net/memory";
import { asMode, type Mode } from "./modes";

export interface Challenge {
  mode: Mode;
  bot: string;
}

export const noteVictory = (): void => browserMemory.write("ships.hasWon", true);

export const firstChallenge = (): Challenge => ({
  mode: "battle",
  bot: browserMemory.read("ships.hasWon", false) ? "smart" : "random",
});

export function challengeAfter(mode: unknown, bot: string, won: boolean): Challenge {
  if (won && bot === "random" && mode === "battle") return { mode: "battle", bot: "smart" };
  // The smart boss is all but unbeatable, so the ladder's boss is the easy one.
  if (mode === "advanced") return { mode: "boss", bot: "random" };
  const next: Partial<Record<Mode, Mode>> = { battle: "advanced", boss: "random" };
  return { mode: next[asMode(mode)] ?? "advanced", bot: won && bot === "random" ? "smart" : bot };
}

export const requestFor = ({ mode, bot }: Challenge) => ({
  game: "ships",
  options: { mode },
  seats: ["me", bot],
});
