import { LiveResult, type ResultProps } from "../../../live/LiveResult";
import { api } from "../../../net/http";
import { useLoad } from "../../../shell/Loading";
import { playAgain } from "../../../shell/matches";
import { PlayAgain } from "../../../shell/PlayAgain";
import prose from "../../../shell/prose.module.css";
import { type Verdict, verdict } from "../../../shell/seats";
import { clockText } from "../../../shell/TimedControls";
import { t as cover } from "../cover-text";
import { Described } from "../Described";
import type { Show } from "../field/show";
import styles from "../menus/menus.module.css";
import { GAME } from "../modes";
import { t } from "../text";
import type { BoardView, ScoresView } from "../wire";

export function Result({ room, show, result, onClose }: ResultProps<Show>) {
  const { boards, preset, tick } = show.view.value;
  const { own, names, catalog } = show;
  const { mine, pack_name } = room.state.value;
  const board = own === null ? undefined : boards[own];
  const alone = boards.length === 1;
  const best = useLoad(async () => {
    const career = alone && board ? await api.career(GAME, pack_name) : null;
    return (
      (career?.view as ScoresView | undefined)?.scores.find((each) => each.preset === preset)?.score ?? 0
    );
  }, []);
  if (best.value === undefined && !best.error) return null;

  const isBest = !!board?.score && board.score === best.value;
  const solo: Verdict = isBest
    ? { tone: "won", text: t("newBest") }
    : { tone: "drawn", text: cover("gameOver") };
  const outcome = alone ? solo : verdict(result, room.latest.value.seats, mine, true);
  const rate = room.joined.tick_rate;
  const pace = (each: BoardView) => ((each.pieces * rate) / Math.max(each.tick, rate)).toFixed(2);
  const ranked = [...boards.entries()].sort(([, a], [, b]) => (a.place ?? 0) - (b.place ?? 0));

  return (
    <LiveResult
      {...{ room, onClose }}
      verdict={outcome}
      good={outcome.tone === "won"}
      onAgain={() => playAgain(room)}
      onwards={<PlayAgain room={room} />}
    >
      <p class={prose.muted}>
        {catalog.preset(preset).name} · {clockText(tick / rate)}
        {!isBest && !!best.value && ` · ${t("best", { score: best.value.toLocaleString() })}`}
      </p>
      <table class={styles.table}>
        <thead>
          <tr>
            {!alone && <th class={styles.who}>{t("player")}</th>}
            {(["score", "lines", alone ? "level" : "sent", "bestCombo", "speed"] as const).map((name) => (
              <th key={name}>{t(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map(([seat, each]) => (
            <tr key={seat} data-own={seat === own}>
              {!alone && (
                <td class={styles.who}>
                  <b>{each.place}</b> {names[seat]}
                </td>
              )}
              <td>{each.score.toLocaleString()}</td>
              <td>{each.lines}</td>
              <td>{alone ? each.level : each.sent}</td>
              <td>{each.best_combo}</td>
              <td>{pace(each)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {board?.achievements.map((id) => (
        <Described key={id} face={catalog.achievement(id)} catalog={catalog} />
      ))}
    </LiveResult>
  );
}
