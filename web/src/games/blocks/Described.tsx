// A skill, an item, a status or an achievement, written out.
import { Icon } from "../../shell/Icon";
import type { Catalog } from "./catalog";
import styles from "./described.module.css";
import type { DescribedEntry } from "./wire";

export function Described({
  face,
  catalog,
  aside,
}: {
  face: DescribedEntry;
  catalog: Catalog;
  aside?: string;
}) {
  return (
    <div class={styles.face}>
      <Icon {...catalog.emblem(face)} />
      <div>
        <strong>{face.name}</strong> {aside && <em>{aside}</em>}
        <p>{face.text}</p>
      </div>
    </div>
  );
}
