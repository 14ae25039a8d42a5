// A live match: joins the room and hands it to the game's screen.
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/http";
import { isDamaged } from "../net/refusal";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { DamagedSave } from "./DamagedSave";
import { loadScreens, type Screens } from "./games";
import { Loading, useLoad } from "./Loading";
import { openMatch } from "./matches";
import { go } from "./route";
import { TopBar } from "./TopBar";
import { t } from "./text";

interface Props {
  id: string;
  rejoin(): void;
}

function Damaged({ id, rejoin }: Props) {
  const load = useLoad(() => api.save(id), []);
  if (!load.value) return <Loading load={load} />;
  return (
    <div class="page">
      <TopBar />
      <main class="centred">
        <DamagedSave save={load.value} onRecovered={rejoin} onCleared={() => go()} />
      </main>
    </div>
  );
}

function Unseated({ error, ...props }: Props & { error: unknown }) {
  return isDamaged(error) ? <Damaged {...props} /> : <Loading load={{ error, reload: props.rejoin }} />;
}

function Seated({ room, screens, ...props }: Props & { room: Room; screens: Screens }) {
  const { online, held, failure } = useStore(room.status);
  useEffect(() => () => room.leave(), [room]);
  if (failure) return <Unseated error={failure} {...props} />;
  return (
    <>
      <screens.Match room={room} />
      {!online && (
        <div class={held ? "notice bad" : "notice"} role="status" key={held}>
          {t(held ? "ordersHeld" : "reconnecting")}
        </div>
      )}
    </>
  );
}

function Joining(props: Props) {
  const { value, error } = useLoad(async () => {
    const room = await openMatch(props.id);
    return { room, screens: await loadScreens(room.joined.game) };
  }, []);
  return value ? <Seated {...value} {...props} /> : <Unseated error={error} {...props} />;
}

export function MatchPage({ id }: { id: string }) {
  const [attempt, setAttempt] = useState(0);
  return <Joining key={attempt} id={id} rejoin={() => setAttempt(attempt + 1)} />;
}
