// The way into rooms, loaded when first needed: the lobby, or the room that a link names.
import { useState } from "preact/hooks";
import { playerName } from "../net/identity";
import { MatchPage } from "../shell/MatchPage";
import { keptToken } from "../shell/matches";
import { Door } from "./Door";
import { followLink } from "./entering";
import { Lobby } from "./Lobby";

function Linked({ code, watch }: { code: string; watch: boolean }) {
  const [known, setKnown] = useState(!!playerName() || !!keptToken(code));
  if (!known) return <Door code={code} onNamed={() => setKnown(true)} />;
  return <MatchPage id={code} open={(id) => followLink(id, watch)} />;
}

/** `detail` is the game that the lobby opens on, or "watch" to enter a room without taking a seat. */
export function Rooms({ code, detail }: { code?: string; detail?: string }) {
  return code ? <Linked code={code.toUpperCase()} watch={detail === "watch"} /> : <Lobby game={detail} />;
}
