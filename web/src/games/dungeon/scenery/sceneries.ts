// Turns a backdrop's row into layers to paint.
import type { Layer, Scenery } from "../../../stage/Backdrop";
import { halo, oval } from "../../../stage/brush";
import type { BackdropEntry } from "../wire";
import { cavern, crypt, forge, sanctum } from "./depths";
import { EDGE, fill, hot, type Painter, TALL } from "./set";
import { bridge, dock, garden, reactor } from "./station";

const SETS = { crypt, cavern, forge, sanctum, dock, garden, reactor, bridge };
/** A phone gets a narrower set rather than only the middle of it. */
const NARROWEST = 0.5;

/** Cards and text stand in the middle. */
const shade: Painter = (pen) => {
  const dusk = pen.createRadialGradient(0, TALL / 2, 0, 0, TALL / 2, 520);
  dusk.addColorStop(0, "#0007");
  dusk.addColorStop(1, "#0000");
  fill(pen, dusk);
};

const motes: Painter = (pen, palette, random) => {
  for (let mote = 0; mote < 70; mote++) {
    const [x, y, size] = [(random() * 2 - 1) * EDGE, random() * TALL, 0.5 + random() ** 3 * 1.5];
    halo(pen, x, y, size * 6, palette.glow, 0.3);
    pen.fillStyle = hot(palette, 0.2);
    oval(pen, x, y, size * 0.7);
  }
};

export function sceneryOf(row: Omit<BackdropEntry, "image">): Scenery {
  const layer = (painters: Painter[], sway?: number): Layer => ({
    top: -0.01,
    height: 1.02,
    sway,
    paint(pen, width, height, random) {
      const down = height / TALL;
      const across = Math.max(down * NARROWEST, Math.min(down, width / 1200), width / (EDGE * 2));
      for (const paint of painters) {
        pen.save();
        pen.transform(across, 0, 0, down, width / 2, 0);
        paint(pen, row, random);
        pen.restore();
      }
    },
  });
  const { far, light, near } = SETS[row.scenery];
  return [layer([far, shade]), layer([light]), layer([near, motes], 17)];
}

/** For the home page, which knows no pack. */
export const TORCHLIT = sceneryOf({ scenery: "crypt", sky: "#140c0b", glow: "#ff8a3d", land: "#0d0807" });
