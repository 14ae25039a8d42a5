// What every live battle does between its turns: it paces the bots, waits for people, and shows its result.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import controls from "../shell/controls.module.css";
import { GLYPHS, Icon } from "../shell/Icon";
import { waitingFor } from "../shell/seats";
import { t as shell } from "../shell/text";
import { usePacing } from "../shell/turns";
import styles from "./battle.module.css";

export function useLiveBattle(room: Room) {
  const { shown, playing } = useStore(room.feed);
  const { mine, paced, host } = room.joined;
  const { paused, toggle } = usePacing(room);
  const [surveying, survey] = useState(false);
  const isRival = (seat: number) => !mine.includes(seat) && !shown.seats[seat]?.bot;
  return {
    shown,
    playing,
    /** The side to draw at the bottom. */
    near: mine.length === 1 ? (mine[0] ?? 0) : 0,
    /** Says which people at other screens the battle is waiting for, if any. */
    awaited: !playing && shown.waiting.some(isRival) ? waitingFor(shown, mine) : null,
    /** Whether this screen asks for each of the bots' turns, and so can pause them. */
    paced: paced && host,
    paused,
    togglePause: toggle,
    skip: () => playing && room.feed.finish(playing),
    /** Whether the result has been put away, to look at the field. */
    surveying,
    survey,
  };
}

export type LiveBattle = ReturnType<typeof useLiveBattle>;

export function Awaited({ battle, side }: { battle: LiveBattle; side?: number }) {
  return (
    <p class={`${styles.banner} ${styles.awaited}`} data-side={side} role="status">
      {battle.awaited}
    </p>
  );
}

interface Props {
  battle: LiveBattle;
  /** The button that skips an animation, while it is offered. */
  skip: false | { label: string; disabled?: boolean };
  /** The label of the button that brings the result back. */
  seeResult: string;
  children?: ComponentChildren;
}

/** What the dock holds while no turn is owed at this screen. */
export function Interlude({ battle, skip, seeResult, children }: Props) {
  const { paused, shown } = battle;
  return (
    <>
      {battle.paced && !shown.result && (
        <button type="button" class={controls.button} onClick={battle.togglePause}>
          <Icon path={paused ? GLYPHS.play : GLYPHS.pause} />
          {shell(paused ? "run" : "pause")}
        </button>
      )}
      {children}
      {skip && !shown.result && (
        <button type="button" class={controls.button} disabled={skip.disabled} onClick={battle.skip}>
          <Icon path={GLYPHS.forward} />
          {skip.label}
          <kbd>S</kbd>
        </button>
      )}
      {battle.surveying && (
        <button type="button" class={controls.primary} onClick={() => battle.survey(false)}>
          {seeResult}
        </button>
      )}
    </>
  );
}
