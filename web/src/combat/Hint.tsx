// One of a first game's hints.
import bulb from "icon:light-bulb";
import { GLYPHS, Icon, IconButton } from "../shell/Icon";
import { markTaught } from "../shell/settings";
import { t } from "./text";

/** With `aside` it moves over the log, if there is room, so as not to cover the field. */
export function Hint({ game, text, aside = false }: { game: string; text: string; aside?: boolean }) {
  return (
    <div class="hint" role="note" data-aside={aside} key={text}>
      <Icon path={bulb} />
      {text}
      <IconButton icon={GLYPHS.close} label={t("dismissHints")} onClick={() => markTaught(game)} />
    </div>
  );
}
