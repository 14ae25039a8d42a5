// Blocks' screens, as the shell sees them.
import type { Screens } from "../../shell/games";
import { match } from "./Match";
import { GuidePage } from "./menus/Guide";
import { Setup } from "./menus/Setup";
import "./theme.css";

export default { ...match, Setup, Codex: GuidePage } satisfies Screens;
