// Says that a limit cut a pack's rules short. Rows are named as the designer will find them in the tables.
import { t } from "./text";
import type { Halted } from "./wire";

export const haltText = ({ limit, most, rows }: Halted): string =>
  t(`halt.${limit}`, { most, rows: rows.map(({ table, id }) => `${table}.${id}`).join(", ") });
