// Rows of the pack, each with a bar of runs: solid for wins, and striped for losses.
import { useId } from "preact/hooks";
import prose from "../../../../shell/prose.module.css";
import type { Catalog } from "../../catalog";
import { Picture } from "../../Picture";
import type { Face } from "../../wire";
import styles from "./records.module.css";

interface Row {
  face: Face;
  wins: number;
  losses: number;
  text: string;
}

export function BarList({ rows, catalog }: { rows: Row[]; catalog: Catalog }) {
  const stripes = useId();
  const most = Math.max(1, ...rows.map(({ wins, losses }) => wins + losses));
  const share = (count: number) => `${(100 * count) / most}%`;
  return (
    <ul class={styles.barList}>
      {rows.map(({ face, wins, losses, text }, index) => (
        <li key={index}>
          <Picture face={face} catalog={catalog} />
          <strong>{face.name}</strong>
          <span class={prose.muted}>{text}</span>
          <svg class={styles.runsBar} aria-hidden="true">
            <pattern
              id={`${stripes}-${index}`}
              width="6"
              height="6"
              patternUnits="userSpaceOnUse"
              patternTransform="rotate(45)"
            >
              <rect width="4" height="6" fill="var(--bad)" opacity="0.8" />
            </pattern>
            <rect width={share(wins)} height="100%" fill="var(--gold)" />
            <rect x={share(wins)} width={share(losses)} height="100%" fill={`url(#${stripes}-${index})`} />
          </svg>
        </li>
      ))}
    </ul>
  );
}
