// The words that real-time games share.
import { translator } from "../shell/translate";

export const t = translator("live");
