// Says who resigned, and whose seat a bot played, wherever a match's result is given.
import type { SeatInfo } from "../net/wire";
import { seatNotes } from "./seats";

export function SeatNotes({ seats, mine = [] }: { seats: SeatInfo[]; mine?: number[] }) {
  const notes = seatNotes(seats, mine);
  return notes.length > 0 ? <p class="seat-notes">{notes.join(" ")}</p> : null;
}
