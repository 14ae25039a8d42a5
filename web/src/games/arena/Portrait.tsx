// A hero's face in a round frame, as wide as the font is high.
import { Icon } from "../../shell/Icon";
import type { Catalog } from "./catalog";
import styles from "./portrait.module.css";

export function Portrait({ hero, catalog }: { hero: string | null; catalog: Catalog }) {
  const entry = catalog.hero(hero ?? "");
  const image = catalog.image(entry.image);
  return (
    <span class={styles.portrait} style={{ "--tint": entry.color }}>
      {image ? <img src={image} alt="" /> : <Icon {...catalog.emblem(entry)} />}
    </span>
  );
}
