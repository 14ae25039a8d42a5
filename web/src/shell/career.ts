// A career that the server keeps, and the commands that change it, sent strictly in turn.
import { useRef, useState } from "preact/hooks";
import { api } from "../net/http";
import type { CareerState, WireCommand } from "../net/wire";
import { useLoad } from "./Loading";
import { report } from "./Notices";

export function useCareer(game: string, pack: string) {
  const [latest, setLatest] = useState<CareerState>();
  const load = useLoad(async () => setLatest(await api.career(game, pack)), [game, pack]);
  const queue = useRef({ tail: Promise.resolve(), length: 0 }).current;

  function inTurn(change: () => Promise<CareerState>): void {
    queue.length++;
    queue.tail = queue.tail
      .then(change)
      .then(setLatest, (error) => {
        report(error);
        // Another tab may have moved the career on.
        load.reload();
      })
      .finally(() => queue.length--);
  }

  return {
    ...load,
    value: latest,
    amend: (command: WireCommand) => inTurn(() => api.amendCareer(game, pack, command)),
    restart: () => inTurn(() => api.restartCareer(game, pack)),
    busy: () => queue.length > 0,
    settled: () => queue.tail,
  };
}
