// Arena's screens, as the shell sees them.
import type { Screens } from "../../shell/games";
import { match } from "./Match";
import { CodexPage } from "./menus/Codex";
import { Setup } from "./menus/Setup";
import "./theme.css";

export default { ...match, Setup, Codex: CodexPage } satisfies Screens;
