// A chart's frame: an SVG drawn at its true size, so that its text is never stretched.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../../../../stage/size";
import styles from "./records.module.css";

interface Props {
  /** All that the chart shows, for those who can't see it. */
  label: string;
  height: number;
  children(width: number): ComponentChildren;
}

export function Plot({ label, height, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  return (
    <div class={styles.plot} ref={frame}>
      <svg width="100%" height={height} role="img" aria-label={label}>
        {width > 0 && children(width)}
      </svg>
    </div>
  );
}
