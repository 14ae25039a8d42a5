// The sets under the ground: crypt, cavern, forge and sanctum.
import { arch, fade, faint, halo, mix, oval, type Palette, type Pen, polygon } from "../../../stage/brush";
import {
  chain,
  EDGE,
  EYE,
  fill,
  fire,
  hot,
  line,
  lit,
  mirrored,
  paving,
  receding,
  ring,
  type StageSet,
  spike,
  TALL,
  unlit,
} from "./set";

const VAULTS = [0.2, 0.3, 0.45, 0.68, 1];

function vault(pen: Pen, palette: Palette, scale: number, random: () => number): void {
  const opening = "M-410 690V250Q-410 10 0 -70Q410 10 410 250V690Z";
  const wall = new Path2D(`M-${EDGE} -400H${EDGE}V690H-${EDGE}Z${opening}`);
  pen.clip(wall, "evenodd");
  fill(pen, unlit(palette), -400, 690);
  for (let row = -10; row < 18; row++)
    for (let x = -EDGE - (row % 2) * 42; x < EDGE; x += 84) {
      const reach = Math.max(0, 1 - Math.hypot(Math.abs(x + 42) - 470, row * 40 - 300) / 420);
      pen.fillStyle = lit(palette, (0.02 + reach * 0.17) * (0.6 + random() * 0.6) + (1 - scale) * 0.05);
      pen.fillRect(x, row * 40, 81, 37);
    }
  Object.assign(pen, { strokeStyle: lit(palette, 0.2), lineWidth: 44 });
  pen.setLineDash([46, 4]);
  pen.stroke(new Path2D(opening.slice(0, -1)));
  pen.fillStyle = unlit(palette);
  mirrored(pen, () => {
    polygon(pen, [476, 300], [504, 300], [494, 324], [492, 380], [488, 380], [486, 324]);
    arch(pen, 610, 560, 42, 150);
  });
}

function skull(pen: Pen, palette: Palette, x: number, y: number): void {
  pen.fillStyle = lit(palette, 0.3);
  oval(pen, x, y, 17, 15);
  pen.fillRect(x - 9, y + 8, 18, 14);
  pen.fillStyle = unlit(palette);
  for (const eye of [-7, 7]) oval(pen, x + eye, y + 3, 4.5, 5);
  for (const gap of [-4, 2]) pen.fillRect(x + gap, y + 16, 2, 6);
}

export const crypt: StageSet = {
  far(pen, palette, random) {
    fill(pen, palette.land);
    halo(pen, 0, EYE + 30, 190, palette.glow, 0.4);
    paving(pen, palette, EYE + 50);
    receding(pen, VAULTS, (scale) => vault(pen, palette, scale, random));
    mirrored(pen, () => skull(pen, palette, 610, 538));
  },
  light(pen, palette) {
    receding(pen, VAULTS.slice(3), () => mirrored(pen, () => fire(pen, palette, 490, 302, 18)));
  },
  near(pen, palette) {
    for (const [x, length] of [
      [-590, 210],
      [-545, 120],
      [575, 170],
    ] as const)
      chain(pen, unlit(palette), x, length);
    mirrored(pen, () => {
      pen.fillStyle = unlit(palette);
      polygon(pen, [430, 740], [440, 668], [420, 664], [428, 640], [470, 622], [EDGE, 622], [EDGE, 740]);
      line(pen, lit(palette, 0.3), 2, [428, 640], [470, 622], [EDGE, 622]);
    });
  },
};

function crystals(pen: Pen, palette: Palette, x: number, base: number, size: number): void {
  halo(pen, x, base - size * 0.4, size * 2, palette.glow, 0.32);
  for (const [lean, tall] of [
    [-0.7, 0.55],
    [0.6, 0.65],
    [-0.25, 0.8],
    [0.12, 1],
  ] as const) {
    const [half, top] = [size * 0.1, -size * tall];
    pen.save();
    pen.translate(x + lean * size * 0.2, base);
    pen.rotate(lean);
    pen.fillStyle = fade(pen, top, 0, palette.glow, lit(palette, 0.25));
    polygon(pen, [-half, 0], [-half, top * 0.8], [0, top], [half, top * 0.8], [half, 0]);
    pen.fillStyle = fade(pen, top, 0, hot(palette), lit(palette, 0.4));
    polygon(pen, [0, 0], [0, top], [half, top * 0.8], [half, 0]);
    pen.restore();
  }
}

