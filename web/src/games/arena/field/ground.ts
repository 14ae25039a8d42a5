// The map, painted once: turf, a worn ring of flagstones, its walls, the wood around it, and its obstacles.
import { faint, halo, mix, oval, type Pen } from "../../../stage/brush";
import { fitIcon, noise, TURN } from "../../../stage/shapes/shape";
import type { Catalog } from "../catalog";
import type { MapEntry, ObstacleEntry } from "../wire";
import type { Lens } from "./lens";

const NIGHT = "#050e08";
const STONE = "#8d9683";
const FLOWERS = ["#f6f0c8", "#ffd95a", "#e9b8f0"];

type Random = () => number;

function turf(pen: Pen, { size, scale }: Lens, color: string, random: Random): void {
  const { width, height } = size;
  const anywhere = () => [(random() - 0.5) * width, (random() - 0.5) * height] as const;
  pen.fillStyle = mix(color, NIGHT, 0.22);
  pen.fillRect(-width / 2, -height / 2, width, height);
  for (let patch = 0; patch < 90; patch++) {
    const tint = [mix(color, "#b9d86a", 0.4), mix(color, NIGHT, 0.6), mix(color, "#7a6a3c", 0.6)][patch % 3];
    halo(pen, ...anywhere(), scale * (1.2 + random() * 3), tint as string, 0.4);
  }
  halo(pen, 0, 0, Math.max(width, height) * 0.5, "#d8f0a0", 0.16);
  pen.lineCap = "round";
  pen.lineWidth = Math.max(1, scale / 32);
  for (let tuft = 0; tuft < 620; tuft++) {
    const [x, y] = anywhere();
    const tall = scale * (0.08 + random() * 0.12);
    pen.strokeStyle = tuft % 2 ? faint(mix(color, "#d6f58a", 0.5), 0.3) : faint(NIGHT, 0.2);
    pen.beginPath();
    for (const blade of [-1, 0, 1]) {
      pen.moveTo(x + blade * tall * 0.25, y);
      pen.lineTo(x + blade * tall * 0.7, y - tall * (blade ? 0.8 : 1.15));
    }
    pen.stroke();
  }
  for (let bed = 0; bed < 26; bed++) {
    const [x, y] = anywhere();
    pen.fillStyle = faint(FLOWERS[bed % FLOWERS.length] as string, 0.45);
    for (let flower = 0; flower < 4; flower++)
      oval(pen, x + random() * scale * 0.7, y + random() * scale * 0.5, scale * 0.04);
  }
}

/** The greyer a map's colour, the more of it is paved. */
function paving(pen: Pen, { size, scale }: Lens, color: string, random: Random): void {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const share = 1.4 - (Math.max(...channels) - Math.min(...channels)) / 35;
  const side = Math.max(scale * 1.25, 20);
  for (let y = -size.height / 2, row = 0; y < size.height / 2; y += side, row++) {
    for (let x = -size.width / 2 - ((row % 2) * side) / 2; x < size.width / 2; x += side) {
      if (random() > share || Math.hypot(x + side / 2, y + side / 2) < scale * 5.8) continue;
      pen.beginPath();
      pen.roundRect(x + 1.5, y + 1.5, side - 3, side - 3, side * (0.05 + random() * 0.15));
      pen.fillStyle = faint(mix(STONE, color, 0.3 + random() * 0.5), 0.25 + random() * 0.25);
      pen.strokeStyle = faint(NIGHT, 0.18);
      pen.fill();
      pen.stroke();
    }
  }
}

function flagstones(pen: Pen, { scale }: Lens, color: string, random: Random): void {
  halo(pen, 0, 0, scale * 5.5, "#6b5d3a", 0.5);
  for (const [inner, outer, count] of [
    [0, 0.75, 1],
    [0.85, 1.55, 8],
    [1.65, 2.3, 14],
    [4.7, 5.05, 44],
  ] as const) {
    for (let slab = 0; slab < count; slab++) {
      if (inner > 1 && random() < 0.2) continue;
      const gap = count > 1 ? 0.045 / outer : 0;
      const [from, to] = [(slab * TURN) / count + gap + inner, ((slab + 1) * TURN) / count - gap + inner];
      pen.beginPath();
      pen.arc(0, 0, outer * scale, from, to);
      if (inner) pen.arc(0, 0, inner * scale, to, from, true);
      pen.closePath();
      pen.fillStyle = faint(mix(STONE, color, 0.2 + random() * 0.4), inner > 3 ? 0.4 : 0.55);
      pen.fill();
      pen.strokeStyle = faint(NIGHT, 0.2);
      pen.stroke();
    }
  }
}

/** Visits points round a rectangle about the origin. */
function around(
  width: number,
  height: number,
  step: number,
  visit: (x: number, y: number, level: boolean) => void,
) {
  const [across, down] = [Math.ceil(width / step), Math.ceil(height / step)];
  for (const sign of [-1, 1]) {
    for (let at = 0; at <= down; at++) visit((sign * width) / 2, (at / down - 0.5) * height, false);
    for (let at = 0; at <= across; at++) visit((at / across - 0.5) * width, (sign * height) / 2, true);
  }
}

