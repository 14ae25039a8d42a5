// The Studio's routes.
import { json, request } from "../net/http";
import type {
  CellTrial,
  CellVerdict,
  Chain,
  Edited,
  GameHelp,
  NewGame,
  NewPack,
  PackIds,
  PackState,
  Picture,
  PlaytestMatch,
  PlaytestRequest,
  Rehearsed,
  SandboxPalette,
  SandboxRequest,
  Starter,
  TableEdit,
  TableState,
  TestResults,
} from "./wire";

const part = encodeURIComponent;
const pack = (key: string) => `packs/${part(key)}`;
const table = (key: string, name: string) => `${pack(key)}/tables/${part(name)}`;

async function call<T>(method: string, path: string, body?: Blob, signal?: AbortSignal): Promise<T> {
  return (await request(method, `studio/${path}`, body, signal)).json();
}

export const studio = {
  packs: () => call<PackState[]>("GET", "packs"),
  create: (wanted: NewPack) => call<PackState>("POST", "packs", json(wanted)),
  starters: () => call<Starter[]>("GET", "starters"),
  createGame: (wanted: NewGame) => call<PackState>("POST", "games", json(wanted)),
  open: (folder: string) => call<PackState>("POST", "opened", json({ folder })),
  importZip: (file: File) => call<PackState>("POST", `imports?name=${part(file.name)}`, file),
  exportZip: async (key: string) => (await request("GET", `studio/${pack(key)}/zip`)).blob(),
  publish: async (key: string) => (await request("GET", `studio/${pack(key)}/site`)).blob(),
  share: (key: string, shared: boolean) => call<PackState>("PUT", `${pack(key)}/sharing`, json({ shared })),
  close: (key: string) => request("DELETE", `studio/${pack(key)}`),
  /** With `after`, it waits for a later revision. */
  pack: (key: string, after: number | null, signal?: AbortSignal) =>
    call<PackState>("GET", pack(key) + (after === null ? "" : `?after=${after}`), undefined, signal),
  table: (key: string, name: string) => call<TableState>("GET", table(key, name)),
  edit: (key: string, name: string, edit: TableEdit) => call<Edited>("PATCH", table(key, name), json(edit)),
  addImage: (key: string, name: string, cell: { id: string; column: string; name: string }, image: Blob) =>
    call<Edited>("PUT", `${table(key, name)}/image?${new URLSearchParams(cell)}`, image),
  picture: (key: string, path: string) => call<Picture>("GET", `${pack(key)}/image?path=${part(path)}`),
  trial: (key: string, name: string, trial: CellTrial) =>
    call<CellVerdict>("POST", `${table(key, name)}/trial`, json(trial)),
  step: (key: string, way: "undo" | "redo") => call<Edited>("POST", `${pack(key)}/${way}`, json({})),
  putBack: (key: string) => call<PackState>("POST", `${pack(key)}/erased`, json({})),
  giveUpErased: (key: string) => call<PackState>("DELETE", `${pack(key)}/erased`),
  ids: (key: string) => call<PackIds>("GET", `${pack(key)}/ids`),
  chain: (key: string, name: string, id: string) =>
    call<Chain>("GET", `${pack(key)}/chains/${part(name)}/${part(id)}`),
  playtest: (key: string, row: PlaytestRequest) =>
    call<PlaytestMatch | null>("POST", `${pack(key)}/playtest`, json(row)),
  help: (key: string) => call<GameHelp>("GET", `${pack(key)}/help`),
  tests: (key: string, language: string) =>
    call<TestResults>("GET", `${pack(key)}/tests?language=${part(language)}`),
  palette: (key: string, language: string) =>
    call<SandboxPalette>("GET", `${pack(key)}/sandbox?language=${part(language)}`),
  rehearse: (key: string, wanted: SandboxRequest) =>
    call<Rehearsed>("POST", `${pack(key)}/sandbox`, json(wanted)),
};
