// A stock battle in the Studio: a skill between two teams.
import card from "../combat/card.module.css";
import type { Preview, Scene } from "../shell/games";
import { Catalog } from "./catalog";
import styles from "./field.module.css";
import { Portrait, Team } from "./Team";

const [OURS, THEIRS] = [
  [0, 1, 2],
  [3, 4, 5],
];
const USER = 1;
const TARGETS = { one: [5], row: THEIRS, column: [5], all: THEIRS, ally: [0], allies: OURS, self: [USER] };

function scene(catalog: Catalog, id: string): Scene {
  const { units } = catalog.entries;
  const { targets, color } = catalog.ability(id);
  const owner = Math.max(
    0,
    units.findIndex(({ skills }) => skills.includes(id)),
  );
  const team = (side: number, numbers: number[]) => (
    <Team side={side} name="">
      {numbers.map((number) => (
        <div key={number} class={styles.slot}>
          <div class={card.unit} data-unit={number} data-alive="true" data-acting={number === USER}>
            <Portrait kind={units.at((owner + number - USER) % units.length)?.id ?? ""} catalog={catalog} />
          </div>
        </div>
      ))}
    </Team>
  );
  return {
    performance: { casters: [USER], targets: TARGETS[targets], color },
    field: (
      <div class={styles.preview}>
        {team(1, THEIRS)}
        {team(0, OURS)}
      </div>
    ),
  };
}

export default {
  table: "skills",
  open(digest, codex) {
    const catalog = new Catalog(digest, codex);
    const { skills, staging } = catalog.entries;
    return {
      skills: skills.map((skill) => ({ ...skill, lines: [skill.text, skill.notes.join(" · ")] })),
      staging,
      scene: (id) => scene(catalog, id),
    };
  },
} satisfies Preview;
