// What the browser remembers. Storage may be full or forbidden, and the game must still play.
import { site } from "./site";
import { Store } from "./store";

/** Many exported games may share one host. */
const PREFIX = site ? `fracas.${site.key}.` : "fracas.";

export class Memory {
  private unsaved = new Map<string, unknown>();

  constructor(private storage: () => Storage) {}

  read<T>(key: string, fallback: T): T {
    if (this.unsaved.has(key)) return (this.unsaved.get(key) as T) ?? fallback;
    try {
      return JSON.parse(this.storage().getItem(PREFIX + key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** Calls `changed` when another tab may have written the key. Returns the function that stops that. */
  watch(key: string, changed: () => void): () => void {
    const stopped = new AbortController();
    const listen = globalThis.addEventListener;
    const options = { signal: stopped.signal };
    listen?.("storage", (event) => [null, PREFIX + key].includes(event.key) && changed(), options);
    // A page that was kept for the Back button has heard nothing meanwhile.
    listen?.("pageshow", (event) => event.persisted && changed(), options);
    return () => stopped.abort();
  }

  /** Writing null forgets the key. */
  write(key: string, value: unknown): void {
    try {
      if (value === null) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }
}

export const browserMemory = new Memory(() => localStorage);
export const tabMemory = new Memory(() => sessionStorage);

/** A setting that every tab shares. It follows the other tabs, so that it never writes a stale value over theirs. */
export class Kept<T> extends Store<T> {
  constructor(
    key: string,
    read: () => T,
    private write = (value: T) => browserMemory.write(key, value),
  ) {
    super(read());
    browserMemory.watch(key, () => super.set(read()));
  }

  override set(value: T): void {
    this.write(value);
    super.set(value);
  }
}
