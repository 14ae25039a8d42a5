// A turn being put together: commands not yet sent, with undo and previews. Only the server knows the rules.
import { browserMemory } from "./memory";
import type { Room } from "./room";
import { Store } from "./store";
import type { Previewed, WireCommand } from "./wire";

/** What one click added, and so what one undo takes away. */
export type Step = WireCommand[];

export interface DraftState {
  steps: Step[];
  /** The steps in a row, with the forced commands that fall between them. */
  commands: WireCommand[];
  /** Null until the server first answers. */
  preview: Previewed | null;
  sent: boolean;
}

export interface DraftSetup {
  room: Pick<Room, "preview" | "suggest" | "command">;
  seat: number;
  /** Where the draft is remembered, and the turn that it answers. */
  key: string;
  turn: number;
  /** Whether to make a choice unasked when it is the only one. */
  takeForced: boolean;
  onError(error: unknown): void;
}

export class Draft extends Store<DraftState> {
  private previews = new Map<string, Promise<Previewed>>();
  private work: Promise<void> = Promise.resolve();
  private dropped = false;
  private opening: WireCommand[] = [];

  constructor(private setup: DraftSetup) {
    super({ steps: [], commands: [], preview: null, sent: false });
    const kept = browserMemory.read(setup.key, { turn: -1, seat: -1, steps: [] as Step[] });
    const steps = kept.turn === setup.turn && kept.seat === setup.seat ? kept.steps : [];
    this.inTurn(async () => {
      this.opening = await this.forcedAfter([]);
      await this.adopt(steps).catch(() => this.adopt([]));
    });
  }

  /** Where the draft would lead with `extra` on its end. */
  peek(extra: WireCommand[]): Promise<Previewed> {
    return this.previewOf([...this.value.commands, ...extra]);
  }

  /** `choose` runs once earlier edits are in, so that quick clicks never act on a stale preview. */
  add(choose: (preview: Previewed) => Step | null | Promise<Step>): Promise<void> {
    return this.inTurn(async () => {
      const { preview, steps, commands } = this.value;
      const step = preview && (await choose(preview));
      if (!step?.length) return;
      await this.adopt([...steps, [...step, ...(await this.forcedAfter([...commands, ...step]))]]);
    });
  }

  /** The commands with which the game's best bot would finish the draft. */
  suggestion(): Promise<WireCommand[]> {
    return this.setup.room.suggest(this.setup.seat, this.value.commands);
  }

  rewrite(edit: (steps: Step[]) => Step[] | Promise<Step[]>): Promise<void> {
    return this.inTurn(async () => this.adopt(await edit(this.value.steps)));
  }

  undo(): Promise<void> {
    return this.rewrite((steps) => steps.slice(0, -1));
  }

  /** Sends the draft if, with `closing` on its end, it is a whole turn. */
  commit(closing: WireCommand[] = []): Promise<void> {
    return this.inTurn(async () => {
      if ((await this.peek(closing)).choices.length > 0 || this.dropped) return;
      this.patch({ sent: true });
      try {
        await this.setup.room.command(this.setup.seat, [...this.value.commands, ...closing]);
        browserMemory.write(this.setup.key, null);
      } catch (error) {
        this.patch({ sent: false });
        throw error;
      }
    });
  }

  /** The turn is over, perhaps played by a timer. Edits still under way come to nothing, and fail quietly. */
  drop(): void {
    this.dropped = true;
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.work = this.work
      .then(() => (this.value.sent || this.dropped ? undefined : job()))
      .catch((error) => (this.dropped ? undefined : this.setup.onError(error)));
    return this.work;
  }

  private async adopt(steps: Step[]): Promise<void> {
    const commands = [...this.opening, ...steps.flat()];
    const preview = await this.previewOf(commands);
    if (this.dropped) return;
    const { key, turn, seat } = this.setup;
    browserMemory.write(key, steps.length ? { turn, seat, steps } : null);
    this.patch({ steps, commands, preview });
  }

  private async forcedAfter(commands: WireCommand[]): Promise<WireCommand[]> {
    const forced: WireCommand[] = [];
    while (this.setup.takeForced) {
      const { choices } = await this.previewOf([...commands, ...forced]);
      if (choices.length !== 1) break;
      forced.push(...choices);
    }
    return forced;
  }

  private previewOf(commands: WireCommand[]): Promise<Previewed> {
    const key = JSON.stringify(commands.map(({ verb, args }) => [verb, args ?? []]));
    let preview = this.previews.get(key);
    if (!preview) {
      preview = this.setup.room.preview(this.setup.seat, commands);
      this.previews.set(key, preview);
      preview.catch(() => this.previews.delete(key));
    }
    return preview;
  }
}
