// Blocks' screens, as the shell sees them.
import type { Screens } from "../../shell/games";
import { Match, Replay } from "./Match";
import { GuidePage } from "./menus/Guide";
import { Setup } from "./menus/Setup";
import "./theme.css";

export default { Match, Replay, Setup, Codex: GuidePage } satisfies Screens;
