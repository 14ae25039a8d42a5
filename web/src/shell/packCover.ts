// The cover of a pack that is a game by itself.
import swords from "icon:crossed-swords";
import friends from "icon:three-friends";
import trail from "icon:trail";
import { packLanguage } from "../net/languages";
import { site } from "../net/site";
import type { GameInfo, PackCover, PackInfo } from "../net/wire";
import { sceneryOf } from "../stage/sceneries/kinds";
import type { Cover } from "./games";
import { t } from "./text";
import { language } from "./translate";

/** After the games that have covers of their own. */
const PLACE = 100;

export const inLanguage = (texts: Record<string, string>): string =>
  texts[packLanguage(language.value)] ?? texts.en ?? "";

/** How a ruleset's packs are played. */
function playing(game: GameInfo, pack: PackInfo, look: PackCover) {
  const request = (mode: string) => ({ game: game.name, pack: pack.name, options: { mode } });
  const tile = (id: "run" | "fight" | "duel" | "versus", icon: string) => ({
    id,
    icon,
    title: t(`mode.${id}`),
    blurb: t(`mode.${id}.blurb`),
  });
  const editor = game.battle
    ? async () => (await import("../stock/setup/RoomOptions")).RoomOptions
    : undefined;
  const forTwo = (mode: string) => ({
    ...tile(mode === "fight" ? "duel" : "versus", friends),
    ...(site
      ? { blurb: t("mode.here"), request: { ...request(mode), seats: ["me", "me"] } }
      : { room: true }),
  });
  const usual = look.run ? "run" : "fight";
  return {
    quickStart: () => ({ request: request(usual), summary: t(`mode.${usual}.summary`) }),
    modes: () => [
      ...(look.run ? [{ ...tile("run", trail), request: request("run") }] : []),
      // The set-up page's route names the pack.
      { ...tile("fight", swords), ...(game.battle ? { id: pack.name } : { request: request("fight") }) },
      ...(look.friends ? [forTwo(look.friends)] : []),
    ],
    describe: ({ mode }) => t(mode === "run" || mode === "versus" ? `mode.${mode}` : "mode.fight"),
    online: {
      options: () => ({ mode: look.friends ?? "fight" }),
      seats: look.friends ? [2, 2] : [1, 1],
      editor,
    },
  } satisfies Partial<Cover>;
}

/** It is played as its game's `own` cover says, if the game has one. */
export function packCover(game: GameInfo, pack: PackInfo, look: PackCover, own?: Cover): Cover {
  return {
    ...playing(game, pack, look),
    ...own,
    title: () => inLanguage(look.title),
    tagline: () => inLanguage(look.tagline),
    icon: look.icon,
    place: PLACE,
    accent: look.color,
    scenery: sceneryOf(
      look.backdrop ?? { scenery: "ring", sky: "#16324a", glow: look.color, land: "#081420" },
    ),
  };
}
