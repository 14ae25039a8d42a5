// The pack chosen in this tab. It outlasts a reload, as long as the server still offers it.
import { useState } from "preact/hooks";
import { tabMemory } from "../../net/memory";
import type { GameInfo, PackInfo } from "../../net/wire";

export function usePack({ name: game, packs }: GameInfo): [PackInfo | undefined, (pack?: PackInfo) => void] {
  const key = `${game}.pack`;
  const [chosen, setChosen] = useState(() => tabMemory.read<string | undefined>(key, undefined));
  const choose = (pack?: PackInfo) => {
    tabMemory.write(key, pack?.name ?? null);
    setChosen(pack?.name);
  };
  return [packs.find(({ name }) => name === chosen) ?? packs[0], choose];
}
