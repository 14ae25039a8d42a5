// Starts a match with the pack that is being edited.
import { api } from "../net/http";
import type { CreateRequest } from "../net/wire";
import { cardId, enterCard } from "../shell/cards";
import { loadCover, type Preview } from "../shell/games";
import { startMatch } from "../shell/matches";
import { report } from "../shell/Notices";
import { markWayBack } from "../shell/StudioLinks";
import { studio } from "./api";
import type { Bench } from "./bench";

/** What one click on the home page starts, or the game's default match if that opens a menu. */
async function quickRequest(name: string): Promise<Partial<CreateRequest>> {
  const [games, cover] = await Promise.all([api.games(), loadCover(name)]);
  const game = games.find((each) => each.name === name);
  const start = game && cover?.quickStart(game);
  return start && "request" in start ? start.request : {};
}

/** A match that has the row in it. `trial` is laid over that match's request. */
export async function play(bench: Bench, row = bench.subject, trial: Preview["trial"] = {}): Promise<void> {
  try {
    const pack = await bench.onScreen();
    if (!pack?.game) return;
    const [usual, match] = await Promise.all([
      quickRequest(pack.game),
      row && studio.playtest(bench.key, row),
    ]);
    const request = { ...usual, pack: pack.name, ...match };
    const options = { ...request.options, ...trial.options };
    markWayBack();
    enterCard(cardId(pack.game, pack.name));
    // A career would rejoin its match under way, which keeps the rules that it began with.
    await startMatch({ ...request, ...trial, options, game: pack.game, career: false });
  } catch (error) {
    report(error);
  }
}
