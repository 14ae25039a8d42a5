// The end of a battle. A player who has come this far needs no more hints.
import trophy from "icon:laurels-trophy";
import scales from "icon:scales";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Room } from "../net/room";
import type { Ranking } from "../net/wire";
import prose from "../shell/prose.module.css";
import { verdict } from "../shell/seats";
import { markTaught } from "../shell/settings";
import { ResultPanel } from "./ResultPanel";

interface Props {
  room: Room;
  result: Ranking;
  defeatIcon: string;
  /** Where and when it ended. */
  summary: string;
  /** The buttons that lead to another battle. */
  onwards?: ComponentChildren;
  onClose?(): void;
  children?: ComponentChildren;
}

export function BattleResult({ room, result, defeatIcon, summary, children, ...rest }: Props) {
  const { game, mine } = room.joined;
  const outcome = verdict(result, room.feed.value.shown.seats, mine);
  const icon = { won: trophy, lost: defeatIcon, drawn: scales }[outcome.tone];
  useEffect(() => {
    if (mine.length > 0) markTaught(game);
  }, []);
  return (
    <ResultPanel room={room} verdict={outcome} icon={icon} {...rest}>
      <p class={prose.muted}>{summary}</p>
      {children}
    </ResultPanel>
  );
}
