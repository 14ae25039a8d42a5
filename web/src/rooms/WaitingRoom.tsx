// A room before its start: the invitation, the seats, the match's settings and chat.
import eye from "icon:spyglass";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import type { RoomState } from "../net/wire";
import { loadCard } from "../shell/cards";
import controls from "../shell/controls.module.css";
import { GLYPHS, Icon } from "../shell/Icon";
import { Loading, useLoad } from "../shell/Loading";
import layout from "../shell/layout.module.css";
import { report } from "../shell/Notices";
import { href } from "../shell/route";
import { TopBar } from "../shell/TopBar";
import topBar from "../shell/top-bar.module.css";
import { Backdrop } from "../stage/Backdrop";
import { JINGLES } from "../stage/jingles";
import { speaker } from "../stage/speaker";
import { Chat, isOwn, Said } from "./Chat";
import { Invitation } from "./Invitation";
import { waitingNewsOf } from "./news";
import { Watchers } from "./People";
import { RoomSettings } from "./RoomSettings";
import { holdUp } from "./readiness";
import rooms from "./rooms.module.css";
import { type Ask, Seats } from "./Seats";
import { Toasts, useToasts } from "./Toasts";
import { t } from "./text";
import styles from "./waiting.module.css";

/** The pixels of the chat that must be on screen for a line in it to be seen. */
const CHAT_GLIMPSE = 160;

function Launch({ state, ask }: { state: RoomState; ask: Ask }) {
  const own = state.places[state.mine[0] ?? -1];
  const reason = holdUp(state);
  const status = reason ?? t(state.host ? "allReady" : "hostStarts");
  return (
    <footer class={styles.roomLaunch}>
      <p role="status">{own ? status : t("youWatch", { status })}</p>
      <div class={layout.row}>
        {own && (
          <button type="button" class={controls.button} onClick={() => ask("sit")}>
            <Icon path={eye} />
            {t("getUp")}
          </button>
        )}
        {state.host && (
          <button
            type="button"
            class={`${controls.primary} ${controls.large}`}
            disabled={!!reason}
            onClick={() => ask("start")}
          >
            <Icon path={GLYPHS.play} />
            {t("start")}
          </button>
        )}
        {own && !state.host && (
          <button
            type="button"
            class={
              own.ready ? `${controls.button} ${controls.large}` : `${controls.primary} ${controls.large}`
            }
            onClick={() => ask("ready", { ready: !own.ready })}
          >
            {t(own.ready ? "unready" : "imReady")}
          </button>
        )}
      </div>
    </footer>
  );
}

export function WaitingRoom({ room }: { room: Room }) {
  const state = useStore(room.state);
  const [, redraw] = useState({});
  const load = useLoad(async () => {
    const card = await loadCard(state.game, state.pack_name);
    return card && { ...card, Editor: await card.cover?.online?.editor?.() };
  }, []);
  const ready = state.places.filter((place) => place.ready).length;
  const taken = state.places.filter((place) => !place.open).length;
  useEffect(() => speaker.play(holdUp(state) ? JINGLES.tick : JINGLES.bell), [ready, taken]);
  const [toasts, toast] = useToasts(room, waitingNewsOf);
  const talk = useRef<HTMLElement>(null);
  // On a small screen the chat is a scroll away.
  useEffect(
    () =>
      room.chat.watch(() => {
        const [line, now] = [room.chat.value.at(-1), room.state.value];
        const hidden = (talk.current?.getBoundingClientRect().top ?? 0) > innerHeight - CHAT_GLIMPSE;
        if (line && hidden && !isOwn(line, now)) toast(<Said line={line} places={now.places} />);
      }),
    [],
  );
  if (!load.value) return <Loading load={load} />;

  const { id, game, cover } = load.value;
  const ask: Ask = (event, payload = {}) =>
    void room.ask(event, payload).catch((error) => {
      report(error);
      // Puts a refused control back as it was.
      redraw({});
    });
  const title = (
    <>
      <h1>{cover?.title() ?? game.name}</h1>
      <span class={topBar.subtitle}>{cover?.describe(state.options, false)}</span>
    </>
  );
  return (
    <div class={layout.page} data-game={game.name} style={{ "--accent": cover?.accent }}>
      {cover && <Backdrop scenery={cover.scenery} />}
      <TopBar title={title}>
        <a class={`${controls.button} ${styles.leaveRoom}`} href={href("friends", id)}>
          {t("leave")}
        </a>
      </TopBar>
      <main class={styles.waitingRoom}>
        <div class={styles.gathering}>
          <header>
            <span class={controls.fieldLabel}>{t("roomCode")}</span>
            <p class={rooms.roomCode}>{state.room}</p>
            <Invitation code={state.room} />
          </header>
          <Seats state={state} game={game} ask={ask} sideName={cover?.online?.sideName} />
          <Launch state={state} ask={ask} />
        </div>
        <RoomSettings room={room} ask={ask} {...load.value} />
        <section ref={talk} class={`${layout.panel} ${rooms.talk}`} aria-label={t("chat")}>
          <h2>{t("chat")}</h2>
          <Watchers state={state} />
          <Chat room={room} />
        </section>
        <Toasts toasts={toasts} />
      </main>
    </div>
  );
}
