// The top of a unit's card: its portrait and its name.
import card from "../combat/card.module.css";
import { portrayed } from "../combat/catalog";
import type { Holding } from "../combat/wire";
import { Icon } from "../shell/Icon";
import prose from "../shell/prose.module.css";
import type { BattleCatalog } from "./catalog";

interface Props {
  kind: string;
  name?: string;
  statuses?: Holding[];
  catalog: BattleCatalog;
}

export function Face({ kind, name, statuses = [], catalog }: Props) {
  const entry = catalog.kind(kind);
  return (
    <span class={card.portrait} style={{ "--tint": entry.color }}>
      <Icon {...catalog.emblem(portrayed(entry, statuses, catalog))} />
      <span class={`${card.unitName} ${prose.clipped}`}>{name ?? entry.name}</span>
    </span>
  );
}
