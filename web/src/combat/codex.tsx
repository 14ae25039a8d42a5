// A game's codex: its page, its button and its tabs, and the tabs that every battle has.
import book from "icon:open-book";
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo, PackInfo } from "../net/wire";
import { Choice } from "../shell/Choice";
import { Dialog } from "../shell/Dialog";
import { GamePage } from "../shell/GamePage";
import { Icon, IconButton } from "../shell/Icon";
import { type Load, Loading } from "../shell/Loading";
import layout from "../shell/layout.module.css";
import { PackChoice } from "../shell/PackChoice";
import { t as shell } from "../shell/text";
import type { Scenery } from "../stage/Backdrop";
import { type CombatCatalog, type Entry, type Glossary, notableStats } from "./catalog";
import styles from "./codex.module.css";
import { Trait } from "./Trait";
import { t } from "./text";

interface PageProps<C> {
  game: GameInfo;
  pack: PackInfo | undefined;
  /** Without this, no other pack is offered. */
  onPack?(pack?: PackInfo): void;
  useCatalog(digest: string): Load<C>;
  /** The game's menu page, or the scenery for a page that fits the window. */
  on: ComponentType<{ children: ComponentChildren }> | { scenery: Scenery };
  children(catalog: C): ComponentChildren;
}

export function CodexFrame<C>({ game, pack, onPack, useCatalog, on: Page, children }: PageProps<C>) {
  const load = useCatalog(pack?.digest ?? "");
  if (!load.value) return <Loading load={load} />;
  const content = (
    <>
      {onPack && <PackChoice game={game} pack={pack} onChange={onPack} />}
      {children(load.value)}
    </>
  );
  if (!("scenery" in Page)) return <Page>{content}</Page>;
  return (
    <GamePage game={game.name} class={layout.fitted} scenery={Page.scenery} title={shell("codex")}>
      <main>{content}</main>
    </GamePage>
  );
}

export function CodexButton({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={book} label={shell("codex")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={shell("codex")} wide onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

type OwnCatalog = Glossary & { passive(id: string): Entry };

interface TabsProps<Name extends string, C> {
  catalog: C;
  /** In order. The first is open at the start. */
  tabs: Record<Name, ComponentType<{ catalog: C }>>;
  label(name: Name): string;
  /** For a codex that goes by another name, and has a look of its own. */
  title?: string;
  class?: string;
}

/** A pack that declares stats or rules gets one more tab, for those. */
export function CodexTabs<Name extends string, C extends OwnCatalog>(props: TabsProps<Name, C>) {
  const { catalog, tabs, label, title = shell("codex"), class: look = "" } = props;
  const names = Object.keys(tabs) as Name[];
  const [open, setOpen] = useState<Name | null>(names[0] as Name);
  const Tab: ComponentType<{ catalog: C }> = open === null ? OwnRulesTab : tabs[open];
  const options = names.map((name): [string, string] => [name, label(name)]);
  if (notableStats(catalog.own).length + catalog.own.rules.length > 0) options.push(["", t("ownRules")]);
  return (
    <div class={`${styles.codex} ${look}`}>
      <Choice
        label={title}
        value={open ?? ""}
        options={options}
        onChange={(name) => setOpen((name as Name) || null)}
      />
      <Tab catalog={catalog} />
    </div>
  );
}

interface Props {
  steps: { icon: string; title: string; text: string }[];
  keys: (readonly [keys: string, meaning: string])[];
}

export function Primer({ steps, keys }: Props) {
  return (
    <div class={`${styles.codexCards} ${styles.steps}`}>
      {steps.map(({ icon, title, text }) => (
        <section key={title} class={layout.panel}>
          <Icon path={icon} />
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <section class={`${layout.panel} ${styles.keys}`}>
        <h3>{t("keyboard")}</h3>
        <ul>
          {keys.map(([keys, meaning]) => (
            <li key={keys}>
              <kbd>{keys}</kbd> {meaning}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

/** The pack's own stats and pools, and the passives that everyone has. */
function OwnRulesTab({ catalog }: { catalog: OwnCatalog }) {
  const rules = catalog.own.rules.map(catalog.passive);
  const card = (entry: Entry, aside?: string) => (
    <section key={`${entry.id} ${aside}`} class={layout.panel}>
      <Trait entry={{ text: "", ...entry }} catalog={catalog} aside={aside} />
    </section>
  );
  return (
    <div class={styles.codexCards}>
      {rules.map((entry) => card(entry, t("everyone")))}
      {notableStats(catalog.own).map((entry) => card(entry))}
    </div>
  );
}

export function Statuses({ catalog }: { catalog: CombatCatalog }) {
  return (
    <div class={styles.codexCards}>
      {catalog.entries.statuses.map((entry) => (
        <section key={entry.id} class={layout.panel}>
          <Trait
            entry={entry}
            catalog={catalog}
            aside={entry.harmful ? t("harmful") : undefined}
            notes={catalog.own.notes[`statuses.${entry.id}`]}
          />
        </section>
      ))}
    </div>
  );
}
