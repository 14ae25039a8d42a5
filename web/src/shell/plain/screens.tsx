// Screens for a game that has none of its own, built from its view, its choices and its events.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Feed, Frame } from "../../net/feed";
import type { Room } from "../../net/room";
import { useStore } from "../../net/store";
import type { WireCommand } from "../../net/wire";
import controlsStyles from "../controls.module.css";
import { saveReplay } from "../files";
import type { Screens } from "../games";
import { LogLines } from "../LogLines";
import layout from "../layout.module.css";
import { hasReplay } from "../matches";
import { report } from "../Notices";
import { PlayAgain } from "../PlayAgain";
import { ResignButton } from "../Resign";
import { href } from "../route";
import { SeatNotes } from "../SeatNotes";
import { seatNames, verdict, waitingFor } from "../seats";
import { TopBar } from "../TopBar";
import { t } from "../text";
import { usePacing } from "../turns";
import { Data, inline } from "./Data";
import { loadModule, OwnScreen, type ScreenModule } from "./OwnScreen";
import styles from "./plain.module.css";

const writeLog = (events: unknown[], first: number) =>
  events.slice(first).map((event, index) => ({ at: first + index, text: inline(event) }));

function Table<F extends Frame>({
  game,
  feed,
  own,
  room,
  children,
}: {
  game: string;
  feed: Feed<F>;
  own?: ScreenModule;
  room?: Room;
  children?: ComponentChildren;
}) {
  const { shown, playing, history } = useStore(feed);
  // A game's own screen that throws gives way to the plain one.
  const [broken, setBroken] = useState(false);
  const drawn = own && !broken;
  useEffect(() => {
    if (playing && !drawn) feed.finish(playing);
  }, [playing, drawn]);
  return (
    <div class={layout.page}>
      <TopBar title={<h1>{game}</h1>}>{room && <ResignButton room={room} />}</TopBar>
      <main class={styles.plain} data-update={room?.feed.value.shown.number}>
        <section class={layout.panel}>
          {drawn ? (
            <OwnScreen module={own} feed={feed} room={room} onBroken={() => setBroken(true)} />
          ) : (
            <>
              <h2>{t("position")}</h2>
              <Data value={shown.view} />
            </>
          )}
        </section>
        <section class={layout.panel}>{room ? <Moves room={room} buttons={!drawn} /> : children}</section>
        <section class={layout.panel}>
          <h2>{t("log")}</h2>
          <LogLines events={history} cast={null} write={writeLog} />
        </section>
      </main>
    </div>
  );
}

function Moves({ room, buttons }: { room: Room; buttons: boolean }) {
  const { shown, playing } = useStore(room.feed);
  const [answered, setAnswered] = useState(-1);
  usePacing(room);
  const { game, mine } = room.joined;
  const { result, seats, seat, choices, number } = shown;

  if (result) {
    return (
      <>
        <h2>{verdict(result, seats, mine).text}</h2>
        <SeatNotes seats={seats} mine={mine} />
        <div class={layout.row}>
          <PlayAgain room={room} />
          {hasReplay(room) && (
            <>
              <a class={controlsStyles.button} href={href("replay", shown.room)}>
                {t("watchAgain")}
              </a>
              <button
                type="button"
                class={controlsStyles.button}
                onClick={() => saveReplay(game, shown.room)}
              >
                {t("saveReplay")}
              </button>
            </>
          )}
        </div>
      </>
    );
  }
  if (seat === null || choices.length === 0)
    return (
      <>
        <h2>{waitingFor(shown, mine)}</h2>
        <SeatNotes seats={seats} mine={mine} />
      </>
    );

  const send = (command: WireCommand) => {
    setAnswered(number);
    room.command(seat, [command]).catch((error) => {
      setAnswered(-1);
      report(error);
    });
  };
  return (
    <>
      <h2>{mine.length > 1 ? t("turnOf", { name: seatNames(seats, mine)[seat] ?? "" }) : t("yourTurn")}</h2>
      {buttons && (
        <div class={layout.row} data-moves>
          {choices.map((command, index) => (
            <button
              key={index}
              type="button"
              class={controlsStyles.button}
              disabled={!!playing || answered === number}
              onClick={() => send(command)}
            >
              {[command.verb, ...(command.args ?? [])].join(" ")}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export async function screensFor(game: string, hasOwn: boolean): Promise<Screens> {
  const own = hasOwn ? await loadModule(game) : undefined;
  return {
    Match: ({ room }) => <Table game={game} feed={room.openLog()} own={own} room={room} />,
    Replay: ({ reel, controls }) => (
      <Table game={game} feed={reel.feed} own={own}>
        {controls}
      </Table>
    ),
  };
}
