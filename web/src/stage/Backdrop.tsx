// Painted scenery behind a screen. Each layer is painted once, and the browser slides it for parallax.
import { useLayoutEffect, useRef } from "preact/hooks";
import { DAMAGED } from "./picture";
import { type Size, useSize } from "./size";
import styles from "./stage.module.css";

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

/** How far a swaying layer reaches past each side. */
const MARGIN = 64;

function seeded(seed: number): () => number {
  let state = seed * 7919 + 104729;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Everything is on whole pixels: without a GPU, a layer that must be resampled costs several times as much. */
function Painting({ layer, seed, within }: { layer: Layer; seed: number; within: Size }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const margin = layer.sway ? MARGIN : 0;
  const top = Math.round(layer.top * within.height);
  const width = Math.ceil(within.width) + 2 * margin;
  const height = Math.round((layer.top + layer.height) * within.height) - top;
  const density = Math.min(2, devicePixelRatio);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !within.width || !height) return;
    Object.assign(pen.canvas, { width: width * density, height: height * density });
    pen.scale(density, density);
    layer.paint(pen, width, height, seeded(seed));
  }, [layer, width, height]);

  const reach = 8 + seed * 7;
  const style = {
    top: `${top}px`,
    left: `${-margin}px`,
    width: `${width}px`,
    height: `${height}px`,
    "--sway": `${layer.sway}s`,
    "--reach": `${reach}px`,
    "--steps": Math.round(2 * reach * devicePixelRatio),
  };
  return <canvas ref={canvas} class={layer.sway ? styles.swaying : ""} style={style} />;
}

/** A pack's `image`, as a data URL, takes the place of the scenery. */
export function Backdrop({ scenery, image }: { scenery: Scenery; image?: string | null }) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  return (
    <div class={styles.backdrop} aria-hidden="true" ref={element}>
      {image && image !== DAMAGED ? (
        <img src={image} alt="" />
      ) : (
        scenery.map((layer, index) => <Painting key={index} layer={layer} seed={index} within={size} />)
      )}
    </div>
  );
}
