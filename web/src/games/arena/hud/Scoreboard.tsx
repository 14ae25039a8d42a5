// Each seat's figures over the match, your side first.
import { useStore } from "../../../net/store";
import type { Show } from "../field/show";
import { Portrait } from "../Portrait";
import { t } from "../text";
import styles from "./hud.module.css";

const COLUMNS = ["kills", "deaths", "damage", "healing"] as const;

export function Scoreboard({ show }: { show: Show }) {
  const { scores } = useStore(show.view);
  const { catalog, names, own, side } = show;
  const seats = [...scores.entries()].sort(
    ([, a], [, b]) => Number(a.side !== side) - Number(b.side !== side),
  );
  return (
    <table class={styles.scores} aria-label={t("scoreboard")}>
      <thead>
        <tr>
          <td class={styles.who} />
          {COLUMNS.map((column) => (
            <th key={column}>{t(column)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map(([seat, score]) => (
          <tr key={seat} data-team={show.team(score.side)} data-own={seat === own}>
            <td class={styles.who}>
              <div>
                <Portrait hero={score.hero} catalog={catalog} />
                <span>
                  {names[seat]}
                  <small>{catalog.hero(score.hero ?? "").name}</small>
                </span>
              </div>
            </td>
            {COLUMNS.map((column) => (
              <td key={column}>{score[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
