// The pieces that every scene uses: a picture, a figure, a description, a chip and an order's button.

import hourglass from "icon:hourglass";
import type { ComponentChildren } from "preact";
import { OwnFacts } from "../../../combat/facts";
import { SharedMarks } from "../../../combat/SharedMarks";
import trait from "../../../combat/trait.module.css";
import controls from "../../../shell/controls.module.css";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { Picture } from "../Picture";
import type { Face, FoeView, HeroView, Prop } from "../wire";
import dock from "./dock.module.css";
import type { Order } from "./hand";
import styles from "./run.module.css";
import { reasonText, type Table, TableContext, useTable } from "./table";
import { capital } from "./text";

export function Art({ face }: { face: Prop }) {
  return <Picture face={face} catalog={useTable().catalog} />;
}

/** The page's tooltip is drawn outside the run, so it is handed the table. */
export const tipOn = (table: Table, content: () => ComponentChildren) =>
  tip(() => <TableContext.Provider value={table}>{content()}</TableContext.Provider>);

export function Described({
  face,
  aside,
  text = face.text,
  note,
}: {
  face: Face;
  aside?: string;
  text?: string;
  note?: string;
}) {
  return (
    <div class={trait.trait}>
      <Art face={face} />
      <div>
        <strong>{capital(face.name)}</strong> {aside && <em>{aside}</em>}
        <p>{text}</p>
        {note && <small>{note}</small>}
      </div>
    </div>
  );
}

/** An amount of a resource. */
export function Sum({ of, children }: { of: string; children: ComponentChildren }) {
  const face = useTable().catalog.resource(of);
  return (
    <span class={styles.runSum}>
      <Art face={face} />
      {children}
      <span class={prose.unseen}> {face.name}</span>
    </span>
  );
}

export function Chip({ face, stacks = 1, lasts }: { face: Face; stacks?: number; lasts?: number | null }) {
  const table = useTable();
  return (
    <li
      class={styles.runChip}
      style={{ "--tint": face.color }}
      ref={tipOn(table, () => <Described face={face} />)}
    >
      <Art face={face} />
      <span>{face.name}</span>
      {stacks > 1 && <b>{stacks}</b>}
      {lasts != null && (
        <b>
          <Icon path={hourglass} />
          {lasts}
        </b>
      )}
    </li>
  );
}

/** The hero's or the enemy's picture, which a status may replace. Its tooltip has all that is known of it. */
export function likeness(table: Table, face: Face, fighter: HeroView | FoeView) {
  const { catalog } = table;
  const icon = fighter.statuses.map(({ status }) => catalog.status(status).portrait).findLast(Boolean);
  const row = "enemy" in fighter ? `enemies.${fighter.enemy}` : `characters.${fighter.character}`;
  const ref = tipOn(table, () => (
    <div class={styles.likeness}>
      <Described face={face} note={face.lore} />
      <OwnFacts row={row} fighting stats={fighter.stats} catalog={catalog} />
    </div>
  ));
  return { ref, art: <Art face={icon ? { ...face, icon, image: null } : face} /> };
}

/** The pools and statuses of the hero's side, of the enemy's, or with null of the whole field. */
export function Shared({ side }: { side: 0 | 1 | null }) {
  const { catalog, moment, t } = useTable();
  const units = [moment.hero, moment.foe].map((each, side) => ({ side, stats: each?.stats }));
  const commons = { field: moment.field ?? [], changes: [] };
  return <SharedMarks {...{ side, units, commons, catalog }} name={t(side ? "log.enemy" : "log.hero")} />;
}

interface OrderProps {
  order: Order;
  class?: string;
  /** What a screen reader adds to the words shown. */
  label?: string;
  children: ComponentChildren;
}

/** A barred order can still be pressed, to hear why it is barred. */
export function OrderButton({ order, class: kind = controls.button, label, children }: OrderProps) {
  const table = useTable();
  const { hand } = table;
  const why = hand.why(...order);
  return (
    <button
      type="button"
      class={kind}
      aria-disabled={!hand.watching && !hand.can(...order)}
      data-order={order.join(" ")}
      onClick={() => hand.send(...order)}
    >
      {children}
      {label && <span class={prose.unseen}> {label}</span>}
      {why && <small class={dock.whyNot}>{reasonText(table, why)}</small>}
    </button>
  );
}
