// The backdrop and the music that a row of the pack describes.
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Backdrop } from "../stage/Backdrop";
import { darkened, faint, mix, type Palette } from "../stage/brush";
import { jukebox } from "../stage/music/jukebox";
import { type Setting, sceneryOf } from "../stage/sceneries/kinds";
import { named } from "../stage/staging";
import type { BattleCatalog } from "./catalog";

const PLAIN: Setting = { scenery: "ring", sky: "#16324a", glow: "#7fe0d8", land: "#081420" };

/** Grounds are always dark and accents light, so that text is legible whatever the row says. */
function tokensOf({ sky, glow }: Palette): Record<string, string> {
  const [deep, light] = [darkened(sky, 30), mix(darkened(glow, 255), "#ffffff", 0.35)];
  return {
    "--night": darkened(sky, 20),
    "--dusk-deep": deep,
    "--deep": deep,
    "--dusk": darkened(sky, 34),
    "--solid": darkened(sky, 38),
    "--result": darkened(sky, 38),
    "--raised": darkened(sky, 66),
    "--panel": faint(darkened(sky, 34), 0.9),
    "--callout": faint(deep, 0.91),
    "--log": faint(deep, 0.8),
    "--log-over": faint(deep, 0.96),
    "--button": `linear-gradient(${darkened(sky, 78)}, ${darkened(sky, 50)})`,
    "--line": faint(light, 0.19),
    "--edge": faint(light, 0.33),
    "--accent": light,
    "--glyph": mix(light, "#ffffff", 0.6),
    "--muted": mix(light, "#b4b8c0", 0.75),
  };
}

interface Props {
  id?: string | null;
  catalog: BattleCatalog;
  /** Whether the whole page takes its colours. */
  tints?: boolean;
}

export function Place({ id, catalog, tints }: Props) {
  const row = catalog.backdrop(id);
  const scenery = useMemo(() => sceneryOf(row ?? PLAIN), [row?.id, catalog.digest]);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const tokens = Object.entries(tints ? tokensOf(row ?? PLAIN) : {});
    for (const [name, value] of tokens) style.setProperty(name, value);
    return () => {
      for (const [name] of tokens) style.removeProperty(name);
    };
  }, [scenery]);
  const { images, recordings } = catalog.entries.staging;
  const music = named(recordings, row?.music ?? null);
  useEffect(() => (music ? jukebox.request(music) : undefined), [music]);
  return <Backdrop key={row?.id} scenery={scenery} image={named(images, row?.image ?? null)} />;
}
