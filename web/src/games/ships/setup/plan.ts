// The set-up form's values: where they start, what is wrong with them, and the match that they ask for.
import type { CreateRequest } from "../../../net/wire";
import type { Mode } from "../modes";
import { t } from "../text";
import type { ShipsCodex } from "../wire";

export interface Plan {
  seats: [string, string];
  fleets: [string[], string[]];
  money: number;
  bans: string[];
  boss: string;
  /** A boss is always played by a bot, and any but the easiest is all but unbeatable. */
  bossBot: string;
}

export function firstPlan({ modes, ships }: ShipsCodex, bot: string): Plan {
  const boss = ships.find(({ boss }) => boss)?.id ?? "";
  return {
    seats: ["me", bot],
    fleets: [modes.first_fleet, modes.second_fleet],
    money: modes.money,
    bans: [],
    boss,
    bossBot: "random",
  };
}

export const usesMoney = (mode: Mode): boolean => mode === "advanced" || mode === "random";
export const usesBans = (mode: Mode): boolean => usesMoney(mode) || mode === "boss";

/** Rounds down. The nudge keeps 85% of 20 from being 16.999. */
export const shareOf = (money: number, share: number): number => Math.floor(money * share + 1e-9);

export function seatsFor(mode: Mode, { seats: [first, second], bossBot }: Plan): [string, string] {
  return [first, mode === "boss" ? bossBot : second];
}

export function faultIn(mode: Mode, plan: Plan, { modes, ships }: ShipsCodex): string | null {
  const { money, bans, fleets } = plan;
  if (mode === "sandbox" && fleets.some(({ length }) => length < 1 || length > modes.max_fleet))
    return t("fault.fleet", { high: modes.max_fleet });
  if (usesMoney(mode) && !(Number.isInteger(money) && money >= modes.min_money && money <= modes.max_money)) {
    return t("fault.money", { low: modes.min_money, high: modes.max_money });
  }
  const boss = ships.find(({ id }) => id === plan.boss);
  if (mode === "boss" && !boss) return t("fault.boss");
  if (!usesBans(mode)) return null;
  // In random mode only the server knows the first side's share.
  let least = mode === "advanced" ? shareOf(money, modes.first_share) : money;
  if (mode === "boss") least = shareOf(boss?.cost ?? 0, modes.boss_share);
  return ships.some(({ id, boss, cost }) => !boss && !bans.includes(id) && cost <= least)
    ? null
    : t("fault.bans");
}

export function requestOf(mode: Mode, plan: Plan): Pick<CreateRequest, "options" | "seats"> {
  const options = {
    mode,
    ...(mode === "sandbox" && { first: plan.fleets[0], second: plan.fleets[1] }),
    ...(mode === "boss" && { boss: plan.boss }),
    ...(usesMoney(mode) && { money: plan.money }),
    ...(usesBans(mode) && { bans: plan.bans }),
  };
  return { options, seats: seatsFor(mode, plan) };
}

/** The plan that a room's options stand for. What they leave out is the pack's own. */
export function planOf(options: Record<string, unknown>, codex: ShipsCodex): Plan {
  const { first, second, money, bans } = options as Partial<Plan & Record<"first" | "second", string[]>>;
  const plan = firstPlan(codex, "me");
  return {
    ...plan,
    fleets: [first ?? plan.fleets[0], second ?? plan.fleets[1]],
    money: money ?? plan.money,
    bans: bans ?? plan.bans,
  };
}
