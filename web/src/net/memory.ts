// What the browser remembers. Storage may be full or forbidden, and the game must still play.

export class Memory {
  private unsaved = new Map<string, unknown>();

  constructor(private storage: () => Storage) {}

  read<T>(key: string, fallback: T): T {
    if (this.unsaved.has(key)) return (this.unsaved.get(key) as T) ?? fallback;
    try {
      return JSON.parse(this.storage().getItem(`fracas.${key}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** Writing null forgets the key. */
  write(key: string, value: unknown): void {
    try {
      if (value === null) this.storage().removeItem(`fracas.${key}`);
      else this.storage().setItem(`fracas.${key}`, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }
}

export const browserMemory = new Memory(() => localStorage);
export const tabMemory = new Memory(() => sessionStorage);
