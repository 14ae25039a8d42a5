// The pieces that every scene uses: a picture, a figure, a description, a chip and an order's button.
import type { ComponentChildren } from "preact";
import trait from "../../../combat/trait.module.css";
import controls from "../../../shell/controls.module.css";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { Picture } from "../Picture";
import type { Face, Prop } from "../wire";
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

export function Chip({ face, stacks = 1 }: { face: Face; stacks?: number }) {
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
    </li>
  );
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
