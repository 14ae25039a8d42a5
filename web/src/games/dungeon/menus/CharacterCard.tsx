// A character to pick: its numbers and skills, and what unlocks it if it is locked.
import padlock from "icon:padlock";
import { Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { Picture } from "../Picture";
import type { Standing } from "../wire";
import styles from "./characters.module.css";
import { Described } from "./Described";
import { t } from "./text";
import { capitalised, say } from "./wording";

function Condition({
  standing: { deed, progress, goal },
  catalog,
}: {
  standing: Standing;
  catalog: Catalog;
}) {
  const text = deed ? say(catalog, `deed.${deed}`, { goal }) : "";
  return (
    <footer class={styles.condition}>
      <strong>
        <Icon path={padlock} /> {t("locked")}
      </strong>
      <span>
        {progress} / {goal}
      </span>
      <p>{text}</p>
      <progress value={progress} max={goal} aria-label={text} />
    </footer>
  );
}

interface Props {
  standing: Standing;
  catalog: Catalog;
  picked: boolean;
  onPick(): void;
}

export function CharacterCard({ standing, catalog, picked, onPick }: Props) {
  const character = catalog.character(standing.character);
  const { name, lore, color, hp, max_hp, armor, supply, currency } = character;
  const { unlocked, runs, wins } = standing;
  const numbers = Object.entries({ hp: `${hp}/${max_hp}`, armor, supply, currency });
  return (
    <label
      class={`${layout.panel} ${styles.characterCard}`}
      data-locked={!unlocked}
      style={{ "--tint": color }}
    >
      <input
        type="radio"
        name="character"
        aria-label={name}
        checked={picked}
        disabled={!unlocked}
        onChange={onPick}
      />
      <header>
        <Picture face={character} catalog={catalog} />
        <h2>{name}</h2>
        <p>{lore}</p>
      </header>
      <ul>
        {numbers.map(([id, value]) => {
          const resource = catalog.resource(id);
          return (
            <li key={id}>
              <b>
                <Picture face={resource} catalog={catalog} />
                {value}
              </b>
              {capitalised(resource.name)}
            </li>
          );
        })}
      </ul>
      <div class={styles.characterSkills}>
        {character.skills.map(catalog.skill).map((skill) => (
          <Described key={skill.id} face={skill} catalog={catalog} aside={t(skill.kind)} />
        ))}
        {character.passives.map((id) => (
          <Described key={id} face={catalog.passive(id)} catalog={catalog} />
        ))}
        {character.bag.map(catalog.consumable).map((item) => (
          <p key={item.id} class={styles.carried} ref={tip(() => item.text)}>
            {t("carries")} <Picture face={item} catalog={catalog} /> <strong>{item.name}</strong>
          </p>
        ))}
      </div>
      {unlocked ? (
        <footer>{runs ? t("winsOf", { wins, runs }) : t("untried")}</footer>
      ) : (
        <Condition standing={standing} catalog={catalog} />
      )}
    </label>
  );
}
