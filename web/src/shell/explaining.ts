// How a match's page asks the server to explain an event of its log.
import { createContext } from "preact";
import type { Explanation } from "../net/wire";

/** `event` is a place in the log. */
export type Explain = (event: number, language: string) => Promise<Explanation>;

export const Explaining = createContext<Explain | null>(null);
