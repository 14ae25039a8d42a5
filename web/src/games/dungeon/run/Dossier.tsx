// All that is known of one room: its enemy's values, its odds, or what it offers.
import type { ComponentChildren } from "preact";
import prose from "../../../shell/prose.module.css";
import type { EventEntry, Face } from "../wire";
import styles from "./dossier.module.css";
import { Outcomes } from "./Outcomes";
import { Art, Described, Sum } from "./parts";
import { EXIT } from "./rooms";
import run from "./run.module.css";
import { eventAt, useTable } from "./table";

export function Heading({
  face,
  type,
  lore,
  children,
}: {
  face: Face;
  type?: Face;
  lore?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <header class={styles.dossierHead} style={{ "--tint": face.color }}>
      <span class={styles.dossierArt}>
        <Art face={face} />
      </span>
      <div>
        {type && <small style={{ color: type.color }}>{type.name}</small>}
        <h2>{face.name}</h2>
        {lore && face.lore && <p>{face.lore}</p>}
      </div>
      {children}
    </header>
  );
}

function Enemy({ id, named }: { id: string; named: boolean }) {
  const { catalog, t, moment } = useTable();
  const enemy = catalog.enemy(id);
  const values = enemy.floors[moment.floor - 1];
  if (!values) return null;
  return (
    <>
      <p class={styles.dossierValues}>
        {named && <strong>{enemy.name}</strong>}
        <Sum of="hp">{values.hp}</Sum>
        <span class={run.runSum}>
          <Art face={catalog.prop("attack")} />
          {values.damage}
          <span class={prose.unseen}> {t("attack")}</span>
        </span>
        {values.xp + values.currency > 0 && <small>{t("reward")}</small>}
        {values.xp > 0 && <Sum of="xp">{values.xp}</Sum>}
        {values.currency > 0 && <Sum of="currency">{values.currency}</Sum>}
      </p>
      {enemy.abilities.map((ability) => (
        <Described key={ability} face={catalog.passive(ability)} />
      ))}
    </>
  );
}

export function Prospects({ event, at }: { event: EventEntry; at: number }) {
  const { t } = useTable();
  if (event.outcomes.length === 0) return null;
  return (
    <>
      <Outcomes event={event} at={at} />
      {event.type === "event_check_risk" && <p class={styles.dossierNote}>{t("shiftFree")}</p>}
      {event.price !== null && <p class={styles.dossierNote}>{t("shiftPaid", { n: event.price })}</p>}
    </>
  );
}

export function Toll() {
  const { catalog, t, moment } = useTable();
  const { upkeep, hunger } = catalog.rules;
  const hungry = moment.hero.supply < upkeep;
  return (
    <>
      <p class={styles.dossierToll} data-hungry={hungry}>
        <Sum of={hungry ? "hp" : "supply"}>−{hungry ? hunger : upkeep}</Sum>
        {hungry ? t("exitHungry", { n: hunger }) : t("exitPaid", { n: upkeep })}
      </p>
      <p class={styles.dossierNote}>{t("exitRefresh")}</p>
    </>
  );
}

/** `children` go in its heading. */
export function Dossier({ at, children }: { at: number; children?: ComponentChildren }) {
  const table = useTable();
  const { catalog, t, moment } = table;
  const floor = catalog.floor(moment.floor);
  const boss = at === EXIT && moment.area === floor.areas ? catalog.event(floor.boss) : null;
  const event = eventAt(table, at) ?? boss;
  if (!event)
    return (
      <article class={styles.dossier}>
        <Heading face={catalog.mark(at === EXIT ? "exit" : "hidden")}>{children}</Heading>
        {at === EXIT ? <Toll /> : <p class={styles.dossierNote}>{t("unseen")}</p>}
      </article>
    );
  return (
    <article class={styles.dossier}>
      <Heading face={event} type={catalog.type(event.type)} lore={event.enemies.length > 0}>
        {children}
      </Heading>
      {event.enemies.map((id, phase) => (
        <Enemy key={phase} id={id} named={event.enemies.length > 1} />
      ))}
      <Prospects event={event} at={at} />
      {event.offers.map(catalog.offer).map((offer) => (
        <Described key={offer.id} face={offer} aside={offer.cost} />
      ))}
      {event.wares.length > 0 && (
        <ul class={styles.dossierWares}>
          {event.wares.map(catalog.ware).map((ware) => (
            <li key={ware.id}>
              <Art face={ware} />
              <span>{ware.name}</span>
              <Sum of="currency">{ware.price}</Sum>
            </li>
          ))}
        </ul>
      )}
    </article>
  );
}
