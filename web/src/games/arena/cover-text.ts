// What the home page says of Arena.
import { translator } from "../../shell/translate";

export const t = translator("arena.cover");
