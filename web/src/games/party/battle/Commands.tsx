// The actor's skills, with a line on the one in hand.
import hourglass from "icon:hourglass";
import rings from "icon:linked-rings";
import { Cost, costText } from "../../../combat/Cost";
import controls from "../../../shell/controls.module.css";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { SkillSheet } from "../sheets";
import { t } from "../text";
import type { SkillView } from "../wire";
import type { Cast } from "./cast";
import styles from "./tray.module.css";
import type { Turn } from "./turn";

const excuse = (length: "state" | "why", { id, state, wait }: SkillView, catalog: Catalog) =>
  state === "ready"
    ? undefined
    : t(`${length}.${state}`, { wait, mp: catalog.ability(id).mp, cost: costText(`skills.${id}`, catalog) });

function SkillButton({
  skill,
  index,
  turn,
  catalog,
}: {
  skill: SkillView;
  index: number;
  turn: Turn;
  catalog: Catalog;
}) {
  const entry = catalog.ability(skill.id);
  const row = `skills.${skill.id}`;
  const isLimited = skill.uses != null || row in catalog.own.costs;
  const armed = index === turn.armed;
  return (
    <button
      type="button"
      class={styles.skill}
      style={{ "--tint": entry.color }}
      data-state={skill.state}
      aria-pressed={armed}
      onClick={() => (armed && turn.aim?.target === null ? turn.use() : turn.arm(index))}
      ref={tip(() => <SkillSheet id={skill.id} catalog={catalog} aside={excuse("why", skill, catalog)} />)}
    >
      <Icon {...catalog.emblem(entry)} />
      <strong>{entry.name}</strong>
      <small>
        {entry.casters.length > 0 && <Icon path={rings} />}
        {excuse("state", skill, catalog) ??
          (entry.mp > 0 ? t("cost", { mp: entry.mp }) : !isLimited && t("free"))}
        {skill.state === "ready" && <Cost row={row} uses={skill.uses} catalog={catalog} />}
        {skill.state === "ready" && entry.cooldown > 0 && (
          <span>
            <Icon path={hourglass} />
            {entry.cooldown}
          </span>
        )}
      </small>
      {index < 9 && <kbd>{index + 1}</kbd>}
    </button>
  );
}

export function Commands({ turn, cast }: { turn: Turn; cast: Cast }) {
  const { catalog } = cast;
  const { actor, armed, partners, aim } = turn;
  const skill = actor.skills[armed];
  const entry = catalog.ability(skill?.id ?? "");
  const why = skill && excuse("why", skill, catalog);
  return (
    <>
      <p class={`${styles.briefing} ${prose.clipped}`}>
        <strong data-side={actor.side}>{cast.name(actor.unit)}</strong>
        {why && <b class={prose.lost}>{why}</b>}
        {partners.length > 0 && <b>{t("together", { names: partners.map(cast.name).join(" + ") })}</b>}
        {!why && <b>{entry.notes[0]}</b>}
        <span>{entry.text}</span>
      </p>
      <fieldset class={styles.skills} aria-label={t("skills")}>
        {actor.skills.map((skill, index) => (
          <SkillButton key={skill.id} skill={skill} index={index} turn={turn} catalog={catalog} />
        ))}
      </fieldset>
      <button type="button" class={`${controls.primary} ${styles.go}`} disabled={!aim} onClick={turn.use}>
        {aim || why ? t("use") : t("pickTarget")}
        {aim && <kbd>Enter</kbd>}
      </button>
    </>
  );
}
