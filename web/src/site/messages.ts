// What the page and the engine's worker say to each other.

/** The files that the engine starts from. Scripts are given by their addresses. */
export interface Runtime {
  loader: string;
  glue: string;
  python: Blob;
  library: Blob;
  lock: Blob;
  game: Blob;
}

export type ToEngine =
  | { kind: "start"; runtime: Runtime; saves: Uint8Array }
  | { kind: "emit"; id: number; event: string; data: string }
  | { kind: "request"; id: number; method: string; address: string; body: Uint8Array }
  | { kind: "kept"; kept: boolean };

export type FromEngine =
  | { kind: "progress"; share: number }
  | { kind: "ready"; savesRead: boolean }
  | { kind: "failed"; reason: string }
  | { kind: "packet"; text: string }
  | { kind: "response"; id: number; status: number; type: string; body: Uint8Array<ArrayBuffer> }
  | { kind: "keep"; pieces: [number, Uint8Array][]; count: number };
