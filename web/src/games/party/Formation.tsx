// Two rows of four.
import type { ComponentProps } from "preact";
import { Formation as Ranks } from "../../stock/Formation";
import "./theme.css";

export const COLUMNS = 4;
export const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];

export function Formation(props: Omit<ComponentProps<typeof Ranks>, "columns" | "rows">) {
  return <Ranks {...props} columns={COLUMNS} rows={SLOTS.length / COLUMNS} />;
}
