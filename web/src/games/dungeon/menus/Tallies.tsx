// A row of large figures, each with its picture and name.
import type { ComponentChildren } from "preact";
import layout from "../../../shell/layout.module.css";
import styles from "./menus.module.css";
import { t } from "./text";

export interface Tally {
  label: string;
  value: string | number;
  picture: ComponentChildren;
  best?: boolean;
}

export function Tallies({ tallies }: { tallies: Tally[] }) {
  return (
    <dl class={styles.tallies}>
      {tallies.map(({ label, value, picture, best }) => (
        <div key={label} class={layout.panel} data-best={best}>
          <dt>{label}</dt>
          <dd>
            {picture}
            {value}
            {best && <mark>{t("newBest")}</mark>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
