// Says who is using which ability.
import { Icon } from "../shell/Icon";
import styles from "./battle.module.css";
import type { Cast } from "./catalog";
import type { Acted } from "./wire";

export function Callout({ action, side, cast }: { action: Acted; side: number; cast: Cast }) {
  const ability = cast.catalog.ability(action.ability);
  return (
    <p class={styles.callout} data-side={side}>
      <span>{[action.unit, ...action.partners].map(cast.name).join(" + ")}</span>
      <Icon {...cast.catalog.emblem(ability)} />
      <strong>{ability.name}</strong>
    </p>
  );
}
