// The words of the lobby and of rooms.
import { translator } from "../shell/translate";

export const t = translator("rooms");
