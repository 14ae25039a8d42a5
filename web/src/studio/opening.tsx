// What the dialogs that make or open a pack share.
import { useState } from "preact/hooks";
import { ProblemText } from "../shell/Notices";
import prose from "../shell/prose.module.css";
import { go } from "../shell/route";
import type { PackState } from "./wire";

export const enter = ({ key }: PackState): void => go("studio", key);

/** A dialog covers the page's notices, so it shows its own refusal. */
export function useOpening(open: () => Promise<PackState>) {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const submit = (event: Event) => {
    event.preventDefault();
    setState({ busy: true });
    open().then(enter, (error) => setState({ error }));
  };
  const refusal = !!state.error && (
    <div class={prose.lost} role="alert">
      <ProblemText error={state.error} />
    </div>
  );
  return { submit, busy: state.busy, refusal };
}
