// Dates in the player's language.
import { language } from "./translate";

export const dateText = (unixSeconds: number): string =>
  new Date(unixSeconds * 1000).toLocaleString(language.value, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
