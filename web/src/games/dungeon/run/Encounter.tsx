// The room that the hero stands in, when it is no fight and no shop: a roll, a choice of offers, or the exit.
import { DiceTray } from "./DiceTray";
import { Heading, Prospects, Toll } from "./Dossier";
import dock from "./dock.module.css";
import styles from "./dossier.module.css";
import { Art, OrderButton } from "./parts";
import { eventAt, useTable } from "./table";

function Offer({ id, number }: { id: string; number: number }) {
  const offer = useTable().catalog.offer(id);
  return (
    <OrderButton order={["choose", id]} class={dock.optionCard}>
      <Art face={offer} />
      <span>
        <strong>{offer.name}</strong>
        {offer.cost && <em>{offer.cost}</em>}
        {offer.text}
      </span>
      <kbd>{number}</kbd>
    </OrderButton>
  );
}

export function Encounter() {
  const table = useTable();
  const { catalog, moment } = table;
  const event = eventAt(table);
  if (!event || moment.stage === "exit")
    return (
      <article class={`${styles.dossier} ${styles.encounter}`}>
        <Heading face={catalog.mark("exit")} lore />
        <Toll />
      </article>
    );
  return (
    <article class={`${styles.dossier} ${styles.encounter}`}>
      <Heading face={event} type={catalog.type(event.type)} lore />
      <Prospects event={event} at={moment.at} />
      {event.outcomes.length > 0 && <DiceTray count={event.type === "event_random" ? 0 : moment.hero.dice} />}
      {event.offers.map((id, index) => (
        <Offer key={id} id={id} number={index + 1} />
      ))}
    </article>
  );
}
