// The sprite for a pack's image or sprite sheet.
import { along } from "./geometry";
import type { Showing } from "./showing";
import type { Sprite } from "./sprite";

/** A frame's longer side at scale 1, which is about a card's height. */
const SIDE = 150;
/** The URL that is sent for an image that can't be shown. */
export const DAMAGED = "data:,";
const loaded = new Map<string, HTMLImageElement>();

export function preload(url: string): HTMLImageElement {
  const image = loaded.get(url) ?? Object.assign(new Image(), { src: url });
  loaded.set(url, image);
  return image;
}

/** Art is drawn pointing up, and is turned along its path if it moves. */
export function picture(url: string, { from, to, life, ease, frames }: Showing, scale: number): Sprite {
  const image = preload(url);
  const [columns = 1, rows = 1] = frames ?? [];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return {
    life,
    layer: 2,
    draw(pen, t) {
      if (!image.complete || image.naturalWidth === 0) return;
      const [width, height] = [image.naturalWidth / columns, image.naturalHeight / rows];
      const frame = Math.floor(t * columns * rows);
      const zoom = (SIDE * scale) / Math.max(width, height);
      const at = along(from, to, ease(t), 0);
      pen.translate(at.x, at.y);
      if (Math.hypot(dx, dy) > 1) pen.rotate(Math.atan2(dy, dx) + Math.PI / 2);
      pen.scale(zoom, zoom);
      // Pixel art stays crisp.
      pen.imageSmoothingEnabled = zoom < 2;
      const [left, top] = [(frame % columns) * width, Math.floor(frame / columns) * height];
      pen.drawImage(image, left, top, width, height, -width / 2, -height / 2, width, height);
    },
  };
}
