// The lab's routes, for one pack.
import { json, request } from "../../net/http";
import type { LabRequest, LabState } from "../wire";

export function labOf(key: string) {
  const path = `studio/packs/${encodeURIComponent(key)}/lab`;
  const state = async (method: string, body?: Blob): Promise<LabState | null> =>
    (await request(method, path, body)).json();
  return {
    state: () => state("GET"),
    start: (wanted: LabRequest) => state("POST", json(wanted)),
    stop: () => state("DELETE"),
    report: async (suffix: string) => (await request("GET", `${path}/report.${suffix}`)).blob(),
    replay: async (seed: string) =>
      (await request("GET", `${path}/replay?seed=${encodeURIComponent(seed)}`)).blob(),
  };
}

export type LabApi = ReturnType<typeof labOf>;
