// A floodlit ring, which suits any theme.
import type { Scenery } from "../stage/Backdrop";
import { fade, halo } from "../stage/brush";

export const RING: Scenery = [
  {
    top: 0,
    height: 1,
    paint(pen, width, height, random) {
      pen.fillStyle = fade(pen, 0, height, "#1d1218", "#0d1b28", "#071d24");
      pen.fillRect(0, 0, width, height);
      // A wide screen has the log on its right.
      const [x, y] = [(width > 900 ? width - 264 : width) / 2, height * 0.46];
      halo(pen, x, height * 0.12, height * 0.55, "#ff9a76", 0.16);
      halo(pen, x, height * 0.78, height * 0.55, "#4fe0cf", 0.14);
      for (const [reach, line] of [
        [0.98, 2],
        [0.92, 1],
        [0.34, 1],
      ] as const) {
        Object.assign(pen, { strokeStyle: "#cfe8ee24", lineWidth: line });
        pen.beginPath();
        pen.ellipse(x, y, Math.max(x, height * 0.7) * reach, height * 0.36 * reach, 0, 0, 2 * Math.PI);
        pen.stroke();
      }
      for (let mote = 0; mote < 50; mote++)
        halo(pen, random() * width, random() * height, 2 + random() * 5, "#ffe9c4", 0.25 * random());
    },
  },
];
