// What the home page says of Blocks.
import { translator } from "../../shell/translate";

export const t = translator("blocks.cover");
