// The choice of pack, offered only when the server has several.
import type { GameInfo, PackInfo } from "../net/wire";
import { Choice } from "./Choice";
import { t } from "./text";

interface Props {
  game: GameInfo;
  pack?: PackInfo;
  onChange(pack?: PackInfo): void;
}

export function PackChoice({ game, pack, onChange }: Props) {
  if (game.packs.length < 2) return null;
  return (
    <Choice
      label={t("pack")}
      value={pack}
      options={game.packs.map((pack) => [pack, pack.name] as const)}
      onChange={onChange}
    />
  );
}
