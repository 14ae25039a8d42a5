// Arena's screens, as the shell sees them.
import type { Screens } from "../../shell/games";
import { Match, Replay } from "./Match";
import { CodexPage } from "./menus/Codex";
import { Setup } from "./menus/Setup";
import "./theme.css";

export default { Match, Replay, Setup, Codex: CodexPage } satisfies Screens;
