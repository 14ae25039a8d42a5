// The pack that this tab plays. Each pack has its own save and records.
import { tabMemory } from "../../net/memory";
import type { GameInfo, PackInfo } from "../../net/wire";

export const GAME = "dungeon";

export const choosePack = (name: string): void => tabMemory.write("dungeon.pack", name);

export const chosenPack = ({ packs }: GameInfo): PackInfo | undefined =>
  packs.find(({ name }) => name === tabMemory.read("dungeon.pack", "")) ?? packs[0];
