// Blocks' words.
import { translator } from "../../shell/translate";

export const t = translator("blocks");

export const rowsText = (count: number): string => (count === 1 ? t("row") : t("rows", { count }));
