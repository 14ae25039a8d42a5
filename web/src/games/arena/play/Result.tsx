import { LiveResult, type ResultProps } from "../../../live/LiveResult";
import type { Room } from "../../../net/room";
import type { Ranking } from "../../../net/wire";
import controls from "../../../shell/controls.module.css";
import { playAgain, rematchOf, startMatch } from "../../../shell/matches";
import { PlayAgain } from "../../../shell/PlayAgain";
import prose from "../../../shell/prose.module.css";
import { type Verdict, verdict as verdictFor } from "../../../shell/seats";
import { t as shell } from "../../../shell/text";
import type { Show } from "../field/show";
import { Scoreboard } from "../hud/Scoreboard";
import { t } from "../text";

function verdictOf(room: Room, show: Show, result: Ranking): Verdict {
  const { practice, scores } = show.view.value;
  if (practice) return { tone: "drawn", text: shell("done") };
  if (show.own === null && result.winner !== null)
    return { tone: "won", text: t(`wins.${show.team(result.winner)}`) };
  const sideOf = (seat: number) => scores[seat]?.side ?? 0;
  return verdictFor(result, room.latest.value.seats, room.state.value.mine, true, sideOf);
}

export function Result({ room, show, result, onClose }: ResultProps<Show>) {
  const { map } = show.view.value;
  const { shared } = room.state.value;
  const verdict = verdictOf(room, show, result);

  // Alone, there is no need of the room's countdown before picking a hero.
  const again = () => (shared ? playAgain(room) : startMatch(rematchOf(room)));
  const onwards = shared ? (
    <PlayAgain room={room} />
  ) : (
    <button type="button" class={controls.primary} onClick={again}>
      {shell("playAgain")}
    </button>
  );
  return (
    <LiveResult {...{ room, verdict, onwards, onClose }} good={verdict.tone !== "lost"} onAgain={again}>
      <p class={prose.muted}>
        <b>{show.tally.join(" – ")}</b> · {show.catalog.map(map).name}
      </p>
      <Scoreboard show={show} />
    </LiveResult>
  );
}
