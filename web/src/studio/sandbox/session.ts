// Runs each change of the sandbox's script on the server, and keeps those that the rules allow.
import { tabMemory } from "../../net/memory";
import { Store } from "../../net/store";
import { language } from "../../shell/translate";
import { studio } from "../api";
import type { Rehearsed, SandboxRequest } from "../wire";
import { cellsOf, type Script } from "./script";

const MOST_UNDO_STEPS = 100;

interface SessionState {
  /** The last is the present one. */
  scripts: Script[];
  shown: Rehearsed | null;
  /** Why the last change was not made. */
  objection: string;
  error: unknown;
  waiting: number;
  /** The test that was last kept, with its cells as JSON. */
  kept?: { id: string; row: string };
}

export class Session extends Store<SessionState> {
  private queue: Promise<unknown> = Promise.resolve();
  private memory: string;

  constructor(
    private key: string,
    readonly blank: Script,
  ) {
    const memory = `studio.${key}.sandbox`;
    super({ scripts: [tabMemory.read(memory, blank)], shown: null, objection: "", error: null, waiting: 0 });
    this.memory = memory;
  }

  get script(): Script {
    return this.value.scripts.at(-1) ?? this.blank;
  }

  /** Runs the script as it is, in the pack as it now is. */
  refresh(): void {
    this.run((scripts) => scripts, true);
  }

  /** A change that the rules object to is dropped, unless it is made `anyway`. */
  change(next: (script: Script) => Script, anyway = false): void {
    this.run((scripts) => [...scripts, next(this.script)].slice(-MOST_UNDO_STEPS), anyway);
  }

  undo(): void {
    this.run((scripts) => (scripts.length > 1 ? scripts.slice(0, -1) : scripts), true);
  }

  /** Changes take turns, so that each builds on the one before. */
  private run(next: (scripts: Script[]) => Script[], anyway: boolean): void {
    this.patch({ waiting: this.value.waiting + 1 });
    this.queue = this.queue.then(async () => {
      const scripts = next(this.value.scripts);
      const script = scripts.at(-1) ?? this.blank;
      try {
        const wanted = { cells: cellsOf(script), language: language.value } as SandboxRequest;
        const shown = await studio.rehearse(this.key, wanted);
        const { problem, row } = shown.scene;
        if (problem && !anyway && problem !== this.value.shown?.scene.problem)
          this.patch({ objection: problem, error: null });
        else {
          const kept = { ...script, luck: row.luck?.split(" ") ?? [] };
          tabMemory.write(this.memory, kept);
          this.patch({ scripts: [...scripts.slice(0, -1), kept], shown, objection: "", error: null });
        }
      } catch (error) {
        this.patch({ error, objection: "", ...(anyway && { scripts, shown: null }) });
      }
      this.patch({ waiting: this.value.waiting - 1 });
    });
  }
}
