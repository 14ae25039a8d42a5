// A pack's Lab tab: a question on one side, and its progress or its answer on the other.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/http";
import { Loading, useLoad } from "../../shell/Loading";
import layout from "../../shell/layout.module.css";
import { report } from "../../shell/Notices";
import { studio } from "../api";
import { obstacle, type TabProps } from "../bench";
import { t as studioText } from "../text";
import type { LabRequest, LabState } from "../wire";
import { labOf } from "./api";
import { Findings } from "./Findings";
import styles from "./lab.module.css";
import { Question } from "./Question";
import { t } from "./text";

const LOOK_MS = 300;

/** The first required number of the table whose rows the lab compares, or else of any table. */
async function exampleCell(key: string): Promise<string[]> {
  const [{ tables, units }, ids] = await Promise.all([studio.help(key), studio.ids(key)]);
  for (const { name, columns } of tables.filter(({ name }) => !units || name === units)) {
    const column = columns.find(({ numeric, required }) => numeric && required);
    const id = ids.tables[name]?.[0];
    if (column && id) return [name, id, column.name];
  }
  return [];
}

export function Lab({ bench, pack, game }: TabProps) {
  const lab = labOf(pack.key);
  const [run, setRun] = useState<LabState | null>(null);
  const load = useLoad(async () => {
    const [games, example, last] = await Promise.all([api.games(), exampleCell(pack.key), lab.state()]);
    setRun(last);
    return { info: games.find(({ name }) => name === game), example };
  }, []);
  useEffect(() => {
    if (!run?.running) return;
    // While the server is away, the same state again keeps this looking.
    const timer = setTimeout(() => lab.state().then(setRun, () => setRun({ ...run })), LOOK_MS);
    return () => clearTimeout(timer);
  }, [run]);
  // An edit, or its undoing, decides whether the last run is still about these tables.
  useEffect(() => {
    if (run && !run.running) lab.state().then((now) => setRun((was) => (was === run ? now : was)), report);
  }, [pack.revision]);
  if (!load.value?.info) return <Loading load={load} />;

  const blocked = obstacle(bench.value);
  const stale = !!run && (!!blocked || !run.current || run.digest !== pack.digest);
  const start = async (wanted: LabRequest) => {
    if (await bench.onScreen()) setRun(await lab.start(wanted));
  };
  return (
    <main class={styles.lab}>
      <Question
        pack={pack}
        game={load.value.info}
        example={load.value.example}
        running={!!run?.running}
        onRun={(wanted) => start(wanted).catch(report)}
        onStop={() => lab.stop().then(setRun, report)}
      />
      <section class={styles.labAnswer}>
        {!run && <p class={styles.labWaiting}>{blocked ? studioText(blocked) : t("empty")}</p>}
        {run?.running && (
          <label class={styles.labWaiting}>
            <progress max={run.expected || 1} value={run.played} />
            {t("playing", { played: run.played.toLocaleString() })}
          </label>
        )}
        {run?.problem && (
          <p class={`${layout.panel} ${styles.labProblem}`} role="alert">
            {run.problem}
          </p>
        )}
        {run?.summary && !run.running && (
          <Findings key={`${run.serial} ${stale}`} lab={lab} run={run} pack={pack} stale={stale} />
        )}
      </section>
    </main>
  );
}
