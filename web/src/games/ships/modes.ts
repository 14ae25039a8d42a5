// The modes, in the order that they are offered.
import swords from "icon:crossed-swords";
import squid from "icon:giant-squid";
import dice from "icon:rolling-dices";
import flask from "icon:round-bottom-flask";
import castle from "icon:sand-castle";
import coins from "icon:two-coins";
import { site } from "../../net/site";
import { t } from "./cover-text";

const ICONS = { battle: swords, advanced: coins, random: dice, boss: squid, sandbox: castle, test: flask };

export type Mode = keyof typeof ICONS;

export const asMode = (name: unknown): Mode =>
  Object.hasOwn(ICONS, String(name)) ? (name as Mode) : "battle";

export const modeTitle = (name: unknown): string => t(asMode(name));

/** The test mode is a tool for the server's owner. */
export const modes = () =>
  (Object.keys(ICONS) as Mode[])
    .filter((id) => !site || id !== "test")
    .map((id) => ({
      id,
      icon: ICONS[id],
      title: t(id),
      blurb: t(`${id}.blurb`),
    }));
