// What an exported game's page says of itself. On a server's page it is null.
import type { Site } from "./wire";

export const site: Site | null = JSON.parse(
  globalThis.document?.getElementById("site")?.textContent ?? "null",
);
