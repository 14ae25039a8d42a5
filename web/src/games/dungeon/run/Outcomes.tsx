// An event's table of outcomes, with their odds. Once the dice have landed, their row is lit.
import { percent } from "../../../combat/figures";
import prose from "../../../shell/prose.module.css";
import { namedIn } from "../glossary";
import type { EventEntry, OutcomeEntry } from "../wire";
import { DieFace } from "./Die";
import dice from "./dice.module.css";
import styles from "./outcomes.module.css";
import { Described, tipOn } from "./parts";
import { useTable } from "./table";

const SIGNS = { good: "▲", bad: "▼", mixed: "◆", none: "" };

export function Outcomes({ event, at }: { event: EventEntry; at: number }) {
  const table = useTable();
  const { catalog, t, moment } = table;
  const odds = moment.forecasts.find((forecast) => forecast.at === at)?.odds;
  const passing = odds?.passing ?? null;
  const landed = at === moment.at && moment.rolling === null ? moment.throw : null;
  const branch = landed && (landed.passed === null ? "always" : landed.passed ? "passed" : "failed");
  const checked = event.outcomes.some(({ check }) => check !== "always");

  const row = ({ id, check, faces, text, tone }: OutcomeEntry) => {
    const chance = odds && (odds.outcomes.find(({ outcome }) => outcome === id)?.chance ?? 0);
    const named = namedIn(text, [...catalog.theme.consumables, ...catalog.theme.statuses]);
    const about = () => named.map((face) => <Described key={face.id} face={face} />);
    return (
      <tr key={id} data-tone={tone} aria-current={check === branch && faces.includes(landed?.event ?? -1)}>
        <th scope="row">
          <span class={prose.unseen}>{faces.join(", ")}</span>
          {faces.map((face) => (
            <span key={face} class={dice.flatDie}>
              <DieFace face={face} />
            </span>
          ))}
        </th>
        <td data-explained={named.length > 0} ref={named.length > 0 ? tipOn(table, about) : undefined}>
          <i aria-hidden="true">{SIGNS[tone]}</i>
          {text || t("nothing")}
        </td>
        <td>{chance !== undefined && percent(chance)}</td>
      </tr>
    );
  };

  return (
    <table class={styles.outcomeTable} aria-label={t("outcomes")}>
      {(checked ? (["passed", "failed"] as const) : (["always"] as const)).map((check) => {
        const rows = event.outcomes.filter((outcome) => outcome.check === check);
        return (
          <tbody key={check} data-branch={check} data-missed={!!branch && branch !== check}>
            {check !== "always" && (
              <tr class={styles.outcomeBranch} aria-current={rows.length === 0 && check === branch}>
                <th colSpan={2} scope="rowgroup">
                  {check === "passed" ? "✓ " : "✕ "}
                  {t(`branch.${check}`, { n: catalog.rules.passes_from })}
                  {rows.length === 0 && <span> · {t("nothing")}</span>}
                </th>
                <td>{passing !== null && percent(check === "passed" ? passing : 1 - passing)}</td>
              </tr>
            )}
            {rows.map(row)}
          </tbody>
        );
      })}
    </table>
  );
}
