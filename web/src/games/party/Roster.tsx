// Every character of the pack, as tiles to pick from.
import type { ComponentChildren } from "preact";
import { Icon } from "../../shell/Icon";
import { tip } from "../../shell/Tooltip";
import type { Catalog } from "./catalog";
import styles from "./roster.module.css";
import { CharacterSheet } from "./sheets";
import { t } from "./text";

interface Props {
  catalog: Catalog;
  picked: string;
  onPick(character: string): void;
  children?: ComponentChildren;
}

export function Roster({ catalog, picked, onPick, children }: Props) {
  return (
    <fieldset class={styles.roster} aria-label={t("characters")}>
      {catalog.entries.characters.map((entry) => (
        <button
          key={entry.id}
          type="button"
          style={{ "--tint": entry.color }}
          aria-pressed={entry.id === picked}
          onClick={() => onPick(entry.id)}
          ref={tip(() => (
            <CharacterSheet
              who={{ character: entry.id }}
              stats={entry.stats}
              skills={entry.skills}
              catalog={catalog}
            />
          ))}
        >
          <Icon {...catalog.emblem(entry)} />
          {entry.name}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
