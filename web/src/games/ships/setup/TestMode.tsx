// Test mode: bots play each row of a scenario file many times, and any row can then be watched.
import { useState } from "preact/hooks";
import { amount, percent } from "../../../combat/figures";
import { api } from "../../../net/http";
import type { ScenarioResult } from "../../../net/wire";
import controls from "../../../shell/controls.module.css";
import { base64Of, FileButton, saveFile } from "../../../shell/files";
import layout from "../../../shell/layout.module.css";
import { startMatch } from "../../../shell/matches";
import { ProblemText, report } from "../../../shell/Notices";
import prose from "../../../shell/prose.module.css";
import { botName } from "../../../shell/seats";
import { t as shell } from "../../../shell/text";
import { sideLetter } from "../battle/board";
import { modeTitle } from "../modes";
import { t } from "../text";
import styles from "./setup.module.css";

/** Each pack's last rows outlive the page, so that they are still there after watching a game. */
const lastRows = new Map<string | undefined, ScenarioResult[]>();

function Row({ row, onWatch }: { row: ScenarioResult; onWatch(): void }) {
  const { id, options, bots, games, wins, draws, mean_length, warnings } = row;
  const share = (side: number) => (
    <span data-side={side}>
      {sideLetter(side)} {botName(bots[side] ?? "")} <b>{percent((wins[side] ?? 0) / games)}</b>
    </span>
  );
  return (
    <li class={`${layout.panel} ${styles.scenario}`}>
      <div>
        <strong>{id.replaceAll("_", " ")}</strong>
        <p class={prose.muted}>
          {!options.first && `${modeTitle(options.mode)} · `}{" "}
          {t("scenarioFacts", { games, rounds: amount(mean_length) })}
        </p>
        {warnings.map((warning) => (
          <p key={warning} class={prose.muted} lang="en">
            ⚠ {warning}
          </p>
        ))}
      </div>
      <div>
        <p class={styles.shares}>
          {share(0)}
          {draws > 0 && (
            <span class={prose.muted}>
              {shell("draw")} {percent(draws / games)}
            </span>
          )}
          {share(1)}
        </p>
        <div class={styles.split} aria-hidden="true">
          <i data-side={0} style={{ flexGrow: wins[0] }} />
          <i style={{ flexGrow: draws }} />
          <i data-side={1} style={{ flexGrow: wins[1] }} />
        </div>
      </div>
      <button type="button" class={controls.button} onClick={onWatch}>
        {t("watchOne")}
      </button>
    </li>
  );
}

export function TestMode({ game, pack }: { game: string; pack?: string }) {
  const [state, setState] = useState<{ running?: boolean; error?: unknown; rows?: ScenarioResult[] }>({
    rows: lastRows.get(pack),
  });
  const run = async (file?: File) => {
    if (state.running) return;
    setState({ running: true });
    try {
      const rows = await api.runScenarios({
        game,
        pack,
        ...(file && { filename: file.name, content: await base64Of(file) }),
      });
      lastRows.set(pack, rows);
      setState({ rows });
    } catch (error) {
      setState({ error });
    }
  };
  const saveSample = () => api.sampleScenarios(game).then((file) => saveFile("scenarios.csv", file), report);

  return (
    <>
      <section class={`${layout.panel} ${styles.yard}`}>
        <p>{t("testIntro")}</p>
        <div class={layout.row}>
          <button type="button" class={controls.primary} disabled={state.running} onClick={() => run()}>
            {t("runSample")}
          </button>
          <FileButton label={t("openScenarios")} accept=".csv,.xlsx" onFile={run} />
          <button type="button" class={controls.button} onClick={saveSample}>
            {t("saveSample")}
          </button>
          {state.running && (
            <p class={prose.won} role="status">
              {t("running")}
            </p>
          )}
        </div>
        {!!state.error && (
          <div class={prose.lost} role="alert">
            <ProblemText error={state.error} />
          </div>
        )}
      </section>
      <ul>
        {state.rows?.map((row, index) => (
          <Row
            key={index}
            row={row}
            onWatch={() => startMatch({ game, pack, options: row.options, seats: row.bots })}
          />
        ))}
      </ul>
    </>
  );
}
