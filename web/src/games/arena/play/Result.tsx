// The end of a match: the rounds won, and everyone's figures.
import skull from "icon:broken-skull";
import trophy from "icon:trophy-cup";
import { Afterwards, ResultPanel } from "../../../combat/ResultPanel";
import type { Room } from "../../../net/room";
import type { Ranking } from "../../../net/wire";
import { onControl, useKeys } from "../../../shell/keys";
import { playAgain, rematchOf, startMatch } from "../../../shell/matches";
import { PlayAgain } from "../../../shell/PlayAgain";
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

interface Props {
  room: Room;
  show: Show;
  result: Ranking;
  onClose(): void;
}

export function Result({ room, show, result, onClose }: Props) {
  const { map } = show.view.value;
  const { shared } = room.state.value;
  const verdict = verdictOf(room, show, result);

  // Alone, there is no need of the room's countdown before picking a hero.
  const again = () => (shared ? playAgain(room) : startMatch(rematchOf(room)));
  useKeys((key, event) => {
    const wanted = key === "Enter" && !onControl(event) && show.own !== null;
    if (wanted) void again();
    return wanted;
  });
  return (
    <ResultPanel
      room={room}
      verdict={verdict}
      icon={verdict.tone === "lost" ? skull : trophy}
      onClose={onClose}
    >
      <p class="muted">
        <b>{show.tally.join(" – ")}</b> · {show.catalog.map(map).name}
      </p>
      <Scoreboard show={show} />
      <div class="row onwards">
        {shared ? (
          <PlayAgain room={room} />
        ) : (
          <button type="button" class="button primary" onClick={again}>
            {shell("playAgain")}
          </button>
        )}
      </div>
      <Afterwards room={room} />
    </ResultPanel>
  );
}
