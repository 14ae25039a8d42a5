// What every shared match has over it: chat, news of its people, the turn timer and the call to a rematch.
import bubble from "icon:chat-bubble";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import type { RoomState } from "../net/wire";
import controls from "../shell/controls.module.css";
import { GLYPHS, Icon, IconButton } from "../shell/Icon";
import layout from "../shell/layout.module.css";
import { playAgain } from "../shell/matches";
import { t as shell } from "../shell/text";
import { Chat, isOwn, Said } from "./Chat";
import styles from "./company.module.css";
import { Invitation } from "./Invitation";
import { challengers, newsOf } from "./news";
import { People } from "./People";
import rooms from "./rooms.module.css";
import { Toasts, useToasts } from "./Toasts";
import { TurnTimer } from "./TurnTimer";
import { t } from "./text";

const lastSaid = (room: Room): number => room.chat.value.at(-1)?.number ?? -1;

function Challenge({ room, offered }: { room: Room; offered: RoomState }) {
  const names = challengers(offered, room.state.value);
  return (
    <p class={styles.challenge} role="status">
      <span>{names[0] ? t("wantsRematch", { name: names[0] }) : t("rematchOpen")}</span>
      <button type="button" class={controls.primary} onClick={() => playAgain(room)}>
        {room.state.value.mine.length > 0 ? t("accept") : shell("watch")}
      </button>
    </p>
  );
}

export function Company({ room }: { room: Room }) {
  const state = useStore(room.state);
  const lines = useStore(room.chat);
  const [open, setOpen] = useState(false);
  const [toasts, toast] = useToasts(room, newsOf);
  const [offered, setOffered] = useState(state.next ? state : null);
  const read = useRef(lastSaid(room));
  if (open) read.current = lastSaid(room);
  const unread = lines.filter((line) => line.number > read.current && !isOwn(line, state)).length;

  useLayoutEffect(() => {
    let { next } = room.state.value;
    return room.state.watch(() => {
      if (room.state.value.next !== next) setOffered(room.state.value);
      next = room.state.value.next;
    });
  }, []);
  useLayoutEffect(() => {
    const line = lines.at(-1);
    if (line && unread > 0 && !isOwn(line, state)) toast(<Said line={line} places={state.places} />);
  }, [lastSaid(room)]);

  // The focus goes back to the game, where Space and Enter would otherwise press the chat button.
  const close = () => {
    setOpen(false);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  const keepKeys = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
  };
  const absent = !state.over && state.places.some(({ away, resigned }) => away && !resigned);

  return (
    <aside class={styles.company} aria-label={t("chat")} onKeyDown={open ? keepKeys : undefined}>
      <TurnTimer room={room} onExpiry={() => toast(t("timeUp"))} />
      {offered && <Challenge room={room} offered={offered} />}
      <Toasts toasts={toasts} hidden={open} />
      {open && (
        <section class={`${layout.panel} ${rooms.talk}`} tabIndex={-1}>
          <header>
            <h2>{t("room", { code: state.room })}</h2>
            <IconButton icon={GLYPHS.close} label={shell("close")} onClick={close} />
          </header>
          <People state={state} realTime={room.joined.tick_rate > 0} />
          <details class={rooms.watchLink}>
            <summary>{t("letWatch")}</summary>
            <Invitation code={state.room} />
          </details>
          <Chat room={room} focused />
        </section>
      )}
      <button
        type="button"
        class={styles.chatButton}
        aria-label={unread ? t("chatUnread", { count: unread }) : t("chat")}
        aria-expanded={open}
        onClick={open ? close : () => setOpen(true)}
      >
        <Icon path={bubble} />
        {unread > 0 ? <b>{unread}</b> : absent && <b class={styles.absent}>!</b>}
      </button>
    </aside>
  );
}
