// The panel that ends a match: its verdict, with a jingle, above whatever the game has to add.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Room } from "../net/room";
import controls from "../shell/controls.module.css";
import { saveReplay } from "../shell/files";
import { GLYPHS, Icon, IconButton } from "../shell/Icon";
import layout from "../shell/layout.module.css";
import { hasReplay } from "../shell/matches";
import { href } from "../shell/route";
import { SeatNotes } from "../shell/SeatNotes";
import type { Verdict } from "../shell/seats";
import { t as shell } from "../shell/text";
import { JINGLES } from "../stage/jingles";
import { speaker } from "../stage/speaker";
import styles from "./result.module.css";
import { t } from "./text";

interface Props {
  room: Room;
  verdict: Verdict;
  icon: string;
  /** The buttons that lead to another match. The links to the replay and home come with them. */
  onwards?: ComponentChildren;
  onClose?(): void;
  children: ComponentChildren;
}

export function ResultPanel({ room, verdict: { tone, text }, icon, onwards, onClose, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  useEffect(() => speaker.play(tone === "won" ? JINGLES.won : JINGLES.lost), []);
  return (
    <div class={styles.resultVeil}>
      <section
        class={`${styles.result} ${layout.panel}`}
        data-tone={tone}
        aria-label={text}
        tabIndex={-1}
        ref={panel}
      >
        {onClose && <IconButton icon={GLYPHS.close} label={t("seeField")} onClick={onClose} />}
        <Icon path={icon} />
        <h2>{text}</h2>
        <SeatNotes seats={room.latest.value.seats} mine={room.state.value.mine} />
        {children}
        {onwards && (
          <>
            <div class={`${layout.row} ${styles.onwards}`}>{onwards}</div>
            <Afterwards room={room} />
          </>
        )}
      </section>
    </div>
  );
}

export function Afterwards({ room }: { room: Room }) {
  const { joined } = room;
  return (
    <div class={`${layout.row} ${styles.afterwards}`}>
      {hasReplay(room) && (
        <>
          <a class={controls.link} href={href("replay", joined.room)}>
            {shell("watchAgain")}
          </a>
          <button type="button" class={controls.link} onClick={() => saveReplay(joined.game, joined.room)}>
            {shell("saveReplay")}
          </button>
        </>
      )}
      <a class={controls.link} href={href()}>
        {shell("home")}
      </a>
    </div>
  );
}
