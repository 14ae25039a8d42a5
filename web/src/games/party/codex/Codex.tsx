// The codex: how to play, and every character, skill and status.
import swords from "icon:crossed-swords";
import trophy from "icon:laurels-trophy";
import swirl from "icon:magic-swirl";
import banner from "icon:vertical-banner";
import wingfoot from "icon:wingfoot";
import { useState } from "preact/hooks";
import { Primer, Statuses } from "../../../combat/codex";
import type { GameInfo } from "../../../net/wire";
import { Choice } from "../../../shell/Choice";
import { Loading } from "../../../shell/Loading";
import { PackChoice } from "../../../shell/PackChoice";
import { TopBar } from "../../../shell/TopBar";
import { t as shell } from "../../../shell/text";
import { Backdrop } from "../../../stage/Backdrop";
import { chosenPack } from "../campaign/memory";
import { type Catalog, useCatalog } from "../catalog";
import { GAME } from "../modes";
import { Roster } from "../Roster";
import { DUSK } from "../scenery/sceneries";
import { CharacterSheet, SkillSheet } from "../sheets";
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
const TABS = ["howToPlay", "characters", "skills", "statuses"] as const;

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
    <div class="gallery">
      <Roster catalog={catalog} picked={character} onPick={pick} />
      <aside class="panel">
        <CharacterSheet who={{ character, level: 1 }} stats={stats} skills={skills} catalog={catalog} />
      </aside>
    </div>
  );
}

function Skills({ catalog }: { catalog: Catalog }) {
  const { skills, characters } = catalog.entries;
  return (
    <div class="codex-cards">
      {skills.map(({ id }) => (
        <section key={id} class="panel sheet">
          <SkillSheet id={id} catalog={catalog} />
          <small class="won">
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

export function Codex({ catalog }: { catalog: Catalog }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("howToPlay");
  const Tab = { howToPlay: HowToPlay, characters: Characters, skills: Skills, statuses: Statuses }[tab];
  return (
    <div class="codex">
      <Choice
        label={shell("codex")}
        value={tab}
        options={TABS.map((tab) => [tab, t(tab)] as const)}
        onChange={setTab}
      />
      <Tab catalog={catalog} />
    </div>
  );
}

export function CodexPage({ game }: { game: GameInfo }) {
  const [pack, setPack] = useState(chosenPack(game));
  const load = useCatalog(pack?.digest ?? "");
  if (!load.value) return <Loading load={load} />;
  return (
    <div class="page fitted" data-game={GAME}>
      <Backdrop scenery={DUSK} />
      <TopBar title={<h1>{shell("codex")}</h1>} />
      <main>
        <PackChoice game={game} pack={pack} onChange={setPack} />
        <Codex key={pack?.digest} catalog={load.value} />
      </main>
    </div>
  );
}
