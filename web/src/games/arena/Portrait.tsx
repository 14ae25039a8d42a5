// A hero's face in a round frame, as wide as the font is high.
import type { Holding } from "../../combat/wire";
import { Icon } from "../../shell/Icon";
import type { Catalog } from "./catalog";
import styles from "./portrait.module.css";

interface Props {
  hero: string | null;
  statuses?: Holding[];
  catalog: Catalog;
}

export function Portrait({ hero, statuses = [], catalog }: Props) {
  const entry = catalog.face(hero ?? "", statuses);
  const image = catalog.image(entry.image);
  return (
    <span class={styles.portrait} style={{ "--tint": entry.color }}>
      {image ? <img src={image} alt="" /> : <Icon {...catalog.emblem(entry)} />}
    </span>
  );
}
