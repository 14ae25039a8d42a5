// The codex: how to play, and every unit, skill and status.
import crosshair from "icon:crosshair";
import book from "icon:open-book";
import { CodexTabs, Primer, Statuses } from "../combat/codex";
import codex from "../combat/codex.module.css";
import { Trait } from "../combat/Trait";
import layout from "../shell/layout.module.css";
import type { Catalog } from "./catalog";
import { UnitSheet } from "./sheets";
import { t } from "./text";

function HowToPlay({ catalog }: { catalog: Catalog }) {
  const { title, rules } = catalog.entries;
  const hasCards = catalog.zones.some(({ is_hand }) => is_hand);
  const controls = catalog.isCommanded(0) ? t(hasCards ? "hint.cards" : "hint.aim") : "";
  const steps = [
    { icon: book, title, text: rules },
    { icon: crosshair, title: t("controls"), text: controls },
  ];
  const keys = [
    ["1–9", t("key.skill")],
    ["← ↑ → ↓", t("key.move")],
    ["Enter", t("key.confirm")],
    ["E", t("pass.side")],
    ["A", t("auto")],
    ["S", t("skipAnimation")],
  ] as const;
  return <Primer steps={steps.filter(({ text }) => text)} keys={[...keys]} />;
}

function Units({ catalog }: { catalog: Catalog }) {
  return (
    <div class={codex.codexCards}>
      {catalog.entries.units.map(({ id }) => (
        <section key={id} class={layout.panel}>
          <UnitSheet id={id} catalog={catalog} />
        </section>
      ))}
    </div>
  );
}

function Skills({ catalog }: { catalog: Catalog }) {
  return (
    <div class={codex.codexCards}>
      {catalog.entries.skills.map((entry) => (
        <section key={entry.id} class={layout.panel}>
          <Trait entry={entry} catalog={catalog} notes={entry.notes} />
        </section>
      ))}
    </div>
  );
}

const TABS = { howToPlay: HowToPlay, units: Units, skills: Skills, statuses: Statuses };

export function Codex({ catalog }: { catalog: Catalog }) {
  const { statuses: _, ...withoutStatuses } = TABS;
  const tabs = (catalog.entries.statuses.length > 0 ? TABS : withoutStatuses) as typeof TABS;
  return <CodexTabs<keyof typeof TABS, Catalog> catalog={catalog} tabs={tabs} label={t} />;
}
