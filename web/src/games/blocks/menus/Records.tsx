// High scores and achievements.
import { dateText } from "../../../shell/dates";
import prose from "../../../shell/prose.module.css";
import { clockText } from "../../../shell/TimedControls";
import type { Catalog } from "../catalog";
import { Described } from "../Described";
import { t } from "../text";
import type { HighScore, ScoresView } from "../wire";
import styles from "./menus.module.css";

export function HighScores({ scores, brief }: { scores: HighScore[]; brief?: boolean }) {
  if (scores.length === 0) return <p class={prose.muted}>{t("noScores")}</p>;
  return (
    <table class={styles.table} aria-label={t("highScores")}>
      <thead>
        <tr>
          <td />
          {(["score", "lines", "level", "time"] as const).map((name) => (
            <th key={name}>{t(name)}</th>
          ))}
          {!brief && <th>{t("bestCombo")}</th>}
          {!brief && <th>{t("when")}</th>}
        </tr>
      </thead>
      <tbody>
        {scores.map((each, at) => (
          <tr key={at} data-own={at === 0}>
            <th>{at + 1}</th>
            <td>{each.score.toLocaleString()}</td>
            <td>{each.lines}</td>
            <td>{each.level}</td>
            <td>
              {clockText(each.seconds)}
              {each.resigned && <small class={prose.muted}> {t("out.resigned")}</small>}
            </td>
            {!brief && <td>{each.best_combo}</td>}
            {!brief && <td>{dateText(each.finished)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Achievements({ catalog, earned }: { catalog: Catalog; earned: ScoresView["achievements"] }) {
  return (
    <>
      {catalog.entries.achievements.map((face) => {
        const when = earned[face.id];
        return (
          <div key={face.id} class={styles.award} data-earned={when !== undefined}>
            <Described
              face={face}
              catalog={catalog}
              aside={when === undefined ? t("unearned") : `✓ ${dateText(when)}`}
            />
          </div>
        );
      })}
    </>
  );
}
