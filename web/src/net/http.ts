// The server's HTTP interface.
import { identityHeaders } from "./identity";
import { packLanguage } from "./languages";
import { backend } from "./link";
import { Refusal } from "./refusal";
import type {
  CareerState,
  Codex,
  Explanation,
  GameInfo,
  LogPage,
  LogQuery,
  MatchSummary,
  ProfileCode,
  ProfileInfo,
  RoomList,
  SaveInfo,
  ScenarioRequest,
  ScenarioResult,
  Screening,
  WireCommand,
} from "./wire";

export async function request(
  method: string,
  path: string,
  body?: Blob,
  signal?: AbortSignal,
  profile?: string,
): Promise<Response> {
  const headers = { ...identityHeaders(), ...(profile && { "X-Fracas-Profile": profile }) };
  const response = await (backend.local ?? globalThis)
    .fetch(`/api/${path}`, { method, body, signal, headers })
    .catch(() => {
      throw new Refusal("offline");
    });
  if (response.ok) return response;
  const problem = (await response.json().catch(() => null))?.error;
  throw new Refusal(problem?.code ?? "unknown", problem?.message ?? `HTTP ${response.status}`);
}

const get = async <T>(path: string): Promise<T> => (await request("GET", path)).json();
const post = async <T>(path: string, body: Blob): Promise<T> => (await request("POST", path, body)).json();
const download = async (path: string): Promise<Blob> => (await request("GET", path)).blob();
const asProfile = async <T>(profile: string, method: string, path: string): Promise<T> =>
  (await request(method, path, undefined, undefined, profile)).json();
const part = encodeURIComponent;
const queryOf = (query: object) =>
  new URLSearchParams(
    Object.entries(query).flatMap(([key, value]) => (value === null ? [] : [[key, `${value}`]])),
  );

export const json = (body: object) => new Blob([JSON.stringify(body)], { type: "application/json" });
const careerOf = (game: string, pack?: string) =>
  `games/${part(game)}/career${pack ? `?pack=${part(pack)}` : ""}`;

export const api = {
  games: () => get<GameInfo[]>("games"),
  codex: (digest: string, language: string) =>
    get<Codex>(`packs/${part(digest)}/codex?language=${packLanguage(language)}`),
  career: (game: string, pack?: string) => get<CareerState>(careerOf(game, pack)),
  amendCareer: (game: string, pack: string, command: WireCommand) =>
    post<CareerState>(careerOf(game, pack), json(command)),
  restartCareer: async (game: string, pack?: string): Promise<CareerState> =>
    (await request("DELETE", careerOf(game, pack))).json(),
  rooms: () => get<RoomList>("rooms"),
  matches: (skip = 0) => get<MatchSummary[]>(`matches${skip ? `?skip=${skip}` : ""}`),
  match: async (room: string) => (await get<MatchSummary[]>(`matches?room=${part(room)}`)).at(0),
  profile: (profile: string) => asProfile<ProfileInfo>(profile, "GET", "profile"),
  profileCode: () => post<ProfileCode>("profile/code", json({})),
  profileWithCode: (code: string) => post<ProfileInfo>("profile/lookup", json({ code })),
  ownerProfiles: (held: string, chosen: boolean) =>
    asProfile<string[]>(held, "POST", `profile/owner?chosen=${chosen}`),
  save: (room: string) => get<SaveInfo>(`matches/${part(room)}`),
  recover: (room: string) => post<SaveInfo>(`matches/${part(room)}/recover`, json({})),
  deleteMatch: (room: string) => request("DELETE", `matches/${part(room)}`),
  log: (room: string, query: LogQuery) => get<LogPage>(`matches/${part(room)}/log?${queryOf(query)}`),
  /** With no `viewer`, it is of the match's replay. */
  explain: (room: string, event: number, language: string, viewer?: Pick<LogQuery, "token" | "seat">) =>
    get<Explanation>(
      `matches/${part(room)}/explanation?${queryOf({ event, language: packLanguage(language), ...viewer })}`,
    ),
  explainFile: (file: Blob, event: number, language: string) =>
    post<Explanation>(`screenings/explanation?${queryOf({ event, language: packLanguage(language) })}`, file),
  screening: (room: string) => get<Screening>(`matches/${part(room)}/screening`),
  replayFile: (room: string) => download(`matches/${part(room)}/replay`),
  screenFile: (file: Blob) => post<Screening>("screenings", file),
  sampleScenarios: (game: string) => download(`games/${part(game)}/scenarios`),
  runScenarios: (scenarios: ScenarioRequest) => post<ScenarioResult[]>("scenarios", json(scenarios)),
};
