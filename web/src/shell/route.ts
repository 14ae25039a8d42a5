// Hash routes: `#/match/abc` is ["match", "abc"].
import { Store } from "../net/store";

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const current = (): string[] => location.hash.split("/").slice(1).filter(Boolean).map(decode);

export const route = new Store<string[]>([]);

export function followAddressBar(): void {
  route.set(current());
  addEventListener("hashchange", () => route.set(current()));
}

export const href = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join("/")}`;

/** Goes there in place of this page, so that going back skips it. */
export function redirect(...parts: string[]): void {
  location.replace(href(...parts));
}

export function go(...parts: string[]): void {
  location.hash = href(...parts);
}
