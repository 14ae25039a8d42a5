// Keeps the engine's database in IndexedDB, in numbered pieces, so that a turn rewrites only a few.
import { Store } from "../net/store";

/** `overtaken` means that another tab has saved since this one read the saves. */
export type Trouble = "refused" | "full" | "unreadable" | "overtaken";

const PIECES = "pieces";
/** It counts the writes. As a key, it sorts after every number. */
const REVISION = "revision";
const numbered = (from: number) => IDBKeyRange.bound(from, Infinity);

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Saves {
  readonly trouble = new Store<Trouble | null>(null);
  private db?: IDBDatabase;
  private revision = 0;

  constructor(private key: string) {}

  async read(): Promise<Uint8Array> {
    try {
      const opening = indexedDB.open(`fracas ${this.key}`);
      opening.onupgradeneeded = () => opening.result.createObjectStore(PIECES);
      const db = await resultOf(opening);
      const store = db.transaction(PIECES).objectStore(PIECES);
      const [pieces, revision = 0] = await Promise.all([
        resultOf(store.getAll(numbered(0))),
        resultOf(store.get(REVISION)),
      ]);
      Object.assign(this, { db, revision });
      return new Uint8Array(await new Blob(pieces).arrayBuffer());
    } catch {
      this.trouble.set("refused");
      return new Uint8Array();
    }
  }

  /** What is stored can't be read, so it is never written over. */
  giveUp(): void {
    this.db = undefined;
    this.trouble.set("unreadable");
  }

  async isOvertaken(): Promise<boolean> {
    const store = this.db?.transaction(PIECES).objectStore(PIECES);
    return !!store && ((await resultOf(store.get(REVISION))) ?? 0) > this.revision;
  }

  /** All the pieces are kept, or none. */
  async write(pieces: [number, Uint8Array][], count: number): Promise<boolean> {
    if (!this.db) return false;
    const trouble = await this.attempt(this.db, pieces, count).catch(
      (error): Trouble => (error?.name === "QuotaExceededError" ? "full" : "refused"),
    );
    if (trouble !== this.trouble.value) this.trouble.set(trouble);
    if (!trouble) this.revision++;
    return !trouble;
  }

  private async attempt(
    db: IDBDatabase,
    pieces: [number, Uint8Array][],
    count: number,
  ): Promise<Trouble | null> {
    const transaction = db.transaction(PIECES, "readwrite");
    const store = transaction.objectStore(PIECES);
    const stored = (await resultOf(store.get(REVISION))) ?? 0;
    // If the site's data has been cleared meanwhile, a few pieces would be a damaged whole.
    if (stored !== this.revision) return stored > this.revision ? "overtaken" : "refused";
    for (const [at, piece] of pieces) store.put(piece, at);
    store.delete(numbered(count));
    store.put(this.revision + 1, REVISION);
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
