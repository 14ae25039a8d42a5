// One open pack: what the server last said of it, and the edits that are on their way to its files.
import { isOffline, Refusal } from "../net/refusal";
import { Store } from "../net/store";
import { report } from "../shell/Notices";
import { go } from "../shell/route";
import { studio } from "./api";
import { type Change, rowEdits } from "./grid/lines";
import type { GameHelp, PackState, PlaytestRequest, TableState } from "./wire";

/** One write, and one step to undo. It is `contested` if the file changed under a cell that was being typed. */
export interface Draft {
  table: string;
  changes: Change[];
  contested?: boolean;
  anyway?: boolean;
}

/** A cell to go to. A row of the pack's own file is known best by its `number`. */
export interface Spot {
  table: string;
  id: string | null;
  number?: number | null;
  column?: string | null;
}

export interface BenchState {
  pack: PackState | null;
  /** The pack's tables and words, which its own rows can change. */
  help: GameHelp | null;
  ids: Record<string, string[]>;
  tables: Record<string, TableState>;
  drafts: Draft[];
  /** Why the first draft can't be saved. Later ones wait behind it. */
  snag: unknown;
  /** Why the pack can't be followed. */
  lost: unknown;
  sought: Spot | null;
  /** Whether a button has just done nothing because of an `obstacle`. */
  refused: boolean;
}

const RETRY_MS = 2000;
/** Well past the limit on an image, which is all that the server needs to see of a larger file. */
const MOST_SENT_BYTES = 8_000_000;

export class Bench extends Store<BenchState> {
  /** The row that was last selected or edited, which is the one to play. */
  subject: PlaytestRequest | null = null;
  private shown: string | null = null;
  /** Reads and writes take turns, so that an old answer never replaces a newer one. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly key: string) {
    super({
      pack: null,
      help: null,
      ids: {},
      tables: {},
      drafts: [],
      snag: null,
      lost: null,
      sought: null,
      refused: false,
    });
  }

  /** Learns of every save, from here or from an outside editor, until the returned function is called. */
  follow(): () => void {
    const stopped = new AbortController();
    void this.poll(stopped.signal);
    return () => stopped.abort();
  }

  show(table: string): void {
    this.shown = table;
    this.inTurn(() => this.fetchTable(table)).catch(report);
  }

  jump(spot: Spot): void {
    this.patch({ sought: spot });
    go("studio", this.key, "tables", spot.table);
  }

  /** Resolves once the edit is saved, or has met a snag. */
  async edit(draft: Draft): Promise<void> {
    if (draft.changes.length === 0) return;
    this.patch({ drafts: [...this.value.drafts, draft] });
    await this.inTurn(() => this.flush());
  }

  /** An edit that changes which tables and columns there are. True once it is saved, and `help` has them. */
  async reshape(draft: Draft): Promise<boolean> {
    await this.edit(draft);
    return this.inTurn(async () => {
      const { pack, snag } = this.value;
      if (pack && !snag) await this.refresh(pack, true);
      return !snag;
    });
  }

  /** `name` is the file's own, or the path that the cell wants. */
  addImage(
    { table: into, ...cell }: { table: string; id: string; column: string },
    file: Blob,
    name: string,
  ): void {
    this.inTurn(async () => {
      if (this.value.snag) return this.patch({ refused: true });
      // Read first, so that a folder or a file that has gone isn't taken for a server that can't be reached.
      const bytes = await file
        .slice(0, MOST_SENT_BYTES)
        .arrayBuffer()
        .catch(() => Promise.reject(new Refusal("bad_file")));
      const { pack, table } = await studio.addImage(this.key, into, { ...cell, name }, new Blob([bytes]));
      report(null);
      this.patch({ pack, tables: this.with(table) });
    }).catch(report);
  }

  /** Answers a snag. Insisting on a draft that met a newer file makes it in that file. */
  settle(insist: boolean): void {
    const { drafts, snag } = this.value;
    const [first, ...rest] = drafts;
    if (!first) return;
    const again = { ...first, contested: false, anyway: isNewerFile(snag) };
    this.patch({ snag: null, drafts: insist ? [again, ...rest] : rest });
    this.inTurn(async () => {
      if (!insist) await this.fetchTable(first.table);
      await this.flush();
    }).catch(report);
  }

