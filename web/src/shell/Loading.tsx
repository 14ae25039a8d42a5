// Waiting for something that a page needs, and what to show until it comes or if it doesn't.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ProblemText } from "./Notices";
import { href } from "./route";
import { t } from "./text";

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
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState((old) => ({ ...old, error })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt(attempt + 1) };
}

interface Props {
  load: Omit<Load<unknown>, "value">;
  /** Other ways out of a failure. */
  children?: ComponentChildren;
}

export function Loading({ load, children }: Props) {
  if (!load.error) {
    return (
      <main class="centred">
        <p class="loading" role="status">
          {t("loading")}
        </p>
      </main>
    );
  }
  return (
    <main class="centred">
      <div class="panel failure" role="alert">
        <ProblemText error={load.error} />
        <div class="row">
          <button type="button" class="button" onClick={load.reload}>
            {t("retry")}
          </button>
          {children}
          <a class="button primary" href={href()}>
            {t("home")}
          </a>
        </div>
      </div>
    </main>
  );
}
