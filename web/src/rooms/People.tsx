// Who is in a room.
import crown from "icon:crown";
import eye from "icon:spyglass";
import robot from "icon:vintage-robot";
import type { Place, RoomState } from "../net/wire";
import { Icon } from "../shell/Icon";
import prose from "../shell/prose.module.css";
import { seatNames } from "../shell/seats";
import { t as shell } from "../shell/text";
import styles from "./rooms.module.css";
import { t } from "./text";

const COLORS = ["#5fdcd2", "#ff9a76", "#b79cff", "#ffd166", "#8be28b", "#ff8fc7", "#7fb8ff", "#d9e36b"];

export const seatColor = (place?: Place): string | undefined => place && COLORS[place.side % COLORS.length];

export function Avatar({ place }: { place: Place }) {
  return (
    <span
      class={styles.avatar}
      aria-hidden="true"
      data-away={place.away}
      style={{ "--tint": seatColor(place) }}
    >
      {place.bot || place.stand_in ? <Icon path={robot} /> : ([...place.name][0]?.toUpperCase() ?? "?")}
    </span>
  );
}

export function Watchers({ state: { watchers } }: { state: RoomState }) {
  if (watchers.length === 0) return null;
  return (
    <p class={`${styles.watchers} ${prose.muted}`}>
      <Icon path={eye} />
      {t("watchers", { names: watchers.map((name) => name || t("guest")).join(shell("comma")) })}
    </p>
  );
}

export function People({ state, realTime }: { state: RoomState; realTime: boolean }) {
  const names = seatNames(state.places, state.mine, realTime);
  return (
    <>
      <ul class={styles.people}>
        {state.places.map((place, seat) => (
          <li key={seat}>
            <Avatar place={place} />
            <bdi>{names[seat]}</bdi>
            {place.host && (
              <span role="img" aria-label={t("host")} class={prose.won}>
                <Icon path={crown} />
              </span>
            )}
            {place.resigned ? (
              <small class={prose.lost}>{shell("resigned")}</small>
            ) : (
              place.away && <small class={prose.lost}>{t(place.stand_in ? "botPlaying" : "away")}</small>
            )}
          </li>
        ))}
      </ul>
      <Watchers state={state} />
    </>
  );
}
