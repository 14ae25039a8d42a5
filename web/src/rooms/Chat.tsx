// A room's chat: what has been said, and the field for saying more.
import plane from "icon:paper-plane";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { playerName } from "../net/identity";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import type { ChatLine, Place, RoomState } from "../net/wire";
import controls from "../shell/controls.module.css";
import { Icon } from "../shell/Icon";
import { report } from "../shell/Notices";
import prose from "../shell/prose.module.css";
import { seatColor } from "./People";
import styles from "./rooms.module.css";
import { t } from "./text";

const LONGEST_LINE = 300;

export const isOwn = ({ seat, name }: ChatLine, { mine }: RoomState): boolean =>
  seat === null ? mine.length === 0 && name === playerName() : mine.includes(seat);

export function Said({ line, places }: { line: ChatLine; places: Place[] }) {
  const name = line.name || t("guest");
  return (
    <>
      <bdi class={styles.saidBy} style={{ color: seatColor(places[line.seat ?? -1]) }}>
        {line.seat === null ? t("spectating", { name }) : name}
      </bdi>{" "}
      <bdi>{line.text}</bdi>
    </>
  );
}

export function Chat({ room, focused = false }: { room: Room; focused?: boolean }) {
  const lines = useStore(room.chat);
  const [text, setText] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [lines]);
  useLayoutEffect(() => {
    if (focused) field.current?.focus();
  }, []);
  const send = (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    room.ask("chat", { text }).catch((error) => {
      report(error);
      setText((typed) => typed || text);
    });
  };
  return (
    <>
      <ol class={styles.chatLines} ref={list} aria-live="polite">
        {lines.length === 0 && <li class={`${prose.muted} ${styles.nothing}`}>{t("chatEmpty")}</li>}
        {lines.map((line) => (
          <li key={line.number}>
            <Said line={line} places={room.state.value.places} />
          </li>
        ))}
      </ol>
      <form class={styles.chatForm} onSubmit={send}>
        <input
          ref={field}
          type="text"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_LINE}
          aria-label={t("say")}
          placeholder={t("say")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class={controls.iconButton} aria-label={t("send")}>
          <Icon path={plane} />
        </button>
      </form>
    </>
  );
}
