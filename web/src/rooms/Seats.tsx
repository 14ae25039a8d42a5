// The waiting room's seats, side by side.
import crown from "icon:crown";
import chair from "icon:wooden-chair";
import { Fragment } from "preact";
import type { GameInfo, Place, RoomState } from "../net/wire";
import controls from "../shell/controls.module.css";
import type { Online } from "../shell/games";
import { Icon } from "../shell/Icon";
import { botName, offeredBots, seatNames } from "../shell/seats";
import { Avatar, seatColor } from "./People";
import rooms from "./rooms.module.css";
import styles from "./seats.module.css";
import { t } from "./text";

/** Sends a request to the room, and reports a refusal. */
export type Ask = (event: string, payload?: object) => void;

interface Props {
  state: RoomState;
  game: GameInfo;
  ask: Ask;
}

/** The seats as `configure` takes them: "open" keeps whoever sits there. */
export const wantedSeats = ({ places }: RoomState): string[] => places.map(({ bot }) => bot ?? "open");

function Standing({ place }: { place: Place }) {
  const standing = place.away ? "away" : place.host ? "host" : place.ready ? "ready" : "preparing";
  return (
    <span class={styles.standing} data-standing={standing}>
      {place.host ? <Icon path={crown} /> : standing === "ready" && "✓ "}
      {t(standing)}
    </span>
  );
}

function Seat({ state, game, ask, seat, place }: Props & { seat: number; place: Place }) {
  const realTime = game.tick_rate > 0;
  const name = place.open ? t("openSeat") : seatNames(state.places, state.mine, realTime)[seat];
  const bots = game.bots.filter((bot) => bot === place.bot || offeredBots(game).includes(bot));
  return (
    <li
      class={styles.roomSeat}
      data-open={place.open}
      data-mine={state.mine.includes(seat)}
      style={{ "--tint": seatColor(place) }}
    >
      {place.open ? (
        <span class={rooms.avatar}>
          <Icon path={chair} />
        </span>
      ) : (
        <Avatar key={place.name} place={place} />
      )}
      <strong>{name}</strong>
      {place.open ? (
        <button type="button" class={controls.button} onClick={() => ask("sit", { seat })}>
          {t("sit")}
        </button>
      ) : (
        <Standing place={place} />
      )}
      {state.host && (
        <select
          aria-label={t("seatFor", { number: seat + 1 })}
          value={place.bot ?? "open"}
          onChange={(event) =>
            ask("configure", { seats: wantedSeats(state).with(seat, event.currentTarget.value) })
          }
        >
          <option value="open">{t("person")}</option>
          {bots.map((bot) => (
            <option key={bot} value={bot}>
              {botName(bot, realTime)}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}

export function Seats({ sideName, ...props }: Props & Pick<Online, "sideName">) {
  const { places } = props.state;
  const sides = [...new Set(places.map(({ side }) => side))].sort((a, b) => a - b);
  const teams = sides.length < places.length;
  // When everyone is for themselves, a crowd stands together.
  const groups = teams || sides.length === 2 ? sides : [null];
  return (
    <div class={styles.roomSeats} data-crowd={places.length > 3} data-teams={teams}>
      {groups.map((side, index) => (
        <Fragment key={side}>
          {index > 0 && <b class={styles.versus}>{t("versus")}</b>}
          <section>
            {side !== null && (teams || sideName) && (
              <h2>{sideName?.(side) ?? t("team", { number: index + 1 })}</h2>
            )}
            <ul>
              {places.map(
                (place, seat) =>
                  (side === null || place.side === side) && (
                    <Seat key={seat} seat={seat} place={place} {...props} />
                  ),
              )}
            </ul>
          </section>
        </Fragment>
      ))}
    </div>
  );
}
