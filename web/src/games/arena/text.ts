// The words of Arena's screens.
import { translator } from "../../shell/translate";

export const t = translator("arena");
