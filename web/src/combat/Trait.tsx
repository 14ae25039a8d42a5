// A status, a passive or an ability, written out.
import { Icon } from "../shell/Icon";
import type { Entry, Glossary } from "./catalog";
import styles from "./trait.module.css";

interface Props {
  entry: Entry & { text: string };
  catalog: Pick<Glossary, "emblem">;
  aside?: string;
  notes?: string[];
}

export function Trait({ entry, catalog, aside, notes }: Props) {
  return (
    <div class={styles.trait}>
      <Icon {...catalog.emblem(entry)} />
      <div>
        <strong>{entry.name}</strong> {aside && <em>{aside}</em>}
        <p>{entry.text}</p>
        {notes && notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </div>
    </div>
  );
}
