// A shared room: its waiting room until the start, and then the match with its company around it.
import type { ComponentChildren } from "preact";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { Company } from "./Company";
import { Leaving } from "./Leaving";
import { WaitingRoom } from "./WaitingRoom";

export function Shared({ room, children }: { room: Room; children: ComponentChildren }) {
  if (!useStore(room.state).started) return <WaitingRoom room={room} />;
  return (
    <>
      {children}
      <Company room={room} />
      <Leaving room={room} />
    </>
  );
}
