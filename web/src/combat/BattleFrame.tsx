// The screen of a battle between two sides, played or replayed. A game draws the sides and the dock.
import type { ComponentChildren, Ref } from "preact";
import { useState } from "preact/hooks";
import type { Feed, Frame } from "../net/feed";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { useKeys } from "../shell/keys";
import type { Writing } from "../shell/LogLines";
import { ResignButton } from "../shell/Resign";
import { tip } from "../shell/Tooltip";
import { SpeedButton, TopBar } from "../shell/TopBar";
import { EffectsCanvas } from "../stage/EffectsCanvas";
import styles from "./battle.module.css";
import type { Cast } from "./catalog";
import { CodexButton } from "./codex";
import type { Commons, Members } from "./commons";
import { LogPanel, LogToggle } from "./LogPanel";
import { SharedMarks } from "./SharedMarks";

/** What a game's battle screen is given, whether it is live or a replay. */
export interface BattleProps<F extends Frame, C> {
  feed: Feed<F>;
  /** A replay has none. */
  room?: Room;
  cast: C;
  /** The side drawn at the bottom. */
  near: number;
  /** The dock, and whatever covers the battle. */
  children: ComponentChildren;
}

interface Props<F extends Frame, E, C> extends BattleProps<F, C> {
  game: string;
  class?: string;
  /** How many of the match's events came before those in `playback`. */
  unlogged?: number;
  /** From `usePlayback`. */
  playback: { field: Ref<HTMLElement>; canvas: Ref<HTMLCanvasElement>; events: E[]; commons: Commons };
  units: Members;
  writeLog: Writing<E, C>["write"];
  title: ComponentChildren;
  /** The title's tooltip. */
  about(): ComponentChildren;
  codex: ComponentChildren;
  /** Comes between the top bar and the field. */
  above?: ComponentChildren;
  side(side: number): ComponentChildren;
  /** The strip between the sides. */
  strait: ComponentChildren;
  /** Drawn over both sides. */
  overlay?: ComponentChildren;
  fieldClass?: string;
  crowded?: boolean;
}

export function BattleFrame<F extends Frame, E, C extends Cast>(props: Props<F, E, C>) {
  const { feed, room, cast, near, playback, side } = props;
  const { playing } = useStore(feed);
  const [logOpen, setLogOpen] = useState(false);
  useKeys((key) => {
    if (key !== "s" || !playing) return false;
    feed.finish(playing);
    return true;
  });
  const marks = (side: number | null) => (
    <SharedMarks
      side={side}
      name={cast.sides[side ?? -1]}
      commons={playback.commons}
      units={props.units}
      catalog={cast.catalog}
    />
  );
  return (
    <div
      class={`${styles.battle} ${props.class ?? ""}`}
      data-game={props.game}
      data-near={near}
      data-playing={!!playing}
      data-update={room?.feed.value.shown.number}
    >
      <TopBar title={<span ref={tip(props.about)}>{props.title}</span>}>
        {room && <ResignButton room={room} />}
        <SpeedButton />
        <LogToggle open={logOpen} onChange={setLogOpen} />
        <CodexButton>{props.codex}</CodexButton>
      </TopBar>
      {props.above}
      <main
        class={`${styles.field} ${props.fieldClass ?? ""}`}
        ref={playback.field}
        data-crowded={props.crowded}
      >
        {side(1 - near)}
        <div class={styles.strait}>
          {props.strait}
          <div class={styles.commons}>
            {marks(1 - near)}
            {marks(null)}
            {marks(near)}
          </div>
        </div>
        {side(near)}
        {props.overlay}
      </main>
      <LogPanel
        events={playback.events}
        cast={cast}
        write={props.writeLog}
        open={logOpen}
        ahead={-(props.unlogged ?? 0)}
      />
      {props.children}
      <EffectsCanvas canvas={playback.canvas} />
    </div>
  );
}
