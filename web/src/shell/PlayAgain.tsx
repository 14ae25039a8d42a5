// The button that follows a result: another match, or in a shared room its rematch.
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import controls from "./controls.module.css";
import { playAgain } from "./matches";
import { t } from "./text";

export function PlayAgain({ room, primary = true }: { room: Room; primary?: boolean }) {
  const { shared, next, mine, host } = useStore(room.state);
  const mayAsk = mine.length > 0 || host;
  const label = !shared ? "playAgain" : next ? "joinRematch" : mayAsk ? "rematch" : "noRematchYet";
  return (
    <button
      type="button"
      class={primary ? controls.primary : controls.button}
      disabled={label === "noRematchYet"}
      onClick={() => playAgain(room)}
    >
      {t(label)}
    </button>
  );
}
