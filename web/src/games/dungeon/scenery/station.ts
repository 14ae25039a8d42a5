// The sets of a derelict station: dock, garden, reactor and bridge.
import { fade, faint, halo, oval, type Palette, type Pen, polygon } from "../../../stage/brush";
import {
  EDGE,
  fill,
  hot,
  lamp,
  line,
  lit,
  mirrored,
  paving,
  receding,
  ring,
  type StageSet,
  stars,
  TALL,
  unlit,
} from "./set";

function planet(pen: Pen, palette: Palette, x: number, y: number, radius: number): void {
  halo(pen, x, y, radius * 1.9, palette.glow, 0.45);
  pen.save();
  pen.fillStyle = lit(palette, 0.7);
  oval(pen, x, y, radius);
  pen.clip();
  for (let belt = -4; belt < 5; belt++)
    ring(
      pen,
      faint(palette.sky, 0.2),
      radius * (0.04 + (belt & 1) * 0.06),
      x,
      y + belt * radius * 0.3 - radius,
      radius * 2,
      radius,
    );
  pen.fillStyle = faint(palette.sky, 0.2);
  for (let shade = 1; shade < 12; shade++)
    oval(pen, x - shade * radius * 0.035, y + shade * radius * 0.025, radius);
  pen.restore();
}

function cable(pen: Pen, color: string, from: number, to: number, sag: number): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: 6 });
  pen.stroke(new Path2D(`M${from} -10Q${(from + to) / 2} ${sag * 2} ${to} -10`));
}

function crate(pen: Pen, palette: Palette, x: number, y: number, side: number): void {
  pen.fillStyle = unlit(palette);
  pen.fillRect(x, y, side, side);
  const [left, top, right, bottom] = [x + 10, y + 10, x + side - 10, y + side - 10];
  line(
    pen,
    lit(palette, 0.13),
    3,
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
    [right, bottom],
  );
}

const RIBS = [0.5, 0.7, 1];

export const dock: StageSet = {
  far(pen, palette, random) {
    fill(pen, palette.sky);
    stars(pen, random, 540);
    planet(pen, palette, 110, 400, 130);
    paving(pen, palette, 530);
    receding(pen, RIBS, (scale) =>
      mirrored(pen, () => {
        const edge = [
          [-1, 20],
          [380, 20],
          [540, 170],
          [540, 560],
          [450, 690],
        ] as const;
        pen.fillStyle = lit(palette, 0.16 - scale * 0.12);
        polygon(pen, ...edge, [EDGE, 690], [EDGE, -200], [-1, -200]);
        line(pen, lit(palette, 0.28), 5, ...edge);
        for (const y of [170, 300, 430, 560]) line(pen, palette.land, 3, [544, y], [EDGE, y]);
        pen.fillStyle = lit(palette, 0.24);
        for (let y = 452; y < 540; y += 24)
          polygon(pen, [556, y], [596, y + 14], [596, y + 26], [556, y + 12]);
      }),
    );
  },
  light(pen, palette) {
    receding(pen, RIBS, () =>
      mirrored(pen, () => {
        lamp(pen, palette, 575, 300, 8, 100);
        lamp(pen, palette, 330, 690, 30, 4);
      }),
    );
  },
  near(pen, palette) {
    for (const [x, y, side] of [
      [-680, 590, 140],
      [-535, 640, 95],
      [-650, 495, 95],
      [520, 615, 120],
    ] as const)
      crate(pen, palette, x, y, side);
    cable(pen, unlit(palette), 330, 720, 130);
    cable(pen, unlit(palette), -760, -400, 100);
  },
};

function frond(pen: Pen, color: string, x: number, base: number, reach: number, height: number): void {
  const at = (t: number) => [x + reach * t * t, base - height * Math.sin(t * 1.9)] as const;
  pen.fillStyle = color;
  for (let t = 0.1; t < 1; t += 0.05) {
    const [[x0, y0], [x1, y1]] = [at(t), at(t + 0.06)];
    const spread = 3.2 * Math.sin(t * Math.PI) + 0.5;
    for (const side of [spread, -spread])
      polygon(pen, [x0, y0], [x1 + (y1 - y0) * side, y1 - (x1 - x0) * side], [x1, y1]);
  }
}

const TANKS = [0.62, 1];

export const garden: StageSet = {
  far(pen, palette, random) {
    fill(pen, fade(pen, 0, 520, palette.land, palette.sky, lit(palette, 0.3)));
    stars(pen, random, 420);
    for (const across of [130, 390, 630, 850]) ring(pen, lit(palette, 0.16), 5, 0, 520, across, 620);
    for (const down of [130, 260, 380]) ring(pen, lit(palette, 0.16), 4, 0, -60, down * 3.4, down);
    for (let plant = 0; plant < 60; plant++)
      frond(
        pen,
        lit(palette, 0.16 - plant * 0.002),
        (random() - 0.5) * 1500,
        530,
        (random() - 0.5) * 220,
        60 + random() * 130,
      );
    paving(pen, palette, 520);
    receding(pen, TANKS, () =>
      mirrored(pen, () => {
        pen.fillStyle = fade(pen, 220, 600, lit(palette, 0.16), lit(palette, 0.55));
        pen.fillRect(470, 220, 110, 380);
        for (const reach of [-40, 36, 8]) frond(pen, palette.sky, 525, 610, reach, 170 + random() * 130);
        pen.fillStyle = palette.land;
        polygon(
          pen,
          [458, 226],
          [470, 190],
          [515, 180],
          [515, -300],
          [535, -300],
          [535, 180],
          [580, 190],
          [592, 226],
        );
        polygon(pen, [458, 596], [592, 596], [604, 660], [446, 660]);
      }),
    );
  },
  light(pen, palette) {
    receding(pen, TANKS, () =>
      mirrored(pen, () => [228, 594].map((y) => lamp(pen, palette, 525, y, 100, 4))),
    );
  },
  near(pen, palette, random) {
    mirrored(pen, () => {
      for (let leaf = 0; leaf < 6; leaf++) {
        frond(pen, unlit(palette), 560 + leaf * 30, 760, -80 - random() * 200, 90 + random() * 190);
        frond(pen, unlit(palette), 520 + leaf * 45, -30, -random() * 140, -60 - random() * 120);
      }
    });
  },
};

