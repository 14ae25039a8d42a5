// From metres on the map to pixels in the window. The whole map is always in view.
import type { Point } from "../../../stage/geometry";
import type { Size } from "../../../stage/size";

/** The pixels that the scores above and the keys below need. */
function margins({ width, height }: Size) {
  if (height > width) return { top: 104, bottom: height > 700 ? 128 : 64, side: 8 };
  return height < 500
    ? { top: 48, bottom: 8, side: 8 }
    : { top: 64, bottom: 78, side: width > 900 ? 124 : 8 };
}

export class Lens {
  /** Pixels to a metre. */
  readonly scale: number;
  readonly centre: Point;
  /** The map's width and height on the screen. */
  readonly size: Size;
  /** 0, or in a tall window a quarter turn that puts `side` at the bottom. */
  readonly turn: number;

  constructor(
    readonly window: Size,
    map: Size,
    side: number,
  ) {
    const { top, bottom, side: edge } = margins(window);
    const turned = window.height > window.width && map.width > map.height;
    const [across, down] = turned ? [map.height, map.width] : [map.width, map.height];
    this.turn = turned ? (side ? 1 : -1) : 0;
    this.scale = Math.max(
      1,
      Math.min((window.width - 2 * edge) / across, (window.height - top - bottom) / down),
    );
    this.centre = { x: window.width / 2, y: (window.height + top - bottom) / 2 };
    this.size = { width: across * this.scale, height: down * this.scale };
  }

  toScreen({ x, y }: Point): Point {
    const { turn, scale, centre } = this;
    const [across, down] = turn ? [-turn * y, turn * x] : [x, y];
    return { x: centre.x + across * scale, y: centre.y + down * scale };
  }

  toMap({ x, y }: Point): Point {
    return this.wayOnMap({ x: (x - this.centre.x) / this.scale, y: (y - this.centre.y) / this.scale });
  }

  wayOnMap({ x, y }: Point): Point {
    return this.turn ? { x: this.turn * y, y: -this.turn * x } : { x, y };
  }

  /** Of a direction on the map, in radians on the screen. */
  angle(dx: number, dy: number): number {
    return Math.atan2(dy, dx) + (this.turn * Math.PI) / 2;
  }
}
