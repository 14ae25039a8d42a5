// One of a first game's hints. Give each its own `key`, so that it comes in afresh.
import bulb from "icon:light-bulb";
import type { ComponentChildren } from "preact";
import { GLYPHS, Icon, IconButton } from "../shell/Icon";
import { markTaught } from "../shell/settings";
import styles from "./hint.module.css";
import { t } from "./text";

interface Props {
  game: string;
  /** For a game that places its hints itself. */
  class?: string;
  /** Moves it over the log, if there is room, so as not to cover the field. */
  aside?: boolean;
  children: ComponentChildren;
}

export function Hint({ game, class: place = styles.hint, aside = false, children }: Props) {
  return (
    <div class={`${styles.lesson} ${place}`} role="note" data-aside={aside}>
      <Icon path={bulb} />
      {children}
      <IconButton icon={GLYPHS.close} label={t("dismissHints")} onClick={() => markTaught(game)} />
    </div>
  );
}
