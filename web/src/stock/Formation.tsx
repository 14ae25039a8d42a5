// A side's units on the field: in ranks whose empty slots keep their place, or in one line.
import type { ComponentChildren } from "preact";
import type { ZoneEntry } from "../combat/wire";
import styles from "./formation.module.css";

/** A file is one column. It is drawn on its side, with its front towards the enemy's. */
export type Shape = "ranks" | "file" | "row" | "solo";

export function shapeOf({ size, columns }: ZoneEntry): Shape {
  if (size === 1) return "solo";
  return columns === 1 ? "file" : columns < (size ?? 0) ? "ranks" : "row";
}

interface Props {
  side: number;
  label: string;
  columns: number;
  rows: number;
  /** Whether it is the upper formation, whose front row is therefore its lowest. */
  far: boolean;
  card(slot: number): ComponentChildren;
}

export function Formation({ side, label, columns, rows, far, card }: Props) {
  const slots = Array.from({ length: rows * columns }, (_, at) =>
    far ? (rows - 1 - Math.floor(at / columns)) * columns + (at % columns) : at,
  );
  return (
    <section
      class={styles.formation}
      style={{ "--columns": columns, "--rows": rows }}
      data-formation
      data-keep-clear
      data-side={side}
      data-size="large"
      aria-label={label}
    >
      {slots.map((slot) => (
        <div key={slot} class={styles.slot} data-slot={slot}>
          {card(slot)}
        </div>
      ))}
    </section>
  );
}

const MOST_ABREAST = 6;

interface LineProps {
  side: number;
  label: string;
  shape: Shape;
  /** Each by its unit's number, in order. One that is `leaving` shrinks away. */
  cards: { unit: number; leaving?: boolean; card: ComponentChildren }[];
}

export function Line({ side, label, shape, cards }: LineProps) {
  const standing = cards.filter(({ leaving }) => !leaving);
  const count = standing.length;
  return (
    <section
      class={styles.line}
      style={{ "--columns": Math.ceil(count / (count > 2 * MOST_ABREAST ? 3 : 2)) }}
      data-shape={shape}
      data-crowded={count > MOST_ABREAST}
      data-formation
      data-keep-clear
      data-side={side}
      data-size="large"
      aria-label={label || undefined}
    >
      {cards.map(({ unit, leaving, card }) => (
        <div
          key={unit}
          class={styles.slot}
          data-slot={unit}
          data-leaving={leaving}
          data-front={unit === standing[0]?.unit}
        >
          {card}
        </div>
      ))}
    </section>
  );
}
