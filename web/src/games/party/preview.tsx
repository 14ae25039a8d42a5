// Party in the Studio: a skill between two formations.

import cardStyles from "../../combat/card.module.css";
import type { Preview, Scene } from "../../shell/games";
import { Place } from "../../stock/Place";
import { Catalog } from "./catalog";
import { Face } from "./Face";
import { Formation, SLOTS } from "./Formation";
import preview from "./preview.module.css";
import type { SkillEntry } from "./wire";

/** A unit's number is its slot, and for the rivals this many more. */
const RIVALS = SLOTS.length;
/** The slots that are manned, with the first caster's and the target's first. */
const OURS = [1, 2, 5, 6, 0, 3, 4, 7];
const THEIRS = [1, 0, 2, 3, 5, 6];
const FEWEST = 3;

function castersOf({ entries }: Catalog, { id, casters, basic }: SkillEntry): string[] {
  if (casters.length > 0) return casters;
  const owner = entries.characters.find(({ skills }) => basic || skills.includes(id));
  return owner ? [owner.id] : [];
}

function targetsOf({ targets }: SkillEntry, ours: number[]): number[] {
  if (targets === "self") return ours.slice(0, 1);
  if (targets === "ally") return ours.slice(-1);
  if (targets === "allies") return ours;
  const slots = { one: [1], row: [0, 1, 2, 3], column: [1, 5], all: THEIRS }[targets];
  return slots.map((slot) => RIVALS + slot);
}

function scene(catalog: Catalog, id: string): Scene {
  const skill = catalog.ability(id);
  const casters = castersOf(catalog, skill);
  const everyone = catalog.entries.characters.map((character) => character.id);
  const party = [...new Set([...casters, ...everyone])].slice(0, Math.max(FEWEST, casters.length));
  const ours = OURS.slice(0, party.length);
  const acting = ours.slice(0, Math.max(1, casters.length));
  const card = (unit: number, character: string | undefined) =>
    character && (
      <div class={cardStyles.unit} data-unit={unit} data-alive="true" data-acting={acting.includes(unit)}>
        <Face who={{ character, factor: 1 }} catalog={catalog} />
      </div>
    );
  const rival = (slot: number) =>
    THEIRS.includes(slot) ? everyone.at(-1 - (slot % everyone.length)) : undefined;
  return {
    performance: { casters: acting, targets: targetsOf(skill, ours), color: skill.color },
    field: (
      <div class={preview.preview}>
        <Place id="" catalog={catalog} />
        <Formation side={1} label="" far card={(slot) => card(RIVALS + slot, rival(slot))} />
        <Formation side={0} label="" far={false} card={(slot) => card(slot, party[ours.indexOf(slot)])} />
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
