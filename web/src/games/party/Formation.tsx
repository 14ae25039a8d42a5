// Two rows of four. Empty slots keep their place.
import type { ComponentChildren } from "preact";
import styles from "./formation.module.css";
import "./theme.css";

export const COLUMNS = 4;
export const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];

interface Props {
  side: number;
  label: string;
  /** Whether it is the upper formation, whose front row is therefore its lower. */
  far: boolean;
  card(slot: number): ComponentChildren;
}

export function Formation({ side, label, far, card }: Props) {
  const slots = far ? [...SLOTS.slice(COLUMNS), ...SLOTS.slice(0, COLUMNS)] : SLOTS;
  return (
    <section
      class={styles.formation}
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
