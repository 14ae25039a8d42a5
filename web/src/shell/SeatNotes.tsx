// Says who resigned, and whose seat a bot played, wherever a match's result is given.
import type { SeatInfo } from "../net/wire";
import prose from "./prose.module.css";
import { seatNotes } from "./seats";

export function SeatNotes({ seats, mine = [] }: { seats: SeatInfo[]; mine?: number[] }) {
  const notes = seatNotes(seats, mine);
  return notes.length > 0 ? <p class={prose.seatNotes}>{notes.join(" ")}</p> : null;
}
