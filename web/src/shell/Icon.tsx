// Icons, each one path in a 512 by 512 box, and the button that is only an icon.
import unknown from "icon:help";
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

export function Icon({ path, color }: { path: string | undefined; color?: string }) {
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
