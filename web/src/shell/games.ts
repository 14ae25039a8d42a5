// What a game's folder gives the shell. Each is found by its file names, and loaded when first needed.
import type { ComponentChildren, ComponentType } from "preact";
import type { Reel } from "../net/reel";
import type { Room } from "../net/room";
import type { Codex, CreateRequest, GameInfo } from "../net/wire";
import type { Scenery } from "../stage/Backdrop";
import type { Performance } from "../stage/player";
import type { Staging } from "../stage/staging";

/** What a room's options editor is given. It is drawn inside a fieldset that is disabled for guests. */
export interface OptionsProps {
  game: GameInfo;
  /** The digest of the room's pack. */
  pack: string;
  options: Record<string, unknown>;
  /** How many seats the room has. */
  seats: number;
  /** Replaces the options whole. */
  onChange(options: Record<string, unknown>): void;
}

/** How a host sets up a room. */
export interface Online {
  /** A new room's options. */
  options(): Record<string, unknown>;
  /** The least and the most seats. A game for one has no rooms in the lobby. */
  seats: readonly [number, number];
  /** For a game whose options count its players: these options, for that many seats. */
  seated?(options: Record<string, unknown>, seats: number): Record<string, unknown>;
  /** What the game calls a side, if its options speak of them. */
  sideName?(side: number): string;
  /** Whether a seat has lost a match that goes on, and so has nothing to give up by leaving. */
  isOut?(view: unknown, seat: number): boolean;
  editor?(): Promise<ComponentType<OptionsProps>>;
}

/** The default export of `games/NAME/cover.ts`: all that the home page needs. */
export interface Cover {
  title(): string;
  tagline(): string;
  icon: string;
  /** Games stand on the home page in order of this. */
  place: number;
  accent: string;
  scenery: Scenery;
  /** The match that one click starts, or the mode that it opens, and a line saying what it is. */
  quickStart(game: GameInfo): ({ request: CreateRequest } | { mode: string }) & { summary: string };
  /** A line on how far this profile has come, if it has begun something to continue. */
  progress?(game: GameInfo): Promise<string | null>;
  /** Each opens its set-up page, unless it starts a `request` at once, or leads to a `room`. */
  modes(): {
    id: string;
    icon: string;
    title: string;
    blurb: string;
    request?: CreateRequest;
    room?: boolean;
  }[];
  /** A few words on a match with these options. */
  describe(options: Record<string, unknown>, career: boolean): string;
  /** What tells such a match from the next: a name from its pack, whose codex `entries` fetches. */
  subject?(options: Record<string, unknown>, entries: () => Promise<unknown>): Promise<string | undefined>;
  /** For a game with teams. Without this, each seat is a side. */
  sideOf?(options: Record<string, unknown>, seat: number): number;
  /** What to call the end of a match for one, if that is played for a score and can't be won. */
  soloEnd?(): string;
  /** Whether a match with these options is not worth continuing, and so stays off the home page. */
  temporary?(options: Record<string, unknown>): boolean;
  /** Without this, rooms have the game's default options and seats. */
  online?: Online;
}

/** The default export of `games/NAME/screens.ts`. */
export interface Screens {
  Match: ComponentType<{ room: Room }>;
  Replay: ComponentType<{ reel: Reel; controls: ComponentChildren }>;
  /** For a game of rounds: the one that a view is in, which a replay then counts by. */
  roundOf?(view: unknown): number;
  Setup?: ComponentType<{ game: GameInfo; mode?: string }>;
  Codex?: ComponentType<{ game: GameInfo }>;
}

/** A skill, set up to be played by itself. `field` holds the formations that the stage measures. */
export interface Scene {
  performance: Performance;
  field: ComponentChildren;
}

/** The default export of `games/NAME/preview.tsx`: how the Studio shows a pack's skills. */
export interface Preview {
  /** The table whose rows are skills. */
  table: string;
  /** How the match in which a skill is tried differs from the one that Play this starts. */
  trial?: Pick<CreateRequest, "options" | "seats">;
  /** Reads a codex, once. */
  open(digest: string, codex: Codex): Showcase;
}

export interface Showcase {
  skills: { id: string; name: string; icon: string; color: string; lines: string[] }[];
  staging: Staging;
  scene?(skill: string): Scene;
}

const covers = import.meta.glob<Cover>("../games/*/cover.ts", { import: "default" });

export async function loadCover(game: string): Promise<Cover | undefined> {
  return covers[`../games/${game}/cover.ts`]?.();
}
