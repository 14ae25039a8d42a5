// Dungeon's screens, as the shell sees them.
import type { Screens } from "../../shell/games";
import { Match, Replay } from "./Match";
import { CodexPage, Menus } from "./menus/Menus";

export default { Match, Replay, Setup: Menus, Codex: CodexPage } satisfies Screens;
