// The lab's form as text, which the server keeps for each pack.
import { useState } from "preact/hooks";
import type { LabApi } from "./api";

let saving: Promise<unknown> = Promise.resolve();
let latest = 0;

/** Resolves once the server has every change made so far. */
export const formSaved = () => saving;

/** One at a time, so that the last change is the one kept. Any that a later one replaces is skipped. */
function save(lab: LabApi, fields: Record<string, string>): void {
  const turn = ++latest;
  // If the server is away, the next change brings the whole form.
  saving = saving.then(() => turn === latest && lab.keepForm(fields)).catch(() => {});
}

/** Only what was changed is kept, so that the other fields follow the pack. */
export function useKeptForm<F extends Record<string, string>>(
  lab: LabApi,
  defaults: F,
  kept: Record<string, string>,
) {
  const [changed, setChanged] = useState(kept);
  const change = (changes: Partial<F>) =>
    setChanged((was) => {
      const now = { ...was, ...changes } as Record<string, string>;
      save(lab, now);
      return now;
    });
  return [{ ...defaults, ...changed } as F, change] as const;
}
