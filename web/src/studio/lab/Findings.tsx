// A finished run: its report, the files to keep, and its games to watch.
import { useState } from "preact/hooks";
import { useStore } from "../../net/store";
import controls from "../../shell/controls.module.css";
import { saveFile } from "../../shell/files";
import { useLoad } from "../../shell/Loading";
import { report } from "../../shell/Notices";
import { openReplayFile } from "../../shell/ReplayPage";
import { href } from "../../shell/route";
import { language } from "../../shell/translate";
import studio from "../studio.module.css";
import type { LabMatchUp, LabState, PackState } from "../wire";
import type { LabApi } from "./api";
import styles from "./lab.module.css";
import { t } from "./text";

/** The frame runs no script, so a figure's link leads the whole page to `#/studio/KEY/lab/SERIAL-NUMBER`. */
function withLinks(html: string, key: string, serial: number): string {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const link of page.querySelectorAll('a[href^="#replay-"]')) {
    const number = link.getAttribute("href")?.replace("#replay-", "");
    link.setAttribute("href", new URL(href("studio", key, "lab", `${serial}-${number}`), location.href).href);
    link.setAttribute("target", "_top");
  }
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

function Watch({ lab, serial, matchUps }: { lab: LabApi; serial: number; matchUps: LabMatchUp[] }) {
  const [seed, setSeed] = useState(matchUps[0]?.first_seed ?? "");
  const watch = (event: Event) => {
    event.preventDefault();
    lab.replay(serial, seed.trim()).then((file) => openReplayFile(new File([file], "replay.json")), report);
  };
  return (
    <form class={styles.labRow} onSubmit={watch}>
      {matchUps.length > 1 && (
        <select
          class={studio.input}
          aria-label={t("matchUp")}
          onChange={(event) => setSeed(event.currentTarget.value)}
        >
          {matchUps.map(({ name, first_seed }) => (
            <option key={first_seed} value={first_seed}>
              {name}
            </option>
          ))}
        </select>
      )}
      <label class={styles.labRow}>
        {t("seed")}
        <input
          class={studio.input}
          inputMode="numeric"
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={controls.button}>
        {t("watch")}
      </button>
    </form>
  );
}

interface Props {
  lab: LabApi;
  run: LabState;
  pack: PackState;
  /** The run was of other tables than those in the grid, so its report is shown only when asked for. */
  stale: boolean;
  /** It was picked from the past reports, which is asking for it. */
  picked: boolean;
  onDiscard(): void;
}

export function Findings({ lab, run, pack, stale, picked, onDiscard }: Props) {
  const [asked, setAsked] = useState(picked);
  const { value: page } = useLoad(
    async () => withLinks(await (await lab.report(run.serial, "html")).text(), pack.key, run.serial),
    [useStore(language)],
  );
  const save = (suffix: string) =>
    lab
      .report(run.serial, suffix)
      .then((file) => saveFile(`${run.tool}-${pack.name}.${suffix}`, file), report);
  if (stale && !asked) {
    return (
      <div class={styles.labWaiting} role="status">
        <p>{t("stale")}</p>
        <button type="button" class={controls.button} onClick={() => setAsked(true)}>
          {t("showEarlier")}
        </button>
      </div>
    );
  }
  return (
    <>
      {stale && (
        <p class={styles.labEarlier} role="status">
          {t("earlier")}
        </p>
      )}
      <div class={styles.labRow}>
        {run.tuned && (
          <a class={controls.primary} href={href("studio", run.tuned)}>
            {t("openTuned")}
          </a>
        )}
        {["html", "csv", "json"].map((suffix) => (
          <button key={suffix} type="button" class={controls.button} onClick={() => save(suffix)}>
            {t("save", { format: suffix.toUpperCase() })}
          </button>
        ))}
        <button type="button" class={`${controls.button} ${styles.labDiscard}`} onClick={onDiscard}>
          {t("discard")}
        </button>
      </div>
      {page && <iframe title={t("report")} sandbox="allow-top-navigation-by-user-activation" srcdoc={page} />}
      {run.match_ups.length > 0 && <Watch lab={lab} serial={run.serial} matchUps={run.match_ups} />}
    </>
  );
}
