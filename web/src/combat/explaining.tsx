// Opens a line of a log, to show how its number was reached.
import { useContext, useState } from "preact/hooks";
import { Dialog } from "../shell/Dialog";
import { type Explain, Explaining } from "../shell/explaining";
import { useLoad } from "../shell/Loading";
import type { Line, Opening } from "../shell/LogLines";
import { ProblemText } from "../shell/Notices";
import prose from "../shell/prose.module.css";
import { t as shell } from "../shell/text";
import { language } from "../shell/translate";
import { Reasons } from "./Reasons";
import styles from "./reasons.module.css";
import { t } from "./text";

/** The server explains the first of these that an event has. */
const NUMBERS = ["change", "amount", "chance", "factor"];

const hasNumber = (event: unknown): boolean =>
  NUMBERS.some((name) => typeof (event as Record<string, unknown>)[name] === "number");

function Answer({ at, explain }: { at: number; explain: Explain }) {
  const { value, error } = useLoad(() => explain(at, language.value), [at, language.value]);
  if (error) return <ProblemText error={error} />;
  if (!value) return <p class={prose.loading}>{shell("loading")}</p>;
  return value.reason ? (
    <Reasons reasons={[value.reason]} />
  ) : (
    <p>{t(`why.${value.why_not ?? "no_number"}`)}</p>
  );
}

/** `opening` is for `LogLines`. The log's first `ahead` events are the screen's own, unknown to the server. */
export function useExplanations(ahead = 0) {
  const explain = useContext(Explaining);
  const [line, open] = useState<Line | null>(null);
  const opening: Opening | undefined = explain ? { opens: hasNumber, open } : undefined;
  const dialog = line && explain && (
    <Dialog title={t("why.title")} onClose={() => open(null)}>
      <p class={styles.explained}>{line.text}</p>
      <div aria-live="polite">
        <Answer at={line.at - ahead} explain={explain} />
      </div>
    </Dialog>
  );
  return { opening, dialog };
}
