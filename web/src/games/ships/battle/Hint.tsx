// The first game's hints, each shown at the moment that it applies.
import bulb from "icon:light-bulb";
import { GLYPHS, Icon, IconButton } from "../../../shell/Icon";
import { markTaught, wantsHints } from "../../../shell/settings";
import { t } from "../text";
import type { Ordering } from "./ordering";

export function hintFor({ view, question, canUndo }: Ordering): string | null {
  if (!wantsHints("ships") || view.round > 4) return null;
  if (view.round > 2) return canUndo ? null : t("hint.cooldown");
  if (!question) return t("hint.fire");
  if (question.aiming?.aims_at !== "enemy") return null;
  if (canUndo) return t("hint.next");
  return t(matchMedia("(hover: none)").matches ? "hint.touch" : "hint.aim");
}

/** Once there are orders, a hint moves `aside` if there is room, so as not to cover their lines. */
export function Hint({ text, aside }: { text: string; aside: boolean }) {
  return (
    <div class="hint" role="note" data-aside={aside} key={text}>
      <Icon path={bulb} />
      {text}
      <IconButton icon={GLYPHS.close} label={t("dismissHints")} onClick={() => markTaught("ships")} />
    </div>
  );
}
