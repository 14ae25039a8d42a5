// Arena in the Studio: a skill is tried on the practice range's dummies.
import type { Preview } from "../../shell/games";
import type { ArenaCodex } from "./wire";

export default {
  table: "skills",
  trial: { options: { mode: "practice" }, seats: ["me"] },
  open(_, codex) {
    const { skills, staging } = codex.entries as ArenaCodex;
    return {
      skills: skills.map((skill) => ({ ...skill, lines: [skill.text, ...skill.rules] })),
      staging,
    };
  },
} satisfies Preview;
