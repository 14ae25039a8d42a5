// The lab page's words. Reports come from the server.
import { translator } from "../../shell/translate";

export const t = translator("lab");
