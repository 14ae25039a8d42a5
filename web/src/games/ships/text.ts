// The words of Ships' screens. Ships, abilities and statuses are named by the codex, not here.
import { translator } from "../../shell/translate";

export const t = translator("ships");
