// The words of the stock battle screen. Those of a game's own units and rules come from its codex.
import { translator } from "../shell/translate";

export const t = translator("stock");

/** The `data-game` of a folder's pages. */
export const GAME = "stock";
