// The home page's cards: one for each game, and one for each pack that is a game by itself.
import { api } from "../net/http";
import { tabMemory } from "../net/memory";
import { site } from "../net/site";
import type { GameInfo, PackInfo, Site } from "../net/wire";
import { type Cover, loadCover } from "./games";
import { packCover } from "./packCover";
import { language } from "./translate";

export interface Shelved {
  /** A game's name, or GAME/PACK. */
  id: string;
  /** On a pack's card, it has only that pack. */
  game: GameInfo;
  cover?: Cover;
  pack?: PackInfo;
}

/** Games with no cover stand last. */
const UNPLACED = 1000;

export const cardId = (game: string, pack: string): string => `${game}/${pack}`;

/** The game's own card is first. An exported game has one card. */
async function cardsOf(game: GameInfo): Promise<Shelved[]> {
  const cover = await loadCover(game.name);
  const ofPacks = game.packs.flatMap((pack) =>
    pack.cover
      ? {
          id: cardId(game.name, pack.name),
          game: { ...game, packs: [pack] },
          cover: packCover(game, pack, pack.cover, cover),
          pack,
        }
      : [],
  );
  const own = { id: game.name, game, cover };
  return site ? [asPublished(ofPacks[0] ?? own, site)] : [own, ...ofPacks];
}

function asPublished(card: Shelved, { title, tagline, icon, color }: Site): Shelved {
  const { cover } = card;
  return {
    ...card,
    cover: cover && {
      ...cover,
      title: () => title[language.value] ?? cover.title(),
      tagline: () => tagline[language.value] ?? cover.tagline(),
      icon: icon || cover.icon,
      accent: color || cover.accent,
    },
  };
}

/** A ruleset is not on it, but each of its games is. */
export async function loadShelf(): Promise<Shelved[]> {
  const cards = (await Promise.all((await api.games()).map(cardsOf))).flat();
  return cards
    .filter(({ game, pack }) => pack || !game.ruleset)
    .sort((a, b) => (a.cover?.place ?? UNPLACED) - (b.cover?.place ?? UNPLACED));
}

/** The pack's own card, or else its game's. */
export const findCard = (cards: Shelved[], game: string, pack = ""): Shelved | undefined =>
  cards.find(({ id }) => id === cardId(game, pack)) ?? cards.find(({ id }) => site || id === game);

export async function loadCard(name: string, pack?: string): Promise<Shelved | undefined> {
  const game = (await api.games()).find((each) => each.name === name);
  return game && findCard(await cardsOf(game), name, pack);
}

/** A game's pages link to each other by its name alone, so the tab remembers which pack's card led there. */
export const enterCard = (id: string): void => tabMemory.write("card", id);

/** A ruleset's pages have the pack's name in their route, as its `detail`. */
export function asEntered(game: GameInfo, detail?: string): GameInfo {
  const entered = game.ruleset && detail ? cardId(game.name, detail) : tabMemory.read("card", "");
  const packs = game.packs.filter(({ name, cover }) => cover && cardId(game.name, name) === entered);
  return packs.length ? { ...game, packs } : game;
}
