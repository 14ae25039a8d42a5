// Ships' screens, as the shell sees them.
import type { Screens } from "../../shell/games";
import { CodexPage } from "./codex/Codex";
import { match } from "./Match";
import { Setup } from "./setup/Setup";
import type { ShipsView } from "./wire";

const roundOf = (view: unknown) => (view as ShipsView).round;

export default { ...match, Setup, Codex: CodexPage, roundOf } satisfies Screens;
