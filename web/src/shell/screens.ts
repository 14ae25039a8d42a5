// Finds a game's screens. These import most of the shell, so only the pages may import this.
import type { Screens } from "./games";

const screens = import.meta.glob<Screens>("../games/*/screens.ts", { import: "default" });

/** A game with no screens in the client gets the plain ones, around its own module if it serves one. */
export async function loadScreens(game: string): Promise<Screens> {
  const own = screens[`../games/${game}/screens.ts`];
  return own ? own() : (await import("./plain/screens")).screensFor(game);
}
