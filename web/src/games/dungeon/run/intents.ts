// What a press means at this moment, whether it comes from a click or a key.
import { amount } from "../../../combat/figures";
import type { Order } from "./hand";
import { bearingOf, isPeeking, openRooms } from "./rooms";
import type { Table } from "./table";

export interface Main {
  label: string;
  /** Without one the label is a prompt, for a choice that is the player's to make. */
  order?: Order;
}

/** What Space does. A crit is free, so it comes before the strike that would waste it. */
export function mainOf(table: Table): Main | null {
  const { t, hand, moment } = table;
  if (isPeeking(table)) return { label: t("choosePeek", { n: moment.peeks }) };
  if (moment.found) return null;
  const crit = moment.throw?.dice.findIndex((_, die) => hand.can("crit", die)) ?? -1;
  if (crit >= 0) return { label: t("rollCrit"), order: ["crit", crit] };
  if (hand.can("strike")) {
    if (moment.throw?.dice.length === 0) return { label: t("endRound"), order: ["strike"] };
    const total = moment.throw?.total ?? 0;
    return { label: total > 0 ? t("strike", { n: amount(total) }) : t("strikeNothing"), order: ["strike"] };
  }
  for (const verb of ["roll", "accept", "descend", "leave"] as const)
    if (hand.can(verb)) return { label: t(verb), order: [verb] };
  if (moment.stage === "offer") return { label: t("chooseOne") };
  const [only, other] = openRooms(table).map((at) => bearingOf(at, moment.at) as "right" | "down");
  if (only && !other) return { label: t(`room.${only}`), order: ["move", only] };
  return only ? { label: t("chooseWay") } : null;
}

export function pressRoom(table: Table, at: number): void {
  const { hand, moment } = table;
  const bearing = bearingOf(at, moment.at);
  if (isPeeking(table)) hand.send("peek", at);
  else if (bearing === "right" || bearing === "down") hand.send("move", bearing);
  else if (bearing !== "here") hand.refuse(bearing === "behind" ? "wrong_way" : "far");
}

export function pressDie({ hand, moment, asking, ask }: Table, die: number): void {
  const thrown = moment.throw?.dice[die];
  if (!thrown || hand.watching) return;
  if (thrown.mark === "crit") hand.send("crit", die);
  else if (asking?.about === "feat" && asking.die === die) ask(null);
  else if (hand.busy || hand.can("feat", die, "xp") || hand.can("feat", die, "hp"))
    ask({ about: "feat", die });
  else hand.send("feat", die, "xp");
}

export function skillOrders({ catalog }: Table, id: string): Order[] {
  const { picks } = catalog.skill(id);
  return picks.length > 0 ? picks.map((pick) => ["skill", id, pick]) : [["skill", id]];
}

export function pressSkill(table: Table, id: string): void {
  const { hand, ask, catalog } = table;
  const orders = skillOrders(table, id);
  const open = hand.busy || orders.some((order) => hand.can(...order));
  if (open && catalog.skill(id).picks.length > 0) ask({ about: "skill", id });
  else hand.send(...(orders[0] as Order));
}
