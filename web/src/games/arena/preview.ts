// Arena in the Studio: a skill is tried on the practice range's dummies.
import type { Preview } from "../../shell/games";
import type { ArenaCodex } from "./wire";

export default {
  table: "skills",
  open(_, codex) {
    const { heroes, skills, staging } = codex.entries as ArenaCodex;
    const playable = heroes.filter((hero) => hero.playable);
    return {
      skills: skills.map((skill) => ({ ...skill, lines: [skill.text, ...skill.rules] })),
      staging,
      trial(id) {
        const hero = playable.find((each) => each.skills.includes(id));
        return hero ? { options: { mode: "practice", first: [hero.id] }, seats: ["me"] } : null;
      },
    };
  },
} satisfies Preview;
