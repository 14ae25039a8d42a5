// Beginning a run, and giving one up from outside it.
import { api } from "../../../net/http";
import { isDamaged } from "../../../net/refusal";
import { openMatch, startMatch } from "../../../shell/matches";
import { report } from "../../../shell/Notices";
import { go } from "../../../shell/route";
import { GAME } from "../pack";

export async function beginRun(pack: string, character: string, seed?: string): Promise<void> {
  try {
    await api.amendCareer(GAME, pack, { verb: "choose", args: [character] });
    await startMatch({ game: GAME, career: true, pack, seed });
  } catch (error) {
    report(error);
  }
}

/** Returns whether the run is over. */
export async function abandonRun(id: string): Promise<boolean> {
  try {
    const room = await openMatch(id);
    if (!room.joined.update.result) await room.command(0, [{ verb: "abandon" }]).finally(() => room.leave());
    else room.leave();
    return true;
  } catch (error) {
    // The title screen has the ways out of a damaged save.
    if (isDamaged(error)) go("setup", GAME);
    else report(error);
    return false;
  }
}
