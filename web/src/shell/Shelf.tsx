// Every game on the home page: one click shows it, and one click plays it.
import { api } from "../net/http";
import type { GameInfo, PackInfo } from "../net/wire";
import controls from "./controls.module.css";
import { type Cover, loadCover } from "./games";
import styles from "./home.module.css";
import { GLYPHS, Icon } from "./Icon";
import layout from "./layout.module.css";
import { startMatch } from "./matches";
import { go } from "./route";
import { tip } from "./Tooltip";
import { t } from "./text";
import { language } from "./translate";

export interface Shelved {
  game: GameInfo;
  cover?: Cover;
  /** On the card of a pack that is a game by itself. */
  pack?: PackInfo;
}

/** Games with no cover stand last. */
const UNPLACED = 1000;

export async function loadShelf(): Promise<Shelved[]> {
  const games = await api.games();
  const shelf = await Promise.all(games.map(async (game) => ({ game, cover: await loadCover(game.name) })));
  return shelf.sort((a, b) => (a.cover?.place ?? UNPLACED) - (b.cover?.place ?? UNPLACED));
}

/** A ruleset has no card, and each of its games has one. */
function cardsOf(entry: Shelved): Shelved[] {
  const { game } = entry;
  return game.ruleset ? game.packs.filter(({ title }) => title).map((pack) => ({ game, pack })) : [entry];
}

export function quickStart({ game, cover, pack }: Shelved): void {
  const start = cover?.quickStart(game) ?? { request: { game: game.name, pack: pack?.name } };
  if ("mode" in start) go("setup", game.name, start.mode);
  else void startMatch(start.request);
}

export function Shelf({
  games,
  featured,
  onPick,
}: {
  games: Shelved[];
  featured?: Shelved;
  onPick(name: string): void;
}) {
  return (
    <ul class={styles.shelf} aria-label={t("games")}>
      {games.flatMap(cardsOf).map((entry) => {
        const { game, cover, pack } = entry;
        const title = pack?.title?.[language.value] ?? cover?.title() ?? game.name;
        const label = t("playGame", { title });
        const play = () => {
          if (cover) onPick(game.name);
          quickStart(entry);
        };
        return (
          <li key={`${game.name} ${pack?.name}`} class={layout.panel} style={{ "--accent": cover?.accent }}>
            <button
              type="button"
              aria-pressed={entry === featured}
              onClick={cover ? () => onPick(game.name) : play}
            >
              <Icon path={cover?.icon} />
              {title}
            </button>
            <button
              type="button"
              class={controls.iconButton}
              aria-label={label}
              onClick={play}
              ref={tip(() => label)}
            >
              <Icon path={GLYPHS.play} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
