// The lab's routes, for one pack. A report is known by its serial, and the latest by null.
import { json, request } from "../../net/http";
import { language } from "../../shell/translate";
import type { LabExample, LabForm, LabRequest, LabState, PastReport } from "../wire";

const REPORT_LANGUAGES = ["en", "zh-Hans", "zh-Hant"];

function queryOf(serial: number | null, more: Record<string, string> = {}): URLSearchParams {
  return new URLSearchParams({
    language: REPORT_LANGUAGES.includes(language.value) ? language.value : "en",
    ...(serial !== null && { serial: String(serial) }),
    ...more,
  });
}

export function labOf(key: string) {
  const path = `studio/packs/${encodeURIComponent(key)}/lab`;
  const ask = async <T>(method: string, rest: string, body?: Blob): Promise<T> =>
    (await request(method, path + rest, body)).json();
  const file = async (rest: string) => (await request("GET", path + rest)).blob();
  return {
    state: (serial: number | null = null) => ask<LabState | null>("GET", `?${queryOf(serial)}`),
    start: (wanted: LabRequest) => ask<LabState | null>("POST", "", json(wanted)),
    stop: () => ask<LabState | null>("DELETE", ""),
    form: () => ask<LabForm>("GET", "/form"),
    keepForm: (fields: Record<string, string>) => ask("PUT", "/form", json({ fields })),
    past: () => ask<PastReport[]>("GET", `/reports?${queryOf(null)}`),
    discard: (serial: number) => ask("DELETE", `/reports?${queryOf(serial)}`),
    report: (serial: number, suffix: string) => file(`/report.${suffix}?${queryOf(serial)}`),
    replay: (serial: number, seed: string) => file(`/replay?${queryOf(serial, { seed })}`),
    example: (serial: number, number: string) =>
      ask<LabExample>("GET", `/example?${queryOf(serial, { number })}`),
  };
}

export type LabApi = ReturnType<typeof labOf>;
