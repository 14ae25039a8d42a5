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
  /** Where there is no room for its maximum. */
  brief?: boolean;
}

/** A bar or a chip, whichever the pack asks for. */
export function Gauge({ number, catalog, named, brief }: Props) {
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
      {isBar ? (
        <Bar value={value} max={max ?? 1} label={name + (brief ? amount(value) : numberText(number))} />
      ) : (
        name + amount(value)
      )}
    </span>
  );
}

interface GaugesProps extends Pick<Props, "catalog" | "named"> {
  stats: Stats;
  /** On a low card, they all share one row. */
  oneRow?: boolean;
}

/** A unit's bars, and under them its chips. It draws nothing for a pack that declares none. */
export function Gauges({ stats, catalog, named, oneRow }: GaugesProps) {
  const [bars, chips] = [onCard(stats, catalog, "bar"), onCard(stats, catalog, "chip")];
  if (bars.length + chips.length === 0) return null;
  const isNarrow = matchMedia("(max-width: 700px)").matches;
  return (
    <span class={styles.gauges} data-one-row={oneRow}>
      {[...bars, ...chips].map((number) => (
        <Gauge
          key={number.entry.id}
          number={number}
          catalog={catalog}
          named={named}
          brief={(oneRow && bars.length + chips.length > 1) || (named && isNarrow)}
        />
      ))}
    </span>
  );
}
