// Whether to offer controls for thumbs.
export const isTouch = (): boolean => matchMedia("(pointer: coarse)").matches;
