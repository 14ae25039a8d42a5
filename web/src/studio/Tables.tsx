// The tab where a pack is edited: its tables at one side, the open one's grid, and a skill's preview.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tabMemory } from "../net/memory";
import controls from "../shell/controls.module.css";
import { Loading, useLoad } from "../shell/Loading";
import layout from "../shell/layout.module.css";
import prose from "../shell/prose.module.css";
import { href, redirect } from "../shell/route";
import { loadPreview } from "../shell/screens";
import { tip } from "../shell/Tooltip";
import type { TabProps } from "./bench";
import { FaultCounts, Faults } from "./Faults";
import { TableEditor } from "./grid/TableEditor";
import { PreviewPane } from "./preview/PreviewPane";
import { Snag } from "./Snag";
import styles from "./studio.module.css";
import { TestList, useTests } from "./Tests";
import { t } from "./text";

/** Narrower than this, the preview takes the grid's place. The stylesheet has the same. */
const isNarrow = () => matchMedia("(max-width: 900px)").matches;

export function Tables({ bench, pack, game, detail }: TabProps) {
  const load = useLoad(async () => ({ preview: await loadPreview(game) }), []);
  const preview = load.value?.preview;
  const help = load.value && bench.value.help;
  const tests = useTests(bench);
  const memory = `studio.${bench.key}.skill`;
  const [skill, setSkill] = useState(() => tabMemory.read(memory, ""));
  const [previewing, setPreviewing] = useState(!isNarrow());
  const list = useRef<HTMLElement>(null);
  const table = help?.tables.find(({ name }) => name === detail);
  const { tables, sought } = bench.value;

  useLayoutEffect(() => {
    if (table) bench.show(table.name);
    else if (help?.tables[0]) redirect("studio", bench.key, "tables", preview?.table ?? help.tables[0].name);
  }, [!!help, table?.name, detail]);
  useLayoutEffect(() => {
    if (isNarrow()) setPreviewing(false);
  }, [sought, detail]);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [table?.name]);
  if (help?.tables.length === 0)
    return <main class={`${layout.centred} ${prose.muted}`}>{t("noTables")}</main>;
  if (!help || !table) return <Loading load={load} />;

  const state = tables[table.name];
  const faults = [...pack.faults, ...tests.faults];
  const choose = (id: string) => {
    tabMemory.write(memory, id);
    setSkill(id);
  };
  return (
    <main class={styles.bench} data-previewing={previewing && !!preview}>
      <div class={styles.side}>
        <nav ref={list} aria-label={t("tables")}>
          {help.tables.map(({ name, description }) => (
            <a
              key={name}
              href={href("studio", bench.key, "tables", name)}
              aria-current={name === table.name ? "page" : undefined}
              data-own={pack.extends && pack.own.includes(name)}
              // Like any other table that is opened, it takes the focus, and so can be pasted into.
              onClick={() => name === table.name && bench.jump({ table: name, id: null })}
              ref={tip(() => description)}
            >
              <span>{name}</span>
              <FaultCounts faults={faults.filter((fault) => fault.table === name)} />
            </a>
          ))}
        </nav>
        {preview && (
          <button
            type="button"
            class={controls.button}
            aria-pressed={previewing}
            onClick={() => setPreviewing(!previewing)}
          >
            {t(previewing ? "hidePreview" : "preview")}
          </button>
        )}
      </div>
      <div class={`${styles.table} ${layout.panel}`}>
        <Snag bench={bench} />
        {state ? (
          <TableEditor
            key={table.name}
            bench={bench}
            pack={pack}
            help={help}
            failures={tests.faults}
            table={table}
            state={state}
            onRow={(id) => {
              bench.subject = { table: table.name, id };
              if (table.name === preview?.table) choose(id);
            }}
          />
        ) : (
          <div class={styles.unreadable} />
        )}
        <TestList bench={bench} tests={tests} />
        <Faults bench={bench} pack={pack} />
      </div>
      {previewing && preview && (
        <PreviewPane bench={bench} pack={pack} preview={preview} skill={skill} onSkill={choose} />
      )}
    </main>
  );
}
