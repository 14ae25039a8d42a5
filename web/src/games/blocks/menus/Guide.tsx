// How to play, written from the pack: the presets and their attacks, the powers, and the controls.

import { useState } from "preact/hooks";
import { notableStats } from "../../../combat/catalog";
import { CodexFrame } from "../../../combat/codex";
import { t as combat } from "../../../combat/text";
import { t as live } from "../../../live/text";
import type { GameInfo } from "../../../net/wire";
import layout from "../../../shell/layout.module.css";
import { type Catalog, useCatalog } from "../catalog";
import { Described } from "../Described";
import { rowsText, t } from "../text";
import type { DescribedEntry, SkillEntry } from "../wire";
import { ControlsForm } from "./ControlsForm";
import { MenuPage } from "./MenuPage";
import styles from "./menus.module.css";
import { Presets } from "./Presets";

function Attacks({ attacks }: { attacks: number[][] }) {
  return (
    <table class={styles.table}>
      <caption>{t("attackTable")}</caption>
      <thead>
        <tr>
          <th class={styles.who}>{t("attackAxes")}</th>
          {attacks[0]?.map((_, at) => (
            <th key={at}>×{at + 1}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {attacks.map((row, lines) => (
          <tr key={lines}>
            <th class={styles.who}>{rowsText(lines + 1)}</th>
            {row.map((rows, at) => (
              <td key={at} style={{ background: `rgb(255 69 96 / ${Math.min(rows * 7, 60)}%)` }}>
                {rows}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Guide({ catalog, preset }: { catalog: Catalog; preset?: string }) {
  const [chosen, setChosen] = useState(preset);
  const { entries } = catalog;
  const group = (name: "skills" | "items" | "statuses" | "achievements") =>
    listed(t(name), entries[name], name);
  const listed = (title: string, faces: (DescribedEntry | SkillEntry)[], table: string) =>
    faces.length > 0 && (
      <section class={layout.panel}>
        <h2>{title}</h2>
        {faces.map((face) => (
          <Described
            key={face.id}
            face={face}
            catalog={catalog}
            aside={[
              ...("cost" in face ? [t("cost", { cost: face.cost })] : []),
              ...(catalog.own.notes[`${table}.${face.id}`] ?? []),
            ].join(" · ")}
          />
        ))}
      </section>
    );
  return (
    <div class={styles.columns}>
      <div>
        <section class={layout.panel}>
          <h2>{t("howTo")}</h2>
          <p>{t("basics", { lines: entries.physics.lines_per_level })}</p>
          <Presets catalog={catalog} value={chosen} onChange={setChosen} />
          <Attacks attacks={catalog.preset(chosen).attacks} />
        </section>
        {group("skills")}
        {group("items")}
      </div>
      <div>
        <section class={layout.panel}>
          <h2>{live("controls")}</h2>
          <ControlsForm defaults={entries.handling} />
        </section>
        {listed(combat("ownRules"), notableStats(catalog.own), "stats")}
        {group("statuses")}
        {group("achievements")}
      </div>
    </div>
  );
}

export function GuidePage({ game }: { game: GameInfo }) {
  return (
    <CodexFrame {...{ game, useCatalog }} pack={game.packs[0]} on={MenuPage}>
      {(catalog) => <Guide catalog={catalog} />}
    </CodexFrame>
  );
}