export const reactor: StageSet = {
  far(pen, palette) {
    fill(pen, palette.land);
    for (let shell = 7; shell > 0; shell--) {
      pen.fillStyle = lit(palette, 0.27 - shell * 0.035);
      oval(pen, 0, 330, 40 + shell * 105);
      pen.setLineDash([shell * 22, 12]);
      ring(pen, palette.land, 12, 0, 330, 28 + shell * 105);
    }
    pen.setLineDash([]);
    mirrored(pen, () => {
      for (const [x, y, width] of [
        [470, 130, 34],
        [545, 470, 54],
        [620, 240, 26],
      ] as const) {
        const run = [
          [x + 60, -10],
          [x + 60, y],
          [x, y + 60],
          [x, TALL],
        ] as const;
        line(pen, palette.land, width, ...run);
        line(pen, lit(palette, 0.12), width * 0.35, ...run);
      }
      pen.fillStyle = palette.land;
      for (const way of [1, -1])
        polygon(
          pen,
          [-1, 330 + way * 150],
          [44, 330 + way * 150],
          [110, 330 + way * 250],
          [110, 330 + way * 400],
          [-1, 330 + way * 400],
        );
    });
  },
  light(pen, palette, random) {
    halo(pen, 0, 330, 300, palette.glow, 0.35);
    for (let bolt = 0; bolt < 4; bolt++)
      line(
        pen,
        faint(palette.glow, 0.5),
        2,
        ...Array.from({ length: 13 }, (_, at) => [(random() - 0.5) * 70, 180 + at * 25] as const),
      );
    for (const y of [250, 330, 410]) ring(pen, faint(palette.glow, 0.4), 4, 0, y, y === 330 ? 130 : 90, 16);
    mirrored(pen, () => [260, 340, 420].map((y) => lamp(pen, palette, 470, y, 10, 50)));
  },
  near(pen, palette) {
    const dark = unlit(palette);
    fill(pen, dark, 690, 740);
    for (const y of [610, 650]) line(pen, dark, 7, [-EDGE, y], [EDGE, y]);
    for (let x = -EDGE; x < EDGE; x += 120) line(pen, dark, 9, [x, 610], [x, 700]);
    cable(pen, dark, -700, -280, 120);
    cable(pen, dark, 360, 680, 160);
  },
};

export const bridge: StageSet = {
  far(pen, palette, random) {
    fill(pen, palette.sky);
    for (let cloud = 0; cloud < 14; cloud++)
      halo(pen, (random() - 0.5) * 1400, 120 + random() * 300, 260, palette.glow, 0.07);
    stars(pen, random, 520);
    planet(pen, palette, -430, 330, 190);
    planet(pen, palette, 430, 170, 38);
    paving(pen, palette, 540);
    mirrored(pen, () => {
      const hull = lit(palette, 0.05);
      pen.fillStyle = hull;
      polygon(pen, [-1, 0], [EDGE, 0], [EDGE, 20], [560, 40], [250, 70], [-1, 70]);
      polygon(
        pen,
        [-1, 480],
        [210, 480],
        [520, 520],
        [EDGE, 600],
        [EDGE, 720],
        [520, 620],
        [210, 556],
        [-1, 556],
      );
      line(pen, hull, 24, [250, 60], [270, 300], [210, 490]);
      line(pen, hull, 36, [560, 30], [610, 300], [520, 530]);
      line(pen, lit(palette, 0.35), 2, [0, 480], [210, 480], [520, 520], [EDGE, 600]);
    });
  },
  light(pen, palette, random) {
    mirrored(pen, () => {
      pen.transform(1, 0.15, 0, 1, 0, 0);
      for (const x of [270, 390, 510]) {
        halo(pen, x + 45, 480, 130, palette.glow, 0.25);
        pen.fillStyle = faint(palette.glow, 0.25);
        pen.fillRect(x, 462, 92, 42);
        line(
          pen,
          hot(palette, 0.3),
          1.5,
          ...Array.from({ length: 11 }, (_, at) => [x + 6 + at * 8, 470 + random() * 26] as const),
        );
      }
    });
  },
  near(pen, palette) {
    pen.fillStyle = unlit(palette);
    mirrored(pen, () =>
      pen.fill(new Path2D("M410 740V680H440L448 590L470 578V545H530V578L552 590L560 680H590V740Z")),
    );
  },
};
