import { useEffect } from "preact/hooks";
import { Hint } from "../../../combat/Hint";
import { useStore } from "../../../net/store";
import { markTaught } from "../../../shell/settings";
import { Control } from "../menus/Controls";
import { GAME } from "../modes";
import { t } from "../text";
import styles from "./play.module.css";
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
    <Hint key={name} game={GAME} class={styles.hint}>
      <p>{name ? <Control name={name} /> : t("rules.windUp")}</p>
    </Hint>
  );
}
