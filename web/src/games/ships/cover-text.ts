// The words that the home page needs.
import { translator } from "../../shell/translate";

export const t = translator("ships.cover");
