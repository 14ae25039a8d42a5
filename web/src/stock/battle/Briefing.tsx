// A line on the skill or the card in hand.
import { costText } from "../../combat/Cost";
import type { SkillView } from "../../combat/wire";
import prose from "../../shell/prose.module.css";
import type { BattleCatalog } from "../catalog";
import type { Cast, Turn } from "../edition";
import { t } from "../text";
import styles from "./tray.module.css";

/** Why it can't be used, in a word or two or in a sentence. */
export const excuse = (length: "state" | "why", { id, state, wait }: SkillView, catalog: BattleCatalog) =>
  state === "ready"
    ? undefined
    : t(`${length}.${state}`, { wait, mp: catalog.ability(id).mp, cost: costText(`skills.${id}`, catalog) });

export function Briefing({ turn, cast }: { turn: Turn; cast: Cast }) {
  const { catalog } = cast;
  const { actor = -1, partners, view } = turn;
  const option = turn.options[turn.armed];
  const entry = option && catalog.ability(option.id);
  const why = option && excuse("why", option, catalog);
  // Its button has its cost and its uses, which come first.
  const row = `skills.${option?.id}`;
  const facts = catalog.own.notes[row]?.slice(
    (catalog.own.costs[row]?.length ?? 0) + Number(option?.uses != null),
  );
  return (
    <p class={`${styles.briefing} ${prose.clipped}`}>
      <strong data-side={view.units[actor]?.side}>{cast.name(actor)}</strong>
      {why && <b class={prose.lost}>{why}</b>}
      {partners.length > 0 && <b>{t("together", { names: partners.map(cast.name).join(" + ") })}</b>}
      {entry && !why && <b>{entry.notes[0]}</b>}
      <span>{entry ? entry.text : t("pickCard")}</span>
      <span class={prose.muted}>{facts?.join(" · ")}</span>
    </p>
  );
}
