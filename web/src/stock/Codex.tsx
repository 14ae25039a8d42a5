// The codex: how to play, and every unit and status.
import crosshair from "icon:crosshair";
import book from "icon:open-book";
import { CodexTabs, Primer, Statuses } from "../combat/codex";
import codex from "../combat/codex.module.css";
import layout from "../shell/layout.module.css";
import type { Catalog } from "./catalog";
import { UnitSheet } from "./sheets";
import { t } from "./text";

function HowToPlay({ catalog: { entries } }: { catalog: Catalog }) {
  const steps = [
    { icon: book, title: entries.title, text: entries.rules },
    { icon: crosshair, title: t("skills"), text: t("hint.aim") },
  ];
  const keys = [
    ["1-9", t("key.skill")],
    ["← →", t("key.move")],
    ["Enter", t("use")],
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

export function Codex({ catalog }: { catalog: Catalog }) {
  const tabs = { howToPlay: HowToPlay, units: Units, statuses: Statuses };
  return <CodexTabs<keyof typeof tabs, Catalog> catalog={catalog} tabs={tabs} label={t} />;
}
