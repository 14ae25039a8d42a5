// Runs a pack's tests after each save, and lists those that fail.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Reasons } from "../combat/Reasons";
import { ProblemText } from "../shell/Notices";
import { language } from "../shell/translate";
import { studio } from "./api";
import { type Bench, obstacle } from "./bench";
import styles from "./studio.module.css";
import { t } from "./text";
import type { StudioFault, TestResults, Verdict } from "./wire";

export const TESTS = "tests";

interface Answer {
  /** The digest and the language that it is for. */
  about: string;
  results?: TestResults;
  error?: unknown;
}

export interface Tests {
  /** None has a pack without tests, or one whose tables on the screen can't be run. */
  state: "none" | "running" | "passed" | "failed";
  passed: number;
  failures: Verdict[];
  /** Those after a test that ran out of time. */
  skipped: number;
  faults: StudioFault[];
  error?: unknown;
}

function failuresIn({ verdicts, unfinished: [slow] }: TestResults): Verdict[] {
  const stopped = slow === undefined ? [] : [{ id: slow, ok: false, problem: t("testTooSlow"), log: [] }];
  return [...verdicts.filter(({ ok }) => !ok), ...stopped];
}

const faultOf = ({ id, problem }: Verdict): StudioFault => ({
  ...{ place: id, message: problem, warning: false, source: "", span: null },
  ...{ table: TESTS, id, number: null, column: "expect" },
});

export function useTests(bench: Bench): Tests {
  const { pack, ids, drafts } = bench.value;
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [asking, setAsking] = useState(false);
  const runnable = !obstacle(bench.value) && !!ids[TESTS]?.length;
  const about = `${pack?.digest} ${language.value}`;
  // One request at a time, so that quick saves don't queue up behind a slow test.
  useEffect(() => {
    if (!runnable || asking || answer?.about === about) return;
    setAsking(true);
    studio
      .tests(bench.key, language.value)
      .then(
        (results) => setAnswer({ about, results }),
        (error) => setAnswer({ about, error }),
      )
      .finally(() => setAsking(false));
  }, [runnable, about, asking]);

  const fresh = answer?.about === about && drafts.length === 0 ? answer : null;
  const results = fresh?.results?.digest === pack?.digest ? fresh?.results : undefined;
  // A failed request, or one that a save overtook, is made again after the next change.
  useEffect(() => {
    if (fresh && !results) setAnswer(null);
  }, [pack?.revision]);
  return useMemo(() => {
    const blank = { passed: 0, failures: [], skipped: 0, faults: [] };
    if (!runnable) return { ...blank, state: "none" };
    if (!results) return { ...blank, state: fresh?.error ? "failed" : "running", error: fresh?.error };
    const failures = failuresIn(results);
    return {
      state: failures.length > 0 ? "failed" : "passed",
      passed: results.verdicts.filter(({ ok }) => ok).length,
      failures,
      skipped: Math.max(results.unfinished.length - 1, 0),
      faults: failures.map(faultOf),
    };
  }, [runnable, results, fresh]);
}

export function TestList({ bench, tests }: { bench: Bench; tests: Tests }) {
  const { state, passed, failures, skipped, error } = tests;
  if (state === "none") return null;
  const counts = [
    failures.length > 0 && t("testsFailed", { count: failures.length }),
    t("testsPassed", { count: passed }),
    skipped > 0 && t("testsSkipped", { count: skipped }),
  ];
  const summary = t("testsSummary", { counts: counts.filter(Boolean).join(" · ") });
  return (
    <section class={styles.tests} aria-label={t("tests")} data-tests={state}>
      <p aria-live="polite">
        {state === "running"
          ? t("testsRunning")
          : error
            ? t("testsNotRun")
            : `${state === "passed" ? "✓" : "✕"} ${summary}`}
      </p>
      {state === "failed" && (
        <ul>
          {!!error && (
            <li>
              <ProblemText error={error} />
            </li>
          )}
          {failures.map(({ id, problem, log }) => (
            <li key={id}>
              <button type="button" onClick={() => bench.jump({ table: TESTS, id, column: "expect" })}>
                <b data-fault="error">{id}</b> {problem}
              </button>
              {log.length > 0 && (
                <details open={failures.length === 1}>
                  <summary>{t("whatHappened")}</summary>
                  <Reasons reasons={log} folded />
                </details>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
