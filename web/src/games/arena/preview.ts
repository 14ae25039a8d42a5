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
        // A second stage is nobody's own, but has a line in the rules of the skill that leads to it.
        const name = skills.find((skill) => skill.id === id)?.name ?? id;
        const openers = skills.filter(({ rules }) => rules.some((line) => line.startsWith(name)));
        const [hero] = [id, ...openers.map((skill) => skill.id)].flatMap((held) =>
          playable.filter((each) => each.skills.includes(held)),
        );
        return hero ? { options: { mode: "practice", first: [hero.id] }, seats: ["me"] } : null;
      },
    };
  },
} satisfies Preview;
