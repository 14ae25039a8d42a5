// Every game on the home page: one click shows it, and one click plays it.
import { api } from "../net/http";
import type { GameInfo } from "../net/wire";
import controls from "./controls.module.css";
import { type Cover, loadCover } from "./games";
import styles from "./home.module.css";
import { GLYPHS, Icon } from "./Icon";
import layout from "./layout.module.css";
import { startMatch } from "./matches";
import { go } from "./route";
import { tip } from "./Tooltip";
import { t } from "./text";

export interface Shelved {
  game: GameInfo;
  cover?: Cover;
}

/** Games with no cover stand last. */
const UNPLACED = 1000;

export async function loadShelf(): Promise<Shelved[]> {
  const games = await api.games();
  const shelf = await Promise.all(games.map(async (game) => ({ game, cover: await loadCover(game.name) })));
  return shelf.sort((a, b) => (a.cover?.place ?? UNPLACED) - (b.cover?.place ?? UNPLACED));
}

export function quickStart({ game, cover }: Shelved): void {
  const start = cover?.quickStart(game) ?? { request: { game: game.name } };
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
      {games.map((entry) => {
        const { game, cover } = entry;
        const title = cover?.title() ?? game.name;
        const label = t("playGame", { title });
        const play = () => {
          if (cover) onPick(game.name);
          quickStart(entry);
        };
        return (
          <li key={game.name} class={layout.panel} style={{ "--accent": cover?.accent }}>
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
