// A pack's own stats and pools, drawn as bars and chips.
import { Icon } from "../shell/Icon";
import { tip } from "../shell/Tooltip";
import { Bar } from "../stage/Bar";
import type { Glossary } from "./catalog";
import { amount } from "./figures";
import styles from "./gauges.module.css";
import { numberText, type OwnNumber, onCard, type Stats, shapeOf } from "./numbers";
import { Trait } from "./Trait";

interface Props {
  number: OwnNumber;
  catalog: Glossary;
  /** Where there is room for its name. */
  named?: boolean;
}

/** A bar or a chip, whichever the pack asks for. */
export function Gauge({ number, catalog, named }: Props) {
  const { entry, value, max } = number;
  const isBar = shapeOf(number) === "bar";
  const name = named ? `${entry.name} ` : "";
  return (
    <span
      class={isBar ? styles.pool : styles.statChip}
      style={{ "--tint": entry.color }}
      data-stat={entry.id}
      ref={tip(() => <Trait entry={entry} catalog={catalog} aside={numberText(number)} />)}
    >
      <Icon {...catalog.emblem(entry)} />
      {isBar ? <Bar value={value} max={max ?? 1} label={name + numberText(number)} /> : name + amount(value)}
    </span>
  );
}

/** A unit's bars, and under them its chips. It draws nothing for a pack that declares none. */
export function Gauges({ stats, catalog, named }: { stats: Stats } & Omit<Props, "number">) {
  const [bars, chips] = [onCard(stats, catalog, "bar"), onCard(stats, catalog, "chip")];
  if (bars.length + chips.length === 0) return null;
  return (
    <span class={styles.gauges} data-bars={bars.length}>
      {[...bars, ...chips].map((number) => (
        <Gauge key={number.entry.id} number={number} catalog={catalog} named={named} />
      ))}
    </span>
  );
}