function walls(pen: Pen, { size }: Lens, unit: number, color: string, random: Random): void {
  const thick = unit * 0.38;
  pen.strokeStyle = faint(NIGHT, 0.07);
  for (let shadow = 1; shadow <= 7; shadow++) {
    pen.lineWidth = shadow * unit * 0.22;
    pen.strokeRect(-size.width / 2, -size.height / 2, size.width, size.height);
  }
  around(size.width + thick, size.height + thick, unit * 0.85, (x, y, level) => {
    const long = unit * (0.72 + random() * 0.1);
    const [across, down] = level ? [long, thick] : [thick, long];
    const tone = mix(mix(STONE, color, random() * 0.6), NIGHT, 0.2 + random() * 0.2);
    for (const [fill, drop] of [
      [mix(tone, NIGHT, 0.6), unit * 0.09],
      [tone, 0],
    ] as const) {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.roundRect(x - across / 2, y - down / 2 + drop, across, down, unit * 0.1);
      pen.fill();
    }
  });
}

function wood(pen: Pen, { size, window }: Lens, unit: number, color: string, random: Random): void {
  const beyond = Math.max(window.width - size.width, window.height - size.height) + unit * 4;
  for (let out = unit * 3; out < beyond; out += unit * 2.4) {
    const dark = Math.min(0.82, 0.42 + out / unit / 24);
    around(size.width + out, size.height + out, unit * 1.5, (x, y) => {
      if (Math.abs(x) > window.width / 2 + unit * 2 || Math.abs(y) > window.height / 2 + unit * 2) return;
      const radius = unit * (0.7 + random() * 0.45);
      const leaf = mix(color, random() < 0.3 ? "#7fa83c" : "#1f6b45", 0.5);
      for (const [share, lift, shade] of [
        [1, -0.1, 0.9],
        [0.9, 0, dark + 0.08],
        [0.58, 0.2, dark - 0.04],
        [0.28, 0.38, dark - 0.13],
      ] as const) {
        pen.fillStyle = mix(leaf, NIGHT, shade);
        for (let lobe = 0; lobe < 7; lobe++) {
          const [angle, reach] = [lobe * 0.9 + random(), radius * share * 0.55];
          oval(
            pen,
            x + Math.cos(angle) * reach - lift * radius * 0.5,
            y + Math.sin(angle) * reach - lift * radius,
            radius * share * 0.5,
          );
        }
      }
    });
  }
}

/** Its plinth is exactly what blocks the way. */
function obstacle(
  pen: Pen,
  lens: Lens,
  { icon, color, ...place }: ObstacleEntry,
  catalog: Catalog,
  random: Random,
) {
  const { x, y } = lens.toScreen(place);
  const radius = place.radius * lens.scale;
  halo(pen, x + radius * 0.25, y + radius * 0.35, radius * 1.9, NIGHT, 0.95);
  pen.fillStyle = mix(STONE, NIGHT, 0.72);
  oval(pen, x, y + radius * 0.08, radius);
  pen.fillStyle = mix(color, NIGHT, 0.76);
  oval(pen, x, y, radius * 0.94);
  const stones = Math.round(8 + place.radius * 8);
  for (let stone = 0; stone < stones; stone++) {
    const angle = (stone * TURN) / stones;
    pen.fillStyle = mix(STONE, NIGHT, 0.25 + random() * 0.2 + Math.sin(angle) * 0.1);
    pen.beginPath();
    pen.ellipse(
      x + Math.cos(angle) * radius * 0.9,
      y + Math.sin(angle) * radius * 0.9,
      radius * 0.11,
      (radius * 2.7) / stones,
      angle,
      0,
      TURN,
    );
    pen.fill();
  }
  const path = new Path2D(catalog.iconPath(icon));
  pen.save();
  pen.translate(x, y - radius * 0.22);
  fitIcon(pen, radius * 0.95);
  pen.lineJoin = "round";
  pen.lineWidth = 30;
  pen.strokeStyle = NIGHT;
  pen.stroke(path);
  const light = pen.createLinearGradient(120, 0, 380, 512);
  light.addColorStop(0, mix(color, "#ffffff", 0.25));
  light.addColorStop(1, mix(color, NIGHT, 0.45));
  pen.fillStyle = light;
  pen.fill(path);
  pen.restore();
}

export function paintGround(pen: Pen, lens: Lens, map: MapEntry, catalog: Catalog): void {
  let seed = 1;
  const random = () => noise(seed++);
  const { window, centre } = lens;
  const unit = Math.max(lens.scale, 22);
  pen.fillStyle = mix(map.color, NIGHT, 0.82);
  pen.fillRect(0, 0, window.width, window.height);
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.save();
  pen.beginPath();
  pen.rect(-lens.size.width / 2, -lens.size.height / 2, lens.size.width, lens.size.height);
  pen.clip();
  turf(pen, lens, map.color, random);
  paving(pen, lens, map.color, random);
  flagstones(pen, lens, map.color, random);
  pen.restore();
  walls(pen, lens, unit, map.color, random);
  wood(pen, lens, unit, map.color, random);
  pen.restore();
  for (const each of map.obstacles) obstacle(pen, lens, each, catalog, random);
}
