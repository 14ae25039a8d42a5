// The canvas that fills the window, and its frame loop.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../../../stage/size";
import styles from "../hud/hud.module.css";
import { t } from "../text";
import { Lens } from "./lens";
import { Scene } from "./scene";
import type { Show } from "./show";

export function Field({ show }: { show: Show }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  // A replay may be a stranger's file, and frames are drawn outside the page's error boundary.
  const [fault, setFault] = useState<unknown>(null);
  if (fault) throw fault;

  useLayoutEffect(() => {
    if (!canvas.current || !size.width || !size.height) return;
    const lens = new Lens(size, show.catalog.map(show.view.value.map), show.side);
    const scene = new Scene(canvas.current, lens, show);
    show.lens = lens;
    canvas.current.dataset.lens = `${lens.centre.x} ${lens.centre.y} ${lens.scale}`;
    let before = performance.now();
    let frame = requestAnimationFrame(function draw(stamp) {
      try {
        scene.frame(performance.now(), Math.max(0, stamp - before));
        before = stamp;
        frame = requestAnimationFrame(draw);
      } catch (error) {
        setFault(error);
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [show, show.catalog, size]);

  return <canvas class={styles.field} role="img" aria-label={t("field")} ref={canvas} />;
}
