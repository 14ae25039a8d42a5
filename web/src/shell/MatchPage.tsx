// A live match: joins the room and hands it to the game's screen.
import { useEffect } from "preact/hooks";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { loadScreens, type Screens } from "./games";
import { Loading, useLoad } from "./Loading";
import { openMatch } from "./matches";
import { t } from "./text";

function Seated({ room, screens, reload }: { room: Room; screens: Screens; reload(): void }) {
  const { online, held, failure } = useStore(room.status);
  useEffect(() => () => room.leave(), [room]);
  if (failure) return <Loading load={{ error: failure, reload }} />;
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

export function MatchPage({ id }: { id: string }) {
  const load = useLoad(async () => {
    const room = await openMatch(id);
    return { room, screens: await loadScreens(room.joined.game) };
  }, []);
  return load.value ? <Seated {...load.value} reload={load.reload} /> : <Loading load={load} />;
}
