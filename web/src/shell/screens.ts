// Finds a game's screens. These import most of the shell, so only the pages may import this.
import { api } from "../net/http";
import type { Preview, Screens } from "./games";

const screens = import.meta.glob<Screens>("../games/*/screens.ts", { import: "default" });
const previews = import.meta.glob<Preview>("../games/*/preview.{ts,tsx}", { import: "default" });

const infoOf = async (game: string) => (await api.games()).find(({ name }) => name === game);

/** A plugin gets the plain screens around its own module, or else the stock battle if it fits that. */
export async function loadScreens(game: string): Promise<Screens> {
  const own = screens[`../games/${game}/screens.ts`];
  if (own) return own();
  const { screen = false, battle = false } = (await infoOf(game)) ?? {};
  if (battle && !screen) return (await import("../stock/screens")).default;
  return (await import("./plain/screens")).screensFor(game, screen);
}

export async function loadPreview(game: string): Promise<Preview | undefined> {
  const own = previews[`../games/${game}/preview.tsx`] ?? previews[`../games/${game}/preview.ts`];
  if (own) return own();
  return (await infoOf(game))?.battle ? (await import("../stock/preview")).default : undefined;
}
