// What has happened in the sandbox: the log, how the luck fell, and the test that it makes.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Reasons } from "../../combat/Reasons";
import type { SandboxScene } from "../../combat/wire";
import controls from "../../shell/controls.module.css";
import layout from "../../shell/layout.module.css";
import prose from "../../shell/prose.module.css";
import type { Bench } from "../bench";
import { addition, freeId } from "../grid/lines";
import { TESTS } from "../Tests";
import styles from "./sandbox.module.css";
import type { Session } from "./session";
import { t } from "./text";

/** As many as a test's `luck` cell holds. */
const MOST_DRAWS = 200;

function Luck({ session, scene: { draws } }: { session: Session; scene: SandboxScene }) {
  const forced = session.script.luck.length;
  // Later draws may be of other things once this one has changed.
  const force = (at: number, outcome: string) =>
    session.change(
      (script) => ({ ...script, luck: [...draws.slice(0, at).map((each) => each.outcome), outcome] }),
      true,
    );
  const worded = (outcome: string, key = `luck.${outcome}`) => (t.has(key) ? t(key) : outcome);
  if (draws.length === 0 && forced === 0) return null;
  return (
    <section class={styles.luck} aria-label={t("luck")}>
      <h2>{t("luck")}</h2>
      <div class={styles.marks}>
        {draws.slice(0, MOST_DRAWS).map(({ odds, outcome, choices }, at) => (
          <label key={at} data-forced={at < forced}>
            {odds || t("roll")}
            <select value={outcome} onChange={({ currentTarget }) => force(at, currentTarget.value)}>
              {choices.map((choice) => (
                <option key={choice} value={choice}>
                  {worded(choice)}
                </option>
              ))}
            </select>
          </label>
        ))}
        {forced > 0 && (
          <button type="button" onClick={() => session.change((script) => ({ ...script, luck: [] }), true)}>
            {t("freeLuck")}
          </button>
        )}
      </div>
    </section>
  );
}

export function Record({ bench, session, scene }: { bench: Bench; session: Session; scene: SandboxScene }) {
  const log = useRef<HTMLDivElement>(null);
  const { kept } = session.value;
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [scene.log.length]);
  const row = JSON.stringify(scene.row);
  const keep = () => {
    const skill = session.script.steps.flatMap((step) => ("skill" in step ? [step.skill] : []))[0];
    const id = freeId(skill?.replace(/.*\(|\)/g, "") ?? "sandbox", new Set(bench.value.ids[TESTS]));
    session.patch({ kept: { id, row } });
    bench.edit({ table: TESTS, changes: [addition(id, Object.entries(scene.row))] });
  };
  const saved = kept?.row === row && bench.value.ids[TESTS]?.includes(kept.id) ? kept.id : null;
  return (
    <aside class={`${layout.panel} ${styles.record}`}>
      <h2>{t("log")}</h2>
      <div class={styles.happened} ref={log} role="log" aria-label={t("log")}>
        {scene.log.length > 0 ? (
          <Reasons reasons={scene.log} folded />
        ) : (
          <p class={prose.muted}>{t("noLog")}</p>
        )}
      </div>
      <Luck session={session} scene={scene} />
      {saved ? (
        <button
          type="button"
          class={controls.button}
          onClick={() => bench.jump({ table: TESTS, id: saved, column: "expect" })}
        >
          {t("kept", { id: saved })} →
        </button>
      ) : (
        <button
          type="button"
          class={controls.button}
          disabled={!!scene.problem || session.value.waiting > 0 || bench.value.drafts.length > 0}
          onClick={keep}
        >
          {t("keep")}
        </button>
      )}
    </aside>
  );
}