  step(way: "undo" | "redo"): void {
    this.inTurn(async () => {
      if (this.value.snag || !this.value.pack?.[`can_${way}`]) return;
      const { pack, table } = await studio.step(this.key, way);
      this.patch({ pack, tables: this.with(table) });
      if (table.table !== this.shown) go("studio", this.key, "tables", table.table);
    }).catch(report);
  }

  /** The pack once every edit so far has been answered, or null if it doesn't hold the tables on the screen. */
  onScreen(): Promise<PackState | null> {
    return this.inTurn(async () => {
      const pack = await studio.pack(this.key, null);
      if (pack.revision !== this.value.pack?.revision) await this.refresh(pack, true);
      const refused = obstacle(this.value) !== null;
      this.patch({ refused });
      return refused ? null : pack;
    });
  }

  private inTurn<T>(act: () => Promise<T>): Promise<T> {
    const done = this.queue.then(act);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private with(table: TableState): Record<string, TableState> {
    return { ...this.value.tables, [table.table]: table };
  }

  private async fetchTable(name: string): Promise<void> {
    const table = await studio.table(this.key, name);
    this.patch({ tables: this.with(table) });
  }

  private async flush(): Promise<void> {
    for (let draft = this.value.drafts[0]; draft && !this.value.snag; draft = this.value.drafts[0]) {
      try {
        if (draft.contested) throw new Refusal("newer_file");
        const { version, rows } =
          this.value.tables[draft.table] ?? (await studio.table(this.key, draft.table));
        const edit = { version, rows: rowEdits(rows, draft.changes), anyway: !!draft.anyway };
        const { pack, table } = await studio.edit(this.key, draft.table, edit);
        this.patch({ pack, tables: this.with(table), drafts: this.value.drafts.slice(1) });
      } catch (snag) {
        this.patch({ snag });
      }
    }
  }

  private async poll(signal: AbortSignal): Promise<void> {
    let seen: number | null = null;
    while (!signal.aborted) {
      try {
        const pack: PackState = await studio.pack(this.key, seen, signal);
        const afresh = seen === null;
        if (pack.revision !== seen) await this.inTurn(() => this.refresh(pack, afresh));
        seen = pack.revision;
      } catch (lost) {
        if (signal.aborted) return;
        this.patch({ lost });
        if (!isOffline(lost)) return;
        // A server that has been restarted counts its revisions from the start.
        seen = null;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private async refresh(pack: PackState, afresh: boolean): Promise<void> {
    if (!afresh && pack.revision < (this.value.pack?.revision ?? 0)) return;
    // These are refused while `pack.toml` is broken, which the pack's faults say.
    const [help, ids, table] = await Promise.all([
      studio.help(this.key).catch(() => this.value.help),
      studio.ids(this.key).catch(() => null),
      this.shown ? studio.table(this.key, this.shown).catch(() => null) : null,
    ]);
    // Other tables may have changed too. An unsaved edit still needs the version that it was made in.
    const kept = Object.entries(this.value.tables).filter(
      ([name]) => name === this.shown || this.value.drafts.some((draft) => draft.table === name),
    );
    const tables = { ...Object.fromEntries(kept), ...(table && { [table.table]: table }) };
    this.patch({ pack, lost: null, help, ids: ids?.tables ?? {}, tables });
  }
}

/** Why the pack that the server would play, measure or export isn't what the grid shows. */
export function obstacle({ pack, snag }: BenchState): "saveFirst" | "mendFirst" | null {
  return snag ? "saveFirst" : pack?.current ? null : "mendFirst";
}

export const isNewerFile = (error: unknown): boolean =>
  error instanceof Refusal && error.code === "newer_file";

const benches = new Map<string, Bench>();

/** A bench outlives its page, so that going away loses no edit that is still unsaved. */
export function benchOf(key: string): Bench {
  const bench = benches.get(key) ?? new Bench(key);
  benches.set(key, bench);
  return bench;
}

export const forgetBench = (key: string): void => void benches.delete(key);

addEventListener("beforeunload", (event) => {
  if ([...benches.values()].some(({ value }) => value.drafts.length > 0)) event.preventDefault();
});

/** What a tab is given. It is drawn again whenever the bench changes. `detail` is the route's last part. */
export interface TabProps {
  bench: Bench;
  pack: PackState;
  game: string;
  detail?: string;
}
