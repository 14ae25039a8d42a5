// The links between a game's set-up pages. The game lays them out, through `class`.
import controls from "./controls.module.css";
import { Icon } from "./Icon";
import layout from "./layout.module.css";
import { href } from "./route";
import { t } from "./text";

interface Props {
  game: string;
  class?: string;
  modes: { id: string; icon: string; title: string }[];
  current: string;
}

export function ModeTabs({ game, class: look, modes, current }: Props) {
  return (
    <nav class={look} aria-label={t("modes")}>
      {modes.map(({ id, icon, title }) => (
        <a
          key={id}
          class={`${layout.panel} ${controls.tab}`}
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
