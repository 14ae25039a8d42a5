// A real-time game has no log in sight, so a limit that cuts its rules short is told in a notice.
import { haltText } from "../combat/halts";
import type { Halted } from "../combat/wire";
import { Refusal } from "../net/refusal";
import { report } from "../shell/Notices";

export const announceHalt = (event: Halted): void => report(new Refusal("runaway", haltText(event)));
