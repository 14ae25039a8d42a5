// A pack's Lab tab: a question on one side, and its progress or its answer on the other.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/http";
import { useStore } from "../../net/store";
import { Loading, useLoad } from "../../shell/Loading";
import layout from "../../shell/layout.module.css";
import { report } from "../../shell/Notices";
import { openReplayFile } from "../../shell/ReplayPage";
import { redirect } from "../../shell/route";
import { language } from "../../shell/translate";
import { studio } from "../api";
import { obstacle, type TabProps } from "../bench";
import { t as studioText } from "../text";
import type { LabRequest, LabState } from "../wire";
import { labOf } from "./api";
import { Findings } from "./Findings";
import { formSaved } from "./form";
import styles from "./lab.module.css";
import { PastReports } from "./PastReports";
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

/** `detail` is the serial of the report on show, if that is not the latest, and then any example to open. */
export function Lab({ bench, pack, game, detail }: TabProps) {
  const lab = labOf(pack.key);
  const tag = useStore(language);
  const [serial = "", number] = (/^(\d{1,9})(?:-(\d{1,9}))?$/.exec(detail ?? "") ?? []).slice(1);
  const [last, setLast] = useState<LabState | null>(null);
  const [discards, setDiscards] = useState(0);
  const load = useLoad(async () => {
    const form = formSaved().then(lab.form);
    const [games, example, kept, state] = await Promise.all([
      api.games(),
      exampleCell(pack.key),
      form,
      lab.state(),
    ]);
    setLast(state);
    return { info: games.find(({ name }) => name === game), example, kept };
  }, []);
  useEffect(() => {
    if (!last?.running) return;
    // While the server is away, the same state again keeps this looking.
    const timer = setTimeout(() => lab.state().then(setLast, () => setLast({ ...last })), LOOK_MS);
    return () => clearTimeout(timer);
  }, [last]);
  // An edit, or its undoing, decides whether a run is still about these tables.
  useEffect(() => {
    if (last && !last.running)
      lab.state().then((now) => setLast((was) => (was === last ? now : was)), report);
  }, [pack.revision, tag, discards]);
  const { value: picked } = useLoad(
    async () => (serial ? lab.state(Number(serial)).catch(() => null) : null),
    [serial, pack.revision, tag],
  );
  const { value: past = [] } = useLoad(lab.past, [last?.serial, last?.running, tag, discards]);
  useEffect(() => {
    if (!number) return;
    // Going back from the replay then leads to the report, and not to the replay again.
    redirect("studio", pack.key, "lab", serial);
    lab
      .example(Number(serial), number)
      .then(({ replay, step }) => openReplayFile(new File([replay], "replay.json"), step), report);
  }, [detail]);
  if (!load.value?.info) return <Loading load={load} />;

  const run = serial && picked ? picked : last;
  const blocked = obstacle(bench.value);
  const stale = !!run && (!!blocked || !run.current || run.digest !== pack.digest);
  const showLatest = () => serial && redirect("studio", pack.key, "lab");
  const start = async (wanted: LabRequest) => {
    if (!(await bench.onScreen())) return;
    setLast(await lab.start(wanted));
    showLatest();
  };
  const discard = async (unwanted: number) => {
    await lab.discard(unwanted);
    setDiscards(discards + 1);
    showLatest();
  };
  return (
    <main class={styles.lab}>
      <Question
        lab={lab}
        pack={pack}
        game={load.value.info}
        kept={load.value.kept}
        example={load.value.example}
        running={!!last?.running}
        onRun={(wanted) => start(wanted).catch(report)}
        onStop={() => lab.stop().then(setLast, report)}
      />
      <section class={styles.labAnswer}>
        {past.length > 0 && (
          <PastReports
            reports={past}
            shown={run?.serial}
            onPick={(wanted) => redirect("studio", pack.key, "lab", String(wanted))}
          />
        )}
        {!run && <p class={styles.labWaiting}>{blocked ? studioText(blocked) : t("empty")}</p>}
        {last?.running && (
          <label class={styles.labWaiting}>
            <progress max={last.expected || 1} value={last.played} />
            {t("playing", { played: last.played.toLocaleString() })}
          </label>
        )}
        {run?.problem && (
          <p class={`${layout.panel} ${styles.labProblem}`} role="alert">
            {run.problem}
          </p>
        )}
        {run?.summary && !run.running && (
          <Findings
            key={`${run.serial} ${stale} ${run === picked}`}
            lab={lab}
            run={run}
            pack={pack}
            stale={stale}
            picked={run === picked}
            onDiscard={() => discard(run.serial).catch(report)}
          />
        )}
      </section>
    </main>
  );
}
