// Starts a match with the pack that is being edited.
import { api } from "../net/http";
import type { CreateRequest } from "../net/wire";
import { loadCover } from "../shell/games";
import { startMatch } from "../shell/matches";
import { report } from "../shell/Notices";
import { markWayBack } from "../shell/StudioLinks";
import type { Bench } from "./bench";

/** What one click on the home page starts, or the game's default match if that opens a menu. */
async function quickRequest(name: string): Promise<Partial<CreateRequest>> {
  const [games, cover] = await Promise.all([api.games(), loadCover(name)]);
  const game = games.find((each) => each.name === name);
  const start = game && cover?.quickStart(game);
  return start && "request" in start ? start.request : {};
}

export async function play(bench: Bench, trial?: Partial<CreateRequest>): Promise<void> {
  try {
    const pack = await bench.onScreen();
    if (!pack?.game) return;
    const request = trial ?? (await quickRequest(pack.game));
    markWayBack();
    // A career would rejoin its match under way, which keeps the rules that it began with.
    await startMatch({ ...request, game: pack.game, pack: pack.name, career: false });
  } catch (error) {
    report(error);
  }
}
