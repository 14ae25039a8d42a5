// A live match: joins the room and hands it to the game's screen.
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api } from "../net/http";
import { isDamaged, isUnseated, Refusal } from "../net/refusal";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { DamagedSave } from "./DamagedSave";
import { type Explain, Explaining } from "./explaining";
import type { Screens } from "./games";
import { TopNotice } from "./LinkNotice";
import { Loading, useLoad } from "./Loading";
import layout from "./layout.module.css";
import { keepToken, openMatch } from "./matches";
import { report } from "./Notices";
import styles from "./overlays.module.css";
import { go } from "./route";
import { loadScreens } from "./screens";
import { TopBar } from "./TopBar";
import { t } from "./text";

interface Props {
  id: string;
  open(id: string): Promise<Room>;
  rejoin(): void;
}

function Damaged({ id, rejoin }: Props) {
  const load = useLoad(() => api.save(id), []);
  if (!load.value) return <Loading load={load} />;
  return (
    <div class={layout.page}>
      <TopBar />
      <main class={layout.centred}>
        <DamagedSave save={load.value} onRecovered={rejoin} onCleared={() => go()} />
      </main>
    </div>
  );
}

function Unseated({ error, ...props }: Props & { error: unknown }) {
  return isDamaged(error) ? <Damaged {...props} /> : <Loading load={{ error, reload: props.rejoin }} />;
}

interface Loaded {
  room: Room;
  screens: Screens;
  /** What a shared room puts before and around its match. */
  Shared?: ComponentType<{ room: Room; children: ComponentChildren }>;
}

function Seated({ room, screens, Shared, ...props }: Props & Loaded) {
  const { online, stalled, held, failure } = useStore(room.status);
  const { failure: stopped, unsaved, started, over, mine } = useStore(room.state);
  // Someone who was cut off for too long before the start has lost their seat, and comes in afresh.
  const lapsed = !!Shared && isUnseated(failure);
  useEffect(() => {
    if (lapsed) props.rejoin();
  }, [lapsed]);
  useEffect(() => room.logFailure.watch(() => report(room.logFailure.value)), [room]);
  const explain = useMemo(
    (): Explain => (event, language) =>
      api.explain(room.joined.room, event, language, {
        token: room.joined.token,
        seat: room.feed.value.shown.seat,
      }),
    [room],
  );
  if (stopped?.code === "no_room") return <Loading load={{ error: new Refusal("deleted") }} />;
  if (failure || stopped)
    return <Unseated error={failure ?? new Refusal(stopped?.code ?? "", stopped?.message)} {...props} />;
  const playing = room.joined.tick_rate > 0 && started && !over && mine.length > 0;
  const match = (
    <Explaining.Provider value={explain}>
      <screens.Match room={room} />
    </Explaining.Provider>
  );
  return (
    <>
      {Shared ? <Shared room={room}>{match}</Shared> : match}
      {online && !stalled && unsaved && (
        <div class={`${styles.notice} ${styles.unsaved}`} data-tone="bad" role="status">
          {t("unsaved")}
        </div>
      )}
      {(!online || stalled) && (
        <TopNotice
          key={held}
          tone={held ? "bad" : undefined}
          text={t(held ? "ordersHeld" : playing ? "movesLost" : "reconnecting")}
        />
      )}
    </>
  );
}

function Joining(props: Props) {
  const entering = useMemo(() => props.open(props.id), []);
  // A plain effect waits for a frame, and by then the answer may have come or the page gone.
  useLayoutEffect(() => {
    const entered = entering.catch(() => null);
    return () => void entered.then((room) => room?.leave());
  }, []);
  const { value, error } = useLoad(async (): Promise<Loaded> => {
    const room = await entering;
    keepToken(room);
    const [screens, shared] = await Promise.all([
      loadScreens(room.joined.game),
      room.state.value.shared ? import("../rooms/Shared") : undefined,
    ]);
    return { room, screens, Shared: shared?.Shared };
  }, []);
  return value ? <Seated {...value} {...props} /> : <Unseated error={error} {...props} />;
}

export function MatchPage({ id, open = openMatch }: { id: string; open?: Props["open"] }) {
  const [attempt, setAttempt] = useState(0);
  return <Joining key={attempt} id={id} open={open} rejoin={() => setAttempt(attempt + 1)} />;
}
