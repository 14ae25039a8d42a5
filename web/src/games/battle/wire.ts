// Generated from the Python wire types by `make types`. Don't edit.

import type { Acted, BattleCodex, BattleView, Blocked, CardMoved, Crit, Damaged, Died, Ended, FieldChanged, FightEnded, Halted, Healed, Intended, Intercepted, LimitsChanged, Moved, MpChanged, NoRoom, OrderFixed, PoolChanged, Revived, Rolled, RoundBegan, Shrugged, Shuffled, StageBegan, StatusChanged, Summoned, Traded, TurnBegan, WaveBegan } from "../../combat/wire";
export type { Acted, BattleCodex, BattleView, Blocked, CardMoved, Crit, Damaged, Died, Ended, FieldChanged, FightEnded, Halted, Healed, Intended, Intercepted, LimitsChanged, Moved, MpChanged, NoRoom, OrderFixed, PoolChanged, Revived, Rolled, RoundBegan, Shrugged, Shuffled, StageBegan, StatusChanged, Summoned, Traded, TurnBegan, WaveBegan };

export type BattleEvent = OrderFixed | TurnBegan | Shrugged | MpChanged | LimitsChanged | Summoned | Moved | Revived | CardMoved | Shuffled | NoRoom | WaveBegan | Intended | RoundBegan | Acted | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended | StageBegan | FightEnded | Traded;
