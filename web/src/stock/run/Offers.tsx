// What a shop or a choice offers: units, cards and boons.
import heart from "icon:hearts";
import { amount } from "../../combat/figures";
import { Trait } from "../../combat/Trait";
import type { OfferView, RunView } from "../../combat/wire";
import { Icon } from "../../shell/Icon";
import { tip } from "../../shell/Tooltip";
import cards from "../cards.module.css";
import type { Catalog } from "../catalog";
import { CardFace, SkillFace } from "../PlayingCard";
import { SkillSheet, UnitSheet } from "../sheets";
import { t } from "../text";
import type { Orders } from "./orders";
import { Gold } from "./Progress";
import styles from "./stop.module.css";

export function UnitFace({ id, catalog }: { id: string; catalog: Catalog }) {
  const entry = catalog.kind(id);
  const chips = catalog.own.stats.filter((stat) => stat.shown === "chip" && entry.stats[stat.id]);
  return (
    <CardFace
      entry={{ ...entry, text: [...(catalog.own.notes[`units.${id}`] ?? []), entry.text].join("\n") }}
      catalog={catalog}
    >
      <span class={styles.vitals}>
        {chips.map((stat) => (
          <b key={stat.id} role="img" aria-label={`${stat.name} ${entry.stats[stat.id]}`}>
            <Icon {...catalog.emblem(stat)} />
            {amount(entry.stats[stat.id] ?? 0)}
          </b>
        ))}
        <b role="img" aria-label={`${t("hp")} ${entry.hp}`}>
          <Icon path={heart} color="#7be8a6" />
          {entry.hp}
        </b>
      </span>
    </CardFace>
  );
}

function partsOf({ table, id }: OfferView, catalog: Catalog) {
  const props = { id, catalog };
  if (table === "units")
    return { entry: catalog.kind(id), face: <UnitFace {...props} />, sheet: <UnitSheet {...props} /> };
  if (table === "skills")
    return { entry: catalog.ability(id), face: <SkillFace {...props} />, sheet: <SkillSheet {...props} /> };
  const boon = { entry: catalog.boon(id), catalog };
  return { entry: boon.entry, face: <CardFace {...boon} />, sheet: <Trait {...boon} /> };
}

interface Props {
  run: RunView;
  orders: Orders;
  /** The aimed boon that is waiting for a unit. */
  held: number | null;
  onTake(offer: number): void;
  catalog: Catalog;
}

export function Offers({ run, orders, held, onTake, catalog }: Props) {
  const tile = (offer: OfferView, at: number) => {
    const { entry, face, sheet } = partsOf(offer, catalog);
    const isOpen = orders.choices.some(({ verb, args }) => verb === "take" && args?.[0] === at);
    return (
      <button
        key={`${offer.table} ${offer.id}`}
        type="button"
        class={`${cards.playingCard} ${styles.offer}`}
        style={{ "--tint": entry.color }}
        aria-disabled={!isOpen}
        aria-pressed={held === null ? undefined : held === at}
        onClick={() => isOpen && onTake(at)}
        ref={tip(() => sheet)}
      >
        {face}
        {run.kind === "shop" && <Gold amount={offer.price} />}
      </button>
    );
  };
  return (
    <fieldset class={styles.offers} aria-label={t("offers")} data-many={run.offers.length > 6}>
      {run.offers.map(tile)}
    </fieldset>
  );
}
