// Types for the imports that bring none of their own.

declare module "icon:*" {
  /** SVG path data in a 512 by 512 box. */
  const path: string;
  export default path;
}

declare module "text:languages" {
  type Section = Record<string, string>;
  /** By tag. `load` gives a function for each section, which fetches it. */
  const languages: Record<
    string,
    { name: string; load(): Promise<Record<string, () => Section | Promise<Section>>> }
  >;
  export default languages;
}

declare module "zzfx" {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: number[][], volume?: number, rate?: number): AudioBufferSourceNode;
  };
}
