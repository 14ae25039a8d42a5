// Dates in the player's language.
import { settings } from "./settings";

export const dateText = (unixSeconds: number): string =>
  new Date(unixSeconds * 1000).toLocaleString(settings.value.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
