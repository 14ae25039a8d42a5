import wreck from "icon:sinking-ship";
import { useEffect } from "preact/hooks";
import { BattleResult } from "../../../combat/BattleResult";
import { amount } from "../../../combat/figures";
import { api } from "../../../net/http";
import type { Room } from "../../../net/room";
import type { Ranking } from "../../../net/wire";
import controls from "../../../shell/controls.module.css";
import { useLoad } from "../../../shell/Loading";
import { hasReplay, startMatch } from "../../../shell/matches";
import { PlayAgain } from "../../../shell/PlayAgain";
import { botName, verdict } from "../../../shell/seats";
import { challengeAfter, noteVictory, requestFor } from "../ladder";
import { modeTitle } from "../modes";
import { t } from "../text";
import type { ShipsEvent, ShipsView } from "../wire";
import type { Cast } from "./log";
import { type Tally, tally } from "./tally";

function Facts({ room, view, cast }: { room: Room; view: ShipsView; cast: Cast }) {
  const { value: tallies } = useLoad(async () => {
    if (!hasReplay(room)) return null;
    const events = (await api.screening(room.joined.room)).steps.flatMap(
      ({ events }) => events as ShipsEvent[],
    );
    return [0, 1].map((side) => tally(events, view.ships, side));
  }, []);
  const row = (label: string, cell: (side: number) => string) => (
    <tr>
      <td>{cell(0)}</td>
      <th scope="row">{label}</th>
      <td>{cell(1)}</td>
    </tr>
  );
  const fact = (write: (facts: Tally) => string) => (side: number) =>
    tallies?.[side] ? write(tallies[side]) : "–";
  const afloat = (side: number) => {
    const fleet = view.ships.filter((ship) => ship.side === side);
    return `${fleet.filter(({ alive }) => alive).length} / ${fleet.length}`;
  };
  return (
    <table>
      <thead>
        <tr>
          <th scope="col" data-side={0}>
            {cast.sides[0]}
          </th>
          <td />
          <th scope="col" data-side={1}>
            {cast.sides[1]}
          </th>
        </tr>
      </thead>
      <tbody>{row(t("fact.afloat"), afloat)}</tbody>
      <tbody hidden={tallies === null}>
        {row(
          t("fact.dealt"),
          fact(({ dealt }) => amount(dealt)),
        )}
        {row(
          t("fact.healed"),
          fact(({ healed }) => amount(healed)),
        )}
        {row(
          t("fact.hardest"),
          fact(({ hardest }) => amount(hardest)),
        )}
        {row(
          t("fact.best"),
          fact(({ best }) => (best === null ? "–" : cast.name(best))),
        )}
      </tbody>
    </table>
  );
}

interface Props {
  room: Room;
  result: Ranking;
  cast: Cast;
  onClose(): void;
}

export function Result({ room, result, cast, onClose }: Props) {
  const { mine, pack_name: pack } = room.joined;
  const { seats } = room.feed.value.shown;
  const view = room.feed.value.shown.view as ShipsView;
  const won = verdict(result, seats, mine).tone === "won";
  const bot = mine.length === 1 && !room.state.value.shared ? seats.find((seat) => seat.bot)?.bot : null;
  const next = bot && challengeAfter(view.mode, bot, won);
  const sailed = view.ships.length > 0;
  const onwards = !!next && won;
  useEffect(() => {
    if (onwards) noteVictory();
  }, []);

  const buttons = (
    <>
      <PlayAgain room={room} primary={!onwards} />
      {next && (
        <button
          type="button"
          class={onwards ? controls.primary : controls.button}
          onClick={() => startMatch({ ...requestFor(next), pack })}
        >
          {t("nextChallenge", { mode: modeTitle(next.mode), bot: botName(next.bot) })}
        </button>
      )}
    </>
  );
  return (
    <BattleResult
      {...{ room, result, onClose }}
      defeatIcon={wreck}
      summary={t(sailed ? "endedIn" : "endedInShop", { mode: modeTitle(view.mode), round: view.round })}
      onwards={buttons}
    >
      {sailed && <Facts room={room} view={view} cast={cast} />}
    </BattleResult>
  );
}
