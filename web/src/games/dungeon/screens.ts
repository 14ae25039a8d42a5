// Dungeon's screens, as the shell sees them.
import type { Screens } from "../../shell/games";
import { match } from "./Match";
import { CodexPage, Menus } from "./menus/Menus";

export default { ...match, Setup: Menus, Codex: CodexPage } satisfies Screens;
