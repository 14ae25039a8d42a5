// One side's cards: portrait, HP, statuses, and what the skill in hand may do to each.
import type { ComponentChildren } from "preact";
import { type Aiming, type Point, useTarget } from "../combat/aiming";
import card from "../combat/card.module.css";
import { portrayed } from "../combat/catalog";
import { HeldStatuses, heldText } from "../combat/facts";
import { amount } from "../combat/figures";
import { Gauges } from "../combat/gauges";
import { Chips, Omen } from "../combat/marks";
import { spokenNumbers } from "../combat/numbers";
import type { BattleUnit, Holding } from "../combat/wire";
import { Icon } from "../shell/Icon";
import { tip } from "../shell/Tooltip";
import { Bar } from "../stage/Bar";
import type { Cast, Catalog } from "./catalog";
import styles from "./field.module.css";
import { UnitSheet } from "./sheets";
import { t } from "./text";

export function Team({ side, name, children }: { side: number; name: string; children: ComponentChildren }) {
  return (
    <section class={styles.team} data-side={side} aria-label={name || undefined}>
      {name && <bdi class={styles.commander}>{name}</bdi>}
      <div class={styles.cards} data-formation data-keep-clear data-size="large">
        {children}
      </div>
    </section>
  );
}

interface PortraitProps {
  kind: string;
  name?: string;
  statuses?: Holding[];
  catalog: Catalog;
}

export function Portrait({ kind, name, statuses = [], catalog }: PortraitProps) {
  const entry = catalog.kind(kind);
  return (
    <>
      <span class={card.portrait} style={{ "--tint": entry.color }}>
        <Icon {...catalog.emblem(portrayed(entry, statuses, catalog))} />
      </span>
      <span class={card.unitName}>{name ?? entry.name}</span>
    </>
  );
}

interface Props {
  number: number;
  unit: BattleUnit;
  cast: Cast;
  acting: boolean;
  aiming: Aiming | null;
  onPoint?: Point;
}

const outOf = (value: number, most: number) => `${amount(value)} / ${amount(most)}`;

export function UnitCard({ number, unit, cast, acting, aiming, onPoint }: Props) {
  const { catalog } = cast;
  const { kind, alive, hp, max_hp, statuses } = unit;
  const target = useTarget(number, aiming, onPoint);
  const outcome = aiming?.forecast?.units.find((each) => each.unit === number);
  const held = statuses.map((each) => `${catalog.status(each.status).name} ${heldText(each)}`);
  const sheet = () => (
    <UnitSheet id={kind} unit={unit} catalog={catalog}>
      <HeldStatuses statuses={statuses} catalog={catalog} />
    </UnitSheet>
  );
  return (
    <div class={styles.slot} data-slot={number}>
      <button
        {...target}
        type="button"
        class={card.unit}
        data-alive={alive}
        data-shielded={alive && unit.shield > 0}
        data-acting={acting}
        aria-description={alive ? [...spokenNumbers(unit.stats, catalog), ...held].join(", ") : undefined}
        ref={tip(sheet)}
      >
        <Portrait kind={kind} name={cast.name(number)} statuses={statuses} catalog={catalog} />
        <Bar value={hp} max={max_hp} forecast={outcome?.hp} label={alive ? outOf(hp, max_hp) : t("fallen")} />
        {alive && <Gauges stats={unit.stats} catalog={catalog} />}
        {alive && <Chips unit={unit} outcome={outcome} catalog={catalog} />}
        {outcome && <Omen unit={unit} outcome={outcome} />}
      </button>
    </div>
  );
}
