// A row of the pack, written out beside its picture.
import type { ComponentChildren } from "preact";
import type { Catalog } from "../catalog";
import { Picture } from "../Picture";
import type { Face } from "../wire";
import styles from "./menus.module.css";

interface Props {
  face: Face;
  catalog: Catalog;
  aside?: string;
  children?: ComponentChildren;
}

export function Described({ face, catalog, aside, children }: Props) {
  return (
    <div class={styles.described}>
      <Picture face={face} catalog={catalog} />
      <div>
        <strong>{face.name}</strong> {aside && <em>{aside}</em>}
        {children ?? <p>{face.text}</p>}
      </div>
    </div>
  );
}
