// The words of Party's screens. Those of its characters, skills and story are in the pack.
import { translator } from "../../shell/translate";

export const t = translator("party");
