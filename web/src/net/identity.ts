// Who this browser is: its person's name, its profile's secret and, if it came by the start-up link, the owner's.
import { browserMemory, tabMemory } from "./memory";

/** Two tabs may be two people, so each keeps the name that it was given. */
export const playerName = (): string => tabMemory.read("name", "") || browserMemory.read("name", "");

export function setPlayerName(name: string): void {
  tabMemory.write("name", name.trim());
  browserMemory.write("name", name.trim());
}

export function profile(): string {
  const known = browserMemory.read("profile", "");
  if (/^[\w-]{16,64}$/.test(known)) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  browserMemory.write("profile", fresh);
  return fresh;
}

export const formerProfiles = (): string[] => browserMemory.read<string[]>("formerProfiles", []);

/** The profile that it replaces is remembered, with any `others`, so that the player can go back to it. */
export function adoptProfile(chosen: string, others: string[] = []): void {
  const known = new Set([profile(), ...others, ...formerProfiles()]);
  known.delete(chosen);
  browserMemory.write("formerProfiles", [...known]);
  browserMemory.write("profile", chosen);
}

/** Keeps the secret from `/?owner=` and takes it out of the address bar. */
export function claimOwnerLink(): void {
  const address = new URL(location.href);
  const secret = address.searchParams.get("owner");
  if (secret === null) return;
  if (/^[!-~]+$/.test(secret)) browserMemory.write("owner", secret);
  address.searchParams.delete("owner");
  history.replaceState(null, "", address);
}

export const ownerSecret = (): string => browserMemory.read("owner", "");

export function identityHeaders(): Record<string, string> {
  const owner = ownerSecret();
  const headers = { "X-Fracas-Profile": profile() };
  return owner ? { ...headers, "X-Fracas-Owner": owner } : headers;
}
