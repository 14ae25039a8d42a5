// Changes which profile this browser plays as. The server remembers the owner's, so it follows them anywhere.
import { api } from "./http";
import { adoptProfile, ownerSecret, profile } from "./identity";
import { isNotOwner } from "./refusal";

/** Before the first page is drawn. Without an answer, the browser keeps the profile that it has. */
export async function followOwner(): Promise<void> {
  if (!ownerSecret()) return;
  const [current, ...others] = await api.ownerProfiles(profile(), false).catch(() => []);
  if (current) adoptProfile(current, others);
}

/** The page is loaded afresh, since its socket and all that it shows belong to the old profile. */
export async function switchProfile(chosen: string): Promise<void> {
  if (ownerSecret()) {
    await api.ownerProfiles(chosen, true).catch((error) => {
      if (!isNotOwner(error)) throw error;
    });
  }
  adoptProfile(chosen);
  location.reload();
}
