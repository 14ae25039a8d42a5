// Heroes' faces and status chips, each rendered once: an icon's path is too slow to fill every frame.
import { mix, oval, type Pen } from "../../../stage/brush";
import { preload } from "../../../stage/picture";
import { fitIcon, TURN } from "../../../stage/shapes/shape";
import type { Catalog } from "../catalog";
import type { HeroEntry, StatusEntry } from "../wire";

const INK = "#08110b";
/** A token's picture reaches this many of its radii from its middle. */
export const TOKEN_REACH = 1.3;

export class Tokens {
  private made = new Map<string, HTMLCanvasElement>();

  constructor(
    private catalog: Catalog,
    private density: number,
  ) {}

  /** A rival's rim is toothed, so that colour isn't all that tells the sides apart. */
  hero(hero: HeroEntry, radius: number, rim: string, toothed: boolean): HTMLCanvasElement {
    const url = this.catalog.image(hero.image);
    const image = url ? preload(url) : undefined;
    const pictured = !!image?.naturalWidth;
    return this.render(`${hero.id} ${hero.icon} ${rim} ${pictured}`, radius * TOKEN_REACH, (pen) => {
      pen.beginPath();
      for (let at = 0; at < 48; at++) {
        const out = radius * (toothed && at % 4 === 0 ? 1.2 : 1);
        pen.lineTo(Math.cos((at * TURN) / 48) * out, Math.sin((at * TURN) / 48) * out);
      }
      pen.closePath();
      pen.lineJoin = "round";
      pen.lineWidth = radius * 0.16;
      pen.strokeStyle = INK;
      pen.stroke();
      pen.fillStyle = rim;
      pen.fill();
      const face = pen.createRadialGradient(0, -radius * 0.4, 0, 0, 0, radius);
      face.addColorStop(0, mix(hero.color, INK, 0.55));
      face.addColorStop(1, mix(hero.color, INK, 0.92));
      pen.fillStyle = face;
      oval(pen, 0, 0, radius * 0.87);
      pen.clip();
      if (image && pictured) return pen.drawImage(image, -radius, -radius, radius * 2, radius * 2);
      fitIcon(pen, radius * 0.74);
      pen.fillStyle = mix(hero.color, "#ffffff", 0.35);
      pen.fill(new Path2D(this.catalog.iconPath(hero.icon)));
    });
  }

  /** A harmful one is square. */
  chip(
    status: Pick<StatusEntry, "icon" | "color"> & { harmful?: boolean },
    radius: number,
  ): HTMLCanvasElement {
    return this.render(`chip ${status.icon} ${status.color} ${status.harmful}`, radius, (pen) => {
      pen.beginPath();
      pen.roundRect(1 - radius, 1 - radius, radius * 2 - 2, radius * 2 - 2, status.harmful ? 2 : radius);
      pen.fillStyle = status.harmful ? "#2a0d10" : INK;
      pen.fill();
      pen.strokeStyle = status.harmful ? "#ff8a80" : "#9fd4ff";
      pen.stroke();
      fitIcon(pen, radius * 0.72);
      pen.fillStyle = status.color;
      pen.fill(new Path2D(this.catalog.iconPath(status.icon)));
    });
  }

  private render(key: string, reach: number, paint: (pen: Pen) => void): HTMLCanvasElement {
    const known = this.made.get(key);
    if (known) return known;
    // Twice the screen's density keeps it sharp when it is tilted or swells.
    const side = Math.ceil(reach * 2 * Math.max(2, this.density));
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = canvas.getContext("2d") as Pen;
    pen.setTransform(side / reach / 2, 0, 0, side / reach / 2, side / 2, side / 2);
    paint(pen);
    this.made.set(key, canvas);
    return canvas;
  }
}
