// Giving up a match: the question that every game asks first, and the top bar's button for it.
import flag from "icon:flying-flag";
import { useState } from "preact/hooks";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import type { RoomState } from "../net/wire";
import controls from "./controls.module.css";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";
import layout from "./layout.module.css";
import { report } from "./Notices";
import styles from "./overlays.module.css";
import { seatNames } from "./seats";
import { t } from "./text";
import topBar from "./top-bar.module.css";

/** The seats at this screen that haven't resigned. */
export const unresigned = ({ mine, places }: RoomState): number[] =>
  mine.filter((seat) => !places[seat]?.resigned);

/** What the resignation of `seat` would do to the match. */
export function consequence({ places }: RoomState, seat: number): string {
  const side = places[seat]?.side;
  const others = places.filter(({ resigned }, at) => at !== seat && !resigned);
  if (others.some((other) => other.side === side && !other.bot)) return t("resign.team");
  const rivals = new Set(others.map((other) => other.side).filter((other) => other !== side));
  return t(rivals.size > 1 ? "resign.out" : "resign.ends");
}

interface QuestionProps {
  title: string;
  warning: string;
  answers: [label: string, act: () => void][];
  onClose(): void;
}

/** The focus starts on playing on, so that a stray key gives up nothing. */
export function GiveUp({ title, warning, answers, onClose }: QuestionProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class={`${layout.row} ${styles.answers}`}>
        <button type="button" class={controls.primary} autofocus onClick={onClose}>
          {t("playOn")}
        </button>
        {answers.map(([label, act]) => (
          <button key={label} type="button" class={controls.button} onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export interface Wording {
  label: string;
  warning: string;
}

interface Props {
  room: Room;
  /** For a match in which giving up isn't a defeat. */
  wording?: Wording;
  onClose(resigned: boolean): void;
}

export function ResignDialog({ room, wording, onClose }: Props) {
  const state = useStore(room.state);
  const names = seatNames(state.places, []);
  const several = state.mine.length > 1;
  const label = (seat: number) =>
    several ? t("resigns", { name: names[seat] ?? "" }) : (wording?.label ?? t("resign"));
  const resign = (seat: number) => {
    room.resign(seat).catch(report);
    onClose(true);
  };
  return (
    <GiveUp
      title={t(several ? "whoResigns" : "resignTitle")}
      warning={several ? t("resign.either") : (wording?.warning ?? consequence(state, state.mine[0] ?? 0))}
      answers={unresigned(state).map((seat) => [label(seat), () => resign(seat)])}
      onClose={() => onClose(false)}
    />
  );
}

/** While a real-time match is in play, Resign is in its pause menu instead. */
export function ResignButton({ room }: { room: Room }) {
  const [asking, setAsking] = useState(false);
  const latest = useStore(room.latest);
  const feed = useStore(room.feed);
  // A real-time match has no turns to play back, so its feed stands still.
  const shown = room.joined.tick_rate ? latest : feed.shown;
  if (!room.joined.mine.some((seat) => !shown.seats[seat]?.resigned) || shown.result) return null;
  return (
    <span class={topBar.resign}>
      <IconButton icon={flag} label={t("resign")} onClick={() => setAsking(true)} />
      {asking && <ResignDialog room={room} onClose={() => setAsking(false)} />}
    </span>
  );
}
