// A skill written out: briefly in a hero's sheet, and in full in its tooltip and the codex.
import { Icon } from "../../shell/Icon";
import type { Catalog } from "./catalog";
import styles from "./skill.module.css";
import { t } from "./text";
import type { SkillEntry } from "./wire";

interface Props {
  skill: SkillEntry;
  catalog: Catalog;
  /** What its key is called. */
  label?: string;
  brief?: boolean;
}

export function Skill({ skill, catalog, label, brief }: Props) {
  const { cooldown, keyframe, range, roles, rules, indicator } = skill;
  const facts = [
    ...(catalog.own.notes[`skills.${skill.id}`] ?? []),
    cooldown > 0 && t("cooldown", { seconds: cooldown }),
    !brief && keyframe > 0 && t("windUp", { seconds: keyframe }),
    !brief && range > 0 && indicator.shape !== "none" && t("range", { count: range }),
  ];
  return (
    <div class={styles.skill} style={{ "--tint": skill.color }}>
      <span class={styles.emblem}>
        <Icon {...catalog.emblem(skill)} />
        {label && <b>{label}</b>}
      </span>
      <div>
        <strong>{skill.name}</strong> <em>{roles.map((role) => t(`role.${role}`)).join(" · ")}</em>
        <small>{facts.filter(Boolean).join(" · ")}</small>
        <p>{skill.text || (brief ? rules.join(" ") : "")}</p>
        {!brief && (
          <ul>
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
