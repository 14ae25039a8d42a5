// The words that every card battle uses.
import { translator } from "../shell/translate";

export const t = translator("combat");
