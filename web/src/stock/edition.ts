// What a game gives the stock battle screen. A folder's is in `folder.tsx`, and a game with a view of its own writes one.
import type { ComponentChildren } from "preact";
import type { Aiming } from "../combat/aiming";
import type { Aim } from "../combat/aims";
import type { Cast as CombatCast } from "../combat/catalog";
import type { BattleUnit, BattleView, SkillView } from "../combat/wire";
import type { Room } from "../net/room";
import type { WireCommand } from "../net/wire";
import type { BattleCatalog } from "./catalog";

export type Cast = CombatCast<BattleCatalog>;

/** One of the dock's buttons: a unit's skill, or a card that it could play. */
export interface Option extends SkillView {
  unit: number;
}

/** Its `skill` is its option's place. */
export interface Move extends Aim {
  partners: number[];
  command: WireCommand;
}

/** The decision that is owed at this screen. */
export interface Turn extends Aiming<Move> {
  view: BattleView;
  options: Option[];
  /** Those who may make the move, and the one who would make it with the option in hand. */
  actors: number[];
  actor?: number;
  partners: number[];
  /** Says who plays the next card. */
  pickActor(unit: number): void;
  /** Makes no move, if that is allowed. */
  pass?(): void;
}

/** Each `view` is the game's own record. */
export interface Edition {
  /** The page's `data-game`. */
  game: string;
  catalog: BattleCatalog;
  battleOf(view: unknown): BattleView;
  title(view: unknown): string;
  place(view: unknown): ComponentChildren;
  codex(): ComponentChildren;
  /** A unit's tooltip, and any marks on its portrait. */
  sheet(unit: BattleUnit): ComponentChildren;
  badges?(unit: BattleUnit): ComponentChildren;
  /** What to call the sides, if not by their seats. */
  sides?(view: unknown, room?: Room): (string | undefined)[] | undefined;
  hint(turn: Turn, room: Room): ComponentChildren;
  /** What covers a battle that is over. */
  ending(room: Room, onClose: () => void): ComponentChildren;
}
