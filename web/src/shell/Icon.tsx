// Icons, each one path in a 512 by 512 box or a pack's picture, and the button that is only an icon.
import unknown from "icon:help";
import { reducedMotion } from "../stage/motion";
import type { Portrait } from "../stage/wire";
import controls from "./controls.module.css";
import { tip } from "./Tooltip";

/** Plain shapes for controls, where the painted set is too busy. */
export const GLYPHS = {
  close: "M136 96 256 216 376 96l40 40-120 120 120 120-40 40-120-120-120 120-40-40 120-120L96 136z",
  home: "M256 56 32 264h64v192h116V328h88v128h116V264h64z",
  play: "M136 72v368l296-184z",
  pause: "M120 88h96v336h-96zm176 0h96v336h-96z",
  forward: "M96 96v320l240-160zm256 0h64v320h-64z",
  back: "M416 96v320L176 256zM96 96h64v320H96z",
  undo: "M208 64 48 200l160 136v-96h96a72 72 0 0 1 0 144h-80v72h80a148 148 0 0 0 0-296h-96z",
  list: "M72 104h368v56H72zm0 124h368v56H72zm0 124h256v56H72z",
  shield: "M256 32 72 96v152c0 112 76 192 184 232 108-40 184-120 184-232V96z",
};

/** A pack's own picture, as a data URL. */
export type Picture = Portrait & { url: string };

export interface Emblem {
  path: string | undefined;
  color?: string;
  picture?: Picture;
}

const FRAMES_A_SECOND = 8;
const LARGEST_PIXEL_ART = 64;

function Pictured({ url, width, height, columns, rows }: Picture) {
  const [across, down] = [width / columns, height / rows];
  const frames = Array.from(
    { length: columns * rows },
    (_, at) => `${(at % columns) * across} ${Math.floor(at / columns) * down} ${across} ${down}`,
  );
  const imageRendering = Math.max(across, down) <= LARGEST_PIXEL_ART ? "pixelated" : "auto";
  return (
    <svg
      data-icon
      data-pictured
      viewBox={`0 0 ${across} ${down}`}
      preserveAspectRatio={frames.length > 1 ? undefined : "xMidYMin slice"}
      aria-hidden="true"
    >
      <svg width={across} height={down} viewBox={frames[0]} aria-hidden="true">
        {frames.length > 1 && !reducedMotion() && (
          <animate
            attributeName="viewBox"
            values={frames.join(";")}
            calcMode="discrete"
            dur={`${frames.length / FRAMES_A_SECOND}s`}
            repeatCount="indefinite"
          />
        )}
        <image href={url} width={width} height={height} style={{ imageRendering }} />
      </svg>
    </svg>
  );
}

export function Icon({ path, color, picture }: Emblem) {
  if (picture) return <Pictured {...picture} />;
  return (
    <svg data-icon viewBox="0 0 512 512" aria-hidden="true" style={{ color }}>
      <path d={path || unknown} />
    </svg>
  );
}

interface ButtonProps {
  icon: string;
  label: string;
  onClick(): void;
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, onClick, pressed, disabled }: ButtonProps) {
  return (
    <button
      type="button"
      class={controls.iconButton}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
      ref={tip(() => label)}
    >
      <Icon path={icon} />
    </button>
  );
}
