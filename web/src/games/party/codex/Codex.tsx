// The codex: how to play, and every character, skill and status.
import swords from "icon:crossed-swords";
import trophy from "icon:laurels-trophy";
import swirl from "icon:magic-swirl";
import banner from "icon:vertical-banner";
import wingfoot from "icon:wingfoot";
import { useState } from "preact/hooks";
import { CodexFrame, CodexTabs, Primer, Statuses } from "../../../combat/codex";
import codex from "../../../combat/codex.module.css";
import type { GameInfo } from "../../../net/wire";
import layout from "../../../shell/layout.module.css";
import prose from "../../../shell/prose.module.css";
import { SkillSheet } from "../../../stock/sheets";
import sheets from "../../../stock/sheets.module.css";
import { chosenPack } from "../campaign/memory";
import { type Catalog, useCatalog } from "../catalog";
import { Roster } from "../Roster";
import styles from "../roster.module.css";
import { DUSK } from "../scenery";
import { CharacterSheet } from "../sheets";
import { t } from "../text";

const STEPS = [
  [1, banner],
  [2, wingfoot],
  [3, swirl],
  [4, trophy],
] as const;
const KEYS = [
  ["1–9", "key.skill"],
  ["← ↑ → ↓", "key.move"],
  ["Enter", "key.confirm"],
  ["A", "auto"],
  ["S", "key.skip"],
] as const;

function HowToPlay({ catalog }: { catalog: Catalog }) {
  const steps = STEPS.map(([step, icon]) => ({
    icon,
    title: t(`how.${step}.title`),
    text: t(`how.${step}`),
  }));
  const damage = { icon: swords, title: t("damage"), text: catalog.entries.damage };
  return <Primer steps={[...steps, damage]} keys={KEYS.map(([keys, meaning]) => [keys, t(meaning)])} />;
}

function Characters({ catalog }: { catalog: Catalog }) {
  const [character, pick] = useState(catalog.entries.characters[0]?.id ?? "");
  const { stats, skills } = catalog.character(character);
  return (
    <div class={styles.gallery}>
      <Roster catalog={catalog} picked={character} onPick={pick} />
      <aside class={layout.panel}>
        <CharacterSheet who={{ character, level: 1 }} stats={stats} skills={skills} catalog={catalog} />
      </aside>
    </div>
  );
}

function Skills({ catalog }: { catalog: Catalog }) {
  const { skills, characters } = catalog.entries;
  return (
    <div class={codex.codexCards}>
      {skills.map(({ id }) => (
        <section key={id} class={`${layout.panel} ${sheets.sheet}`}>
          <SkillSheet id={id} catalog={catalog} />
          <small class={prose.won}>
            {characters
              .filter((character) => character.skills.includes(id))
              .map(({ name }) => name)
              .join(" · ")}
          </small>
        </section>
      ))}
    </div>
  );
}

const TABS = { howToPlay: HowToPlay, characters: Characters, skills: Skills, statuses: Statuses };

export function Codex({ catalog }: { catalog: Catalog }) {
  return <CodexTabs catalog={catalog} tabs={TABS} label={(tab) => t(tab)} />;
}

export function CodexPage({ game }: { game: GameInfo }) {
  const [pack, setPack] = useState(chosenPack(game));
  return (
    <CodexFrame {...{ game, pack, useCatalog }} onPack={setPack} on={{ scenery: DUSK }}>
      {(catalog) => <Codex key={pack?.digest} catalog={catalog} />}
    </CodexFrame>
  );
}
