// A value that can be watched, from plain code or from a component.
import { useLayoutEffect, useState } from "preact/hooks";

export class Store<T> {
  private watchers = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const watcher of [...this.watchers]) watcher();
  }

  patch(changes: Partial<T>): void {
    this.set({ ...this.value, ...changes });
  }

  /** Resolves once the value satisfies `holds`. */
  until(holds: (value: T) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const look = () => {
        if (!holds(this.value)) return;
        stop();
        resolve();
      };
      const stop = this.watch(look);
      look();
    });
  }

  /** Returns the function that stops watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState({});
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw({});
    return store.watch(() => redraw({}));
  }, [store]);
  return drawn;
}
