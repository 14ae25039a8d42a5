// The shell's words.
import { translator } from "./translate";

export const t = translator("shell");
