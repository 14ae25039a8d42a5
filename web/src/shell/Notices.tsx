// Tells the player what went wrong: a headline in their language, and the server's reason.
import { useEffect } from "preact/hooks";
import { Refusal } from "../net/refusal";
import { Store, useStore } from "../net/store";
import { GLYPHS, IconButton } from "./Icon";
import styles from "./overlays.module.css";
import { Reason } from "./Reason";
import { route } from "./route";
import { t } from "./text";

const reported = new Store<unknown>(null);
route.watch(() => reported.set(null));

export const report = (error: unknown): void => reported.set(error);

/** The server's words would add nothing to these headlines. */
const SELF_EVIDENT = ["server_full", "room_full", "not_owner", "unknown_code"];

export function ProblemText({ error }: { error: unknown }) {
  const code = error instanceof Refusal ? error.code : "unknown";
  const key = `error.${code}`;
  const detail = error instanceof Error && !SELF_EVIDENT.includes(code) && error.message;
  return (
    <div class={styles.problem}>
      <strong>{t(t.has(key) ? key : "error.unknown")}</strong>
      {detail && <Reason english={detail} />}
    </div>
  );
}

export function Notices() {
  const error = useStore(reported);
  // Editing a form may have put the problem right.
  useEffect(() => {
    const clear = () => reported.set(null);
    document.addEventListener("input", clear);
    return () => document.removeEventListener("input", clear);
  }, []);
  if (!error) return null;
  return (
    <div class={styles.notice} data-tone="bad" role="alert">
      <ProblemText error={error} />
      <IconButton icon={GLYPHS.close} label={t("close")} onClick={() => reported.set(null)} />
    </div>
  );
}
