// Painted scenery behind a screen. Each layer is painted once, and the browser slides it for parallax.
import { useLayoutEffect, useRef } from "preact/hooks";
import "./stage.css";
import { useSize } from "./size";

export interface Layer {
  /** The band of the window that it covers, as shares of the height. */
  top: number;
  height: number;
  /** Seconds to sway from one side to the other. Without it the layer is still. */
  sway?: number;
  /** `random` gives the same numbers at every painting. */
  paint(pen: CanvasRenderingContext2D, width: number, height: number, random: () => number): void;
}

export type Scenery = readonly Layer[];

function seeded(seed: number): () => number {
  let state = seed * 7919 + 104729;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function Painting({ layer, seed }: { layer: Layer; seed: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(canvas);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !width || !height) return;
    const density = Math.min(2, devicePixelRatio);
    Object.assign(pen.canvas, { width: width * density, height: height * density });
    pen.scale(density, density);
    layer.paint(pen, width, height, seeded(seed));
  }, [layer, width, height]);

  const style = {
    top: `${layer.top * 100}%`,
    height: `${layer.height * 100}%`,
    "--sway": `${layer.sway}s`,
    "--reach": `${8 + seed * 7}px`,
  };
  return <canvas ref={canvas} class={layer.sway ? "swaying" : ""} style={style} />;
}

export function Backdrop({ scenery }: { scenery: Scenery }) {
  return (
    <div class="backdrop" aria-hidden="true">
      {scenery.map((layer, index) => (
        <Painting key={index} layer={layer} seed={index} />
      ))}
    </div>
  );
}
