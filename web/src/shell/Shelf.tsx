// Every game on the home page: one click shows it, and one click plays it.
import { enterCard, type Shelved } from "./cards";
import controls from "./controls.module.css";
import styles from "./home.module.css";
import { GLYPHS, Icon } from "./Icon";
import layout from "./layout.module.css";
import { startMatch } from "./matches";
import { go } from "./route";
import { tip } from "./Tooltip";
import { t } from "./text";

export function quickStart({ id, game, cover, pack }: Shelved): void {
  enterCard(id);
  const start = cover?.quickStart(game) ?? { request: { game: game.name } };
  if ("mode" in start) go("setup", game.name, start.mode);
  else void startMatch({ ...start.request, ...(pack && { pack: pack.name }) });
}

export function Shelf({
  games,
  featured,
  onPick,
}: {
  games: Shelved[];
  featured?: Shelved;
  onPick(id: string): void;
}) {
  return (
    <ul class={styles.shelf} aria-label={t("games")}>
      {games.map((entry) => {
        const { id, game, cover } = entry;
        const title = cover?.title() ?? game.name;
        const label = t("playGame", { title });
        const play = () => {
          if (cover) onPick(id);
          quickStart(entry);
        };
        return (
          <li key={id} class={layout.panel} style={{ "--accent": cover?.accent }}>
            <button type="button" aria-pressed={entry === featured} onClick={cover ? () => onPick(id) : play}>
              <Icon path={cover?.icon} />
              <span>{title}</span>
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
