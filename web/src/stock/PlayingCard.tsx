// What is printed on a card: one in a hand or a pile, or an offer in a run. Its element has the class `playingCard`.
import type { ComponentChildren } from "preact";
import type { Entry } from "../combat/catalog";
import { amount } from "../combat/figures";
import { Icon } from "../shell/Icon";
import { tip } from "../shell/Tooltip";
import styles from "./cards.module.css";
import type { BattleCatalog } from "./catalog";
import { SkillSheet } from "./sheets";
import { t } from "./text";

interface Props {
  entry: Entry;
  catalog: BattleCatalog;
  /** Comes between the name and the text. */
  children?: ComponentChildren;
}

export function CardFace({ entry, catalog, children }: Props) {
  return (
    <>
      <span class={styles.art}>
        <Icon {...catalog.emblem(entry)} />
      </span>
      <strong class={styles.cardName}>{entry.name}</strong>
      {children}
      <span class={styles.cardText}>{entry.text}</span>
    </>
  );
}

export function SkillFace({ id, catalog }: { id: string; catalog: BattleCatalog }) {
  const entry = catalog.ability(id);
  return (
    <>
      <CardFace entry={entry} catalog={catalog} />
      <span class={styles.prices}>
        {catalog.own.costs[`skills.${id}`]?.map((price) => (
          <b key={price.id} style={{ "--tint": price.color }} title={price.name}>
            {amount(price.amount)}
          </b>
        ))}
        {entry.mp > 0 && <b style={{ "--tint": "#8fbcff" }}>{t("cost", { mp: entry.mp })}</b>}
      </span>
    </>
  );
}

/** Cards to read through. */
export function CardList({ cards, catalog }: { cards: string[]; catalog: BattleCatalog }) {
  if (cards.length === 0) return <p>{t("noCards")}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
    <ul class={styles.cardList} tabIndex={0}>
      {cards.map((id, at) => (
        <li
          key={at}
          class={styles.playingCard}
          style={{ "--tint": catalog.ability(id).color }}
          ref={tip(() => <SkillSheet id={id} catalog={catalog} />)}
        >
          <SkillFace id={id} catalog={catalog} />
        </li>
      ))}
    </ul>
  );
}
