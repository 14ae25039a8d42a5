// What the browser remembers between Party's pages. The campaign itself is kept by the server.
import { browserMemory, tabMemory } from "../../../net/memory";
import type { GameInfo, PackInfo } from "../../../net/wire";
import type { Reward } from "../wire";

export const choosePack = (name: string): void => tabMemory.write("party.pack", name);

export const chosenPack = ({ packs }: GameInfo): PackInfo | undefined =>
  packs.find(({ name }) => name === tabMemory.read("party.pack", "")) ?? packs[0];

export const rememberReward = (pack: string, reward: Reward | null): void =>
  browserMemory.write(`party.reward.${pack}`, reward);

export const lastReward = (pack: string) => browserMemory.read<Reward | null>(`party.reward.${pack}`, null);
