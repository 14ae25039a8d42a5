// The Studio's words. Table names, column help and faults come from the server, in English.
import { translator } from "../shell/translate";

export const t = translator("studio");