export const cavern: StageSet = {
  far(pen, palette, random) {
    fill(pen, fade(pen, 0, TALL, palette.sky, lit(palette, 0.8), lit(palette, 0.22), palette.land));
    for (let ripple = 0; ripple < 90; ripple++) {
      pen.fillStyle = faint(palette.glow, random() * 0.22);
      oval(pen, (random() - 0.5) * 700, 470 + random() * 230, 10 + random() * 50, 1.2);
    }
    receding(pen, [0.3, 0.48, 0.72, 1], (scale) => {
      pen.fillStyle = lit(palette, 0.62 * (1 - scale) ** 1.3);
      pen.fillRect(-3000, -1000, 6000, 1010);
      mirrored(pen, () => {
        const wall = Array.from(
          { length: 13 },
          (_, at) => [640 - (at - 6) ** 2 * 4 + random() * 50, at * 56] as const,
        );
        polygon(pen, ...wall, [300, 700], [420, 740], [3000, 900], [3000, 0]);
        for (let x = 10; x < 620; x += 20 + random() * 40) {
          spike(pen, x, 0, 16 + random() * 26, -(30 + random() ** 2 * 130 + x * 0.3));
          if (x > 340) spike(pen, x, 705, 16 + random() * 24, 30 + random() * x * 0.4);
        }
      });
    });
  },
  light(pen, palette) {
    for (const [x, base, size] of [
      [-520, 660, 130],
      [-330, 592, 50],
      [350, 600, 60],
      [550, 670, 105],
    ] as const)
      crystals(pen, palette, x, base, size);
  },
  near(pen, palette, random) {
    pen.fillStyle = unlit(palette);
    mirrored(pen, () => {
      for (let x = 300; x < EDGE; x += 30 + random() * 50) {
        spike(pen, x, -10, 40, -(x - 260) * (0.25 + random() * 0.4));
        spike(pen, x, 740, 60, 50 + (x - 260) * random() * 0.3);
      }
    });
  },
};

function gear(pen: Pen, color: string, x: number, y: number, radius: number): void {
  ring(pen, color, radius * 0.2, x, y, radius * 0.85);
  ring(pen, color, radius * 0.16, x, y, radius * 0.16);
  for (let tooth = 0; tooth < 18; tooth++) {
    const at = (reach: number) =>
      [
        x + Math.cos((tooth * Math.PI) / 9) * radius * reach,
        y + Math.sin((tooth * Math.PI) / 9) * radius * reach,
      ] as const;
    line(pen, color, radius * 0.17, at(tooth % 3 ? 0.9 : 0.2), at(1.1));
  }
}

export const forge: StageSet = {
  far(pen, palette) {
    fill(pen, fade(pen, 0, 520, palette.land, palette.sky, lit(palette, 0.4)));
    gear(pen, lit(palette, 0.1), -230, 170, 130);
    gear(pen, lit(palette, 0.08), 290, 120, 170);
    pen.fillStyle = palette.land;
    polygon(pen, [-230, 520], [-190, 330], [-80, 240], [-60, 0], [60, 0], [80, 240], [190, 330], [230, 520]);
    pen.fillStyle = fade(pen, 370, 520, lit(palette, 0.15), lit(palette, 0.7));
    arch(pen, 0, 520, 85, 160);
    pen.fillStyle = palette.land;
    for (let x = -60; x <= 60; x += 30) pen.fillRect(x - 4, 350, 8, 170);
    paving(pen, palette, 520);
    mirrored(pen, () => {
      pen.fillStyle = palette.land;
      pen.fillRect(410, 0, 220, 580);
      for (let y = 40; y < 580; y += 60) line(pen, lit(palette, 0.12), 3, [410, y], [630, y]);
      pen.fillStyle = lit(palette, 0.2);
      polygon(pen, [465, 130], [575, 130], [550, 190], [490, 190]);
    });
  },
  light(pen, palette, random) {
    const molten = mix(palette.glow, "#ffe680", 0.7);
    mirrored(pen, () => {
      halo(pen, 520, 560, 300, palette.glow, 0.45);
      pen.fillStyle = fade(pen, 180, 580, molten, palette.glow, mix(palette.glow, molten, 0.4));
      polygon(pen, [502, 180], [538, 180], [532, 330], [544, 580], [496, 580], [508, 330]);
      oval(pen, 520, 586, 130, 15);
      for (let spark = 0; spark < 30; spark++)
        oval(pen, 520 + (random() - 0.5) * 170, 580 - random() ** 2 * 130, 1.5);
    });
  },
  near(pen, palette) {
    for (const [x, length] of [
      [-620, 330],
      [-380, 150],
      [370, 220],
      [610, 120],
    ] as const)
      chain(pen, unlit(palette), x, length);
    gear(pen, unlit(palette), 600, 730, 130);
    pen.fillStyle = unlit(palette);
    pen.fill(
      new Path2D("M-640 600H-430V612H-340Q-380 655-470 660Q-490 695-440 730H-620Q-570 695-590 655L-640 635Z"),
    );
  },
};

