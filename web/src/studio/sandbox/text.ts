// The sandbox's words. Names and the log come from the server, in the same language.
import { translator } from "../../shell/translate";

export const t = translator("sandbox");
