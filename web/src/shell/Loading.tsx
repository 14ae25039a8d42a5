// Waiting for something that a page needs, and what to show until it comes or if it doesn't.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/http";
import { Refusal } from "../net/refusal";
import controls from "./controls.module.css";
import layout from "./layout.module.css";
import { ProblemText, report } from "./Notices";
import styles from "./overlays.module.css";
import prose from "./prose.module.css";
import { href } from "./route";
import { t } from "./text";
import { loadNeededText } from "./translate";

export interface Load<T> {
  /** Kept while a newer one loads. */
  value?: T;
  error?: unknown;
  reload(): void;
}

export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Load<T> {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    // Code that has just been loaded may read sections of text that have yet to be fetched.
    const withText = (value: T) => loadNeededText().then(() => value);
    load()
      .then(withText)
      .then(
        (value) => wanted && setState({ value }),
        (error) => wanted && setState((old) => ({ ...old, error })),
      );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt(attempt + 1) };
}

/** The errors of code that couldn't be fetched. A browser never tries such a file again, until it reloads. */
const unfetchedCode = new WeakSet<object>();
globalThis.addEventListener?.("vite:preloadError", ({ payload }) => unfetchedCode.add(payload));

const reloadPage = () => api.games().then(() => location.reload(), report);

interface Props {
  /** With no `reload`, there is nothing to try again. */
  load: Partial<Load<unknown>>;
  /** Other ways out of a failure. */
  children?: ComponentChildren;
}

export function Loading({ load, children }: Props) {
  if (!load.error) {
    return (
      <main class={layout.centred}>
        <p class={prose.loading} role="status">
          {t("loading")}
        </p>
      </main>
    );
  }
  const unfetched = unfetchedCode.has(load.error);
  return (
    <main class={layout.centred}>
      <div class={`${layout.panel} ${styles.failure}`} role="alert">
        <ProblemText error={unfetched ? new Refusal("offline") : load.error} />
        <div class={layout.row}>
          {load.reload && (
            <button type="button" class={controls.button} onClick={unfetched ? reloadPage : load.reload}>
              {t("retry")}
            </button>
          )}
          {children}
          <a class={controls.primary} href={href()}>
            {t("home")}
          </a>
        </div>
      </div>
    </main>
  );
}
