// A first game's hints, each shown until it has been tried.
import bulb from "icon:light-bulb";
import { useEffect } from "preact/hooks";
import { t as combat } from "../../../combat/text";
import { useStore } from "../../../net/store";
import { GLYPHS, Icon, IconButton } from "../../../shell/Icon";
import { markTaught } from "../../../shell/settings";
import { Control } from "../menus/Controls";
import { GAME } from "../modes";
import { t } from "../text";
import type { Player } from "./player";

const LAST_HINT_MS = 7000;

export function Hints({ player }: { player: Player }) {
  const { walks, attacks, skills } = useStore(player.tried);
  const name = walks < 2 ? "walk" : attacks < 3 && skills < 4 ? "attack" : skills < 2 ? "skill" : null;
  useEffect(() => {
    if (name) return;
    const timer = setTimeout(() => markTaught(GAME), LAST_HINT_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return (
    <div class="arena-hint" role="note" key={name}>
      <Icon path={bulb} />
      <p>{name ? <Control name={name} /> : t("rules.windUp")}</p>
      <IconButton icon={GLYPHS.close} label={combat("dismissHints")} onClick={() => markTaught(GAME)} />
    </div>
  );
}
