// The parts of a set-up page.
import { Choice } from "../shell/Choice";
import { GLYPHS, Icon } from "../shell/Icon";
import { href } from "../shell/route";
import { t as shell } from "../shell/text";
import { t } from "./text";

export const BOTS = ["easy", "normal", "smart"] as const;

interface TabsProps {
  game: string;
  modes: { id: string; icon: string; title: string }[];
  current: string;
}

/** The game styles them, as `.GAME-tabs`. */
export function ModeTabs({ game, modes, current }: TabsProps) {
  return (
    <nav class={`${game}-tabs`} aria-label={shell("modes")}>
      {modes.map(({ id, icon, title }) => (
        <a
          key={id}
          class="panel"
          href={href("setup", game, id)}
          aria-current={id === current ? "page" : undefined}
        >
          <Icon path={icon} />
          {title}
        </a>
      ))}
    </nav>
  );
}

interface LevelProps<Level> {
  label: string;
  levels: readonly Level[];
  value: Level;
  onChange(level: Level): void;
}

export function BotLevel<Level extends (typeof BOTS)[number] | "mixed">({
  levels,
  ...choice
}: LevelProps<Level>) {
  return <Choice {...choice} options={levels.map((each) => [each, t(`bot.${each}`)] as const)} />;
}

export function StartButton({ onClick }: { onClick(): void }) {
  return (
    <button type="button" class="button primary large" onClick={onClick}>
      <Icon path={GLYPHS.play} />
      {t("start")}
    </button>
  );
}
