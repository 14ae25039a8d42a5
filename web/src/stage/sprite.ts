// Anything short-lived on the effects canvas.

export interface Sprite {
  life: number;
  /** Higher layers are drawn later. */
  layer: number;
  /** `t` runs from 0 to 1 over the sprite's life. The pen is restored afterwards. */
  draw(pen: CanvasRenderingContext2D, t: number): void;
}
