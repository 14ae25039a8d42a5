// A stock battle in the Studio: a skill between two teams.
import card from "../combat/card.module.css";
import type { Preview, Scene } from "../shell/games";
import { Catalog } from "./catalog";
import { Face } from "./Face";
import { Line } from "./Formation";
import { Place } from "./Place";
import styles from "./preview.module.css";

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
  const team = (side: number, numbers: number[]) => {
    const cards = numbers.map((unit) => ({
      unit,
      card: (
        <div class={card.unit} data-unit={unit} data-alive="true" data-acting={unit === USER}>
          <Face kind={units.at((owner + unit - USER) % units.length)?.id ?? ""} catalog={catalog} />
        </div>
      ),
    }));
    return <Line side={side} label="" shape="row" cards={cards} />;
  };
  return {
    performance: { casters: [USER], targets: TARGETS[targets], color },
    field: (
      <div class={styles.preview}>
        <Place catalog={catalog} />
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
