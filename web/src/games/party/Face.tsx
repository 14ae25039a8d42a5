// The top of a character's card: portrait, name, level and factor.

import card from "../../combat/card.module.css";
import { portrayed } from "../../combat/catalog";
import type { Holding } from "../../combat/wire";
import { Icon } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import type { Catalog } from "./catalog";
import styles from "./formation.module.css";
import { t } from "./text";

interface Props {
  who: { character: string; factor: number; level?: number; statuses?: Holding[] };
  name?: string;
  catalog: Catalog;
}

export function Face({ who: { character, factor, level, statuses = [] }, name, catalog }: Props) {
  const entry = catalog.character(character);
  return (
    <>
      <span class={card.portrait} style={{ "--tint": entry.color }}>
        <Icon {...catalog.emblem(portrayed(entry, statuses, catalog))} />
        <span class={`${card.unitName} ${prose.clipped}`}>{name ?? entry.name}</span>
      </span>
      {level && <span class={card.sign}>{t("lv", { level })}</span>}
      {factor !== 1 && <span class={styles.factor}>×{factor}</span>}
    </>
  );
}
