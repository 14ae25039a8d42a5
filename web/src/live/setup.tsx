// The parts of a set-up page.
import { Choice } from "../shell/Choice";
import controls from "../shell/controls.module.css";
import { GLYPHS, Icon } from "../shell/Icon";
import { t } from "./text";

export const BOTS = ["easy", "normal", "smart"] as const;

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
    <button type="button" class={`${controls.primary} ${controls.large}`} onClick={onClick}>
      <Icon path={GLYPHS.play} />
      {t("start")}
    </button>
  );
}
