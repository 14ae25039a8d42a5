// What a skill takes from the pack's own pools, and how often it can still be used.
import { Icon } from "../shell/Icon";
import prose from "../shell/prose.module.css";
import type { Glossary } from "./catalog";
import { amount } from "./figures";
import styles from "./gauges.module.css";
import { t } from "./text";

/** `row` is the skill's, as TABLE.ID. */
export const costText = (row: string, { own }: Pick<Glossary, "own">): string =>
  (own.costs[row] ?? []).map((price) => `${amount(price.amount)} ${price.name}`).join(" + ");

export const usesText = (uses?: number | null): string => (uses == null ? "" : t("usesLeft", { uses }));

export function Cost({ row, uses, catalog }: { row: string; uses?: number | null; catalog: Glossary }) {
  return (
    <>
      {catalog.own.costs[row]?.map((price) => (
        <b key={price.id} class={styles.price}>
          <Icon {...catalog.emblem(price)} />
          {amount(price.amount)}
          <i class={prose.unseen}> {price.name}</i>
        </b>
      ))}
      {uses != null && <b class={styles.price}>{usesText(uses)}</b>}
    </>
  );
}
