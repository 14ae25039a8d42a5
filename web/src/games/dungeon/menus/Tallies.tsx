// A row of large figures, each with its picture and name.
import type { ComponentChildren } from "preact";
import { t } from "./text";

export interface Tally {
  label: string;
  value: string | number;
  picture: ComponentChildren;
  best?: boolean;
}

export function Tallies({ tallies }: { tallies: Tally[] }) {
  return (
    <dl class="tallies">
      {tallies.map(({ label, value, picture, best }) => (
        <div key={label} class="panel" data-best={best}>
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
