// A shop: its wares to buy, and what it would take off the hero's hands.
import type { EventEntry } from "../wire";
import { Heading } from "./Dossier";
import { Art, OrderButton, Sum } from "./parts";
import styles from "./shop.module.css";
import { useTable } from "./table";

export function Shop({ event }: { event: EventEntry }) {
  const { catalog, t, moment, hand } = useTable();
  return (
    <div class={styles.stall}>
      <Heading face={event} type={catalog.type(event.type)} lore>
        <span class={styles.stallPurse}>
          <Sum of="currency">{moment.hero.currency}</Sum>
        </span>
      </Heading>
      <ul>
        {event.wares.map(catalog.ware).map((ware, index) => (
          <li
            key={ware.id}
            style={{ "--tint": ware.color }}
            data-open={hand.watching || hand.can("buy", ware.id)}
          >
            <span class={styles.stallArt}>
              <Art face={ware} />
            </span>
            <h3>{ware.name}</h3>
            <p>{ware.text}</p>
            <div>
              <OrderButton order={["buy", ware.id]} label={ware.name}>
                {t("buy")}
                <Sum of="currency">{ware.price}</Sum>
                {index < 9 && <kbd>{index + 1}</kbd>}
              </OrderButton>
              {hand.can("sell", ware.id) && (
                <OrderButton order={["sell", ware.id]} label={ware.name}>
                  {t("sell")}
                  <Sum of="currency">+{ware.resale}</Sum>
                </OrderButton>
              )}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