function roseWindow(pen: Pen, palette: Palette): void {
  halo(pen, 0, 190, 380, palette.glow, 0.25);
  for (const [count, reach, long, wide, share] of [
    [16, 128, 30, 20, 0.3],
    [8, 62, 34, 19, 0.42],
  ] as const)
    for (let petal = 0; petal < count; petal++) {
      pen.save();
      pen.translate(0, 190);
      pen.rotate((petal * 2 * Math.PI) / count);
      pen.fillStyle = lit(palette, share + (petal % 2) * 0.1);
      oval(pen, reach, 0, long, wide);
      pen.restore();
    }
  for (const radius of [18, 168]) ring(pen, lit(palette, 0.3), 7, 0, 190, radius);
}

export const sanctum: StageSet = {
  far(pen, palette) {
    fill(pen, palette.sky);
    roseWindow(pen, palette);
    paving(pen, palette, 540);
    for (let step = 0; step < 5; step++) {
      pen.fillStyle = fade(pen, 490 + step * 13, 503 + step * 13, lit(palette, 0.28), palette.land);
      pen.fillRect(-110 - step * 34, 490 + step * 13, 220 + step * 68, 13);
    }
    pen.fillStyle = unlit(palette);
    mirrored(pen, () =>
      polygon(pen, [-1, 350], [14, 385], [36, 366], [34, 445], [54, 440], [50, 490], [-1, 490]),
    );
    receding(pen, [0.55, 0.74, 1], (scale) =>
      mirrored(pen, () => {
        for (let flute = 0; flute < 6; flute++) {
          pen.fillStyle = fade(pen, -200, 690, palette.land, lit(palette, (0.24 - flute * 0.04) * scale));
          pen.fillRect(520 + flute * 15, -400, 15.5, 1090);
        }
        pen.fillStyle = lit(palette, 0.08);
        pen.fillRect(505, 660, 120, 36);
      }),
    );
    pen.fillStyle = unlit(palette);
    mirrored(pen, () =>
      polygon(
        pen,
        [425, 470],
        [505, 470],
        [472, 505],
        [470, 640],
        [495, 668],
        [435, 668],
        [460, 640],
        [458, 505],
      ),
    );
  },
  light(pen, palette) {
    mirrored(pen, () => fire(pen, palette, 465, 472, 24));
  },
  near(pen, palette) {
    mirrored(pen, () => {
      pen.fillStyle = fade(pen, 0, 340, unlit(palette), lit(palette, 0.16));
      polygon(pen, [530, -10], [640, -10], [640, 340], [585, 295], [530, 340]);
      line(pen, lit(palette, 0.45), 2, [540, -10], [540, 318], [585, 282], [630, 318], [630, -10]);
      pen.fillStyle = lit(palette, 0.45);
      polygon(pen, [562, 205], [556, 165], [573, 184], [585, 155], [597, 184], [614, 165], [608, 205]);
    });
  },
};
