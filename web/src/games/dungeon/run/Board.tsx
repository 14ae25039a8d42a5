// The area: nine cards that flip as they are revealed, and the hero's token.
import { percent } from "../../../combat/figures";
import { GLYPHS, Icon } from "../../../shell/Icon";
import type { EventEntry } from "../wire";
import board from "./board.module.css";
import { Dossier } from "./Dossier";
import { pressRoom } from "./intents";
import { Art, Sum, tipOn } from "./parts";
import styles from "./room-card.module.css";
import { bearingOf, EXIT, invitesPeek, isEngaged, isPeeking, placeOf, ROOMS } from "./rooms";
import run from "./run.module.css";
import { eventAt, useTable } from "./table";

/** A room is read beside the board, or in a tooltip if that panel is taken or there is no space for it. */
const isNarrow = () => matchMedia("(max-width: 900px)").matches;

/** The one or two numbers that a choice of way turns on. */
function Gist({ event, at }: { event: EventEntry; at: number }) {
  const { catalog, moment } = useTable();
  const [first] = event.enemies;
  const values = first && catalog.enemy(first).floors[moment.floor - 1];
  const passing = moment.forecasts.find((forecast) => forecast.at === at)?.odds.passing ?? null;
  if (!values) return passing === null ? null : <>✓ {percent(passing)}</>;
  return (
    <>
      <Sum of="hp">{values.hp}</Sum>
      <span class={run.runSum}>
        <Art face={catalog.prop("attack")} />
        {values.damage}
      </span>
    </>
  );
}

function RoomCard({ at, onPoint }: { at: number; onPoint(at: number | null): void }) {
  const table = useTable();
  const { catalog, t, moment, hand } = table;
  const room = moment.rooms.find((each) => each.at === at);
  const event = eventAt(table, at);
  const floor = catalog.floor(moment.floor);
  const guarded = moment.area === floor.areas;
  const shown = event ?? (at === EXIT && !guarded ? catalog.mark("exit") : null);
  const back = at === EXIT ? catalog.type("event_boss") : catalog.mark("hidden");
  const type = event && catalog.type(event.type);
  const bearing = bearingOf(at, moment.at);
  const done = room?.state === "cleared" || room?.state === "evaded" ? room.state : null;
  const peeking = isPeeking(table);
  const way = !peeking && !hand.busy && hand.can("move", bearing) ? (bearing as "right" | "down") : null;
  const invitation = peeking && invitesPeek(table, at) ? "peek" : way;
  const state =
    invitation ?? (bearing === "here" ? "here" : (done ?? (bearing === "behind" ? "lost" : null)));
  const tipped = shown && bearing !== "here" && (isNarrow() || isEngaged(table));
  const { column, row } = placeOf(at);
  return (
    <button
      type="button"
      class={board.roomCard}
      data-room={at}
      data-up={!!shown && !moment.dealing}
      data-state={state}
      data-done={done}
      aria-label={shown ? undefined : back.name}
      aria-description={state ? t(`room.${state}`) : undefined}
      style={{
        "--tint": (shown ?? back).color,
        "--type": type?.color,
        "--at": at,
        "--column": column,
        "--row": row,
      }}
      onClick={() => {
        onPoint(null);
        pressRoom(table, at);
      }}
      onPointerMove={() => onPoint(at)}
      onPointerLeave={() => onPoint(null)}
      onFocus={() => onPoint(at)}
      onBlur={() => onPoint(null)}
    >
      <span class={styles.roomLeaf}>
        <span class={styles.roomBack}>
          <Art face={at === EXIT && !guarded ? catalog.mark("exit") : back} />
        </span>
        {shown && (
          <span class={styles.roomFront}>
            <span class={styles.roomType}>
              {type && <Art face={type} />}
              {type?.name}
            </span>
            <span class={styles.roomArt}>
              <Art face={shown} />
            </span>
            <strong>{shown.name}</strong>
            <span class={styles.roomGist}>
              {done
                ? `${done === "cleared" ? "✓" : "↷"} ${t(`room.${done}`)}`
                : event && <Gist event={event} at={at} />}
            </span>
          </span>
        )}
      </span>
      {tipped && <span class={styles.roomCover} ref={tipOn(table, () => <Dossier at={at} />)} />}
      {way && (
        <span class={board.roomArrow}>
          <Icon path={GLYPHS.play} />
        </span>
      )}
    </button>
  );
}

export function Board({ onPoint }: { onPoint(at: number | null): void }) {
  const { catalog, moment } = useTable();
  const character = catalog.character(moment.hero.character);
  const { column, row } = placeOf(moment.at);
  return (
    <div class={board.roomBoard} key={`${moment.floor} ${moment.area}`} data-dealing={moment.dealing}>
      {ROOMS.map((at) => (
        <RoomCard key={at} at={at} onPoint={onPoint} />
      ))}
      <span class={board.roomToken} style={{ "--column": column, "--row": row, "--tint": character.color }}>
        <span>
          <Art face={character} />
        </span>
      </span>
    </div>
  );
}
