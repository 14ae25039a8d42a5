// Picks one of a pack's kept reports.
import { dateText } from "../../shell/dates";
import studio from "../studio.module.css";
import type { PastReport } from "../wire";
import { TOOLS } from "./Question";
import { t } from "./text";

const LONGEST_LINE = 70;

function titleOf({ tool, finished, summary: [first = ""] }: PastReport): string {
  const known = TOOLS.find((name) => name === tool);
  const line = first.length > LONGEST_LINE ? `${first.slice(0, LONGEST_LINE - 1)}…` : first;
  return [known ? t(known) : tool, dateText(finished), line].join(" · ");
}

interface Props {
  reports: PastReport[];
  shown?: number;
  onPick(serial: number): void;
}

export function PastReports({ reports, shown, onPick }: Props) {
  const isListed = reports.some(({ serial }) => serial === shown);
  return (
    <select
      class={studio.input}
      aria-label={t("past")}
      value={isListed ? shown : ""}
      onChange={(event) => onPick(Number(event.currentTarget.value))}
    >
      {!isListed && (
        <option value="" disabled>
          {t("past")}
        </option>
      )}
      {reports.map((report) => (
        <option key={report.serial} value={report.serial}>
          {titleOf(report)}
        </option>
      ))}
    </select>
  );
}
