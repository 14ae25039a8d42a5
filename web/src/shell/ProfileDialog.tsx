// Moves this browser's profile to another with a code, takes up one from another, or goes back to an earlier one.
import { useState } from "preact/hooks";
import { api } from "../net/http";
import { formerProfiles, profile } from "../net/identity";
import { switchProfile } from "../net/profiles";
import type { ProfileInfo } from "../net/wire";
import controls from "./controls.module.css";
import { Dialog } from "./Dialog";
import { dateText } from "./dates";
import { useLoad } from "./Loading";
import { ProblemText } from "./Notices";
import styles from "./profile.module.css";
import prose from "./prose.module.css";
import { t } from "./text";

type TitleOf = (game: string) => string;

const isPlayed = ({ matches, careers }: ProfileInfo) => matches > 0 || careers.length > 0;

/** Those that this browser or the owner has used before, and that hold something on this server. */
export async function otherProfiles(): Promise<ProfileInfo[]> {
  return (await Promise.all(formerProfiles().map(api.profile))).filter(isPlayed);
}

function Contents({ info, titleOf }: { info: ProfileInfo; titleOf: TitleOf }) {
  const { matches, careers, updated } = info;
  const held = [
    t("profileMatches", { count: matches }),
    careers.length > 0 && t("profileCareers", { games: careers.map(titleOf).join(t("comma")) }),
  ];
  return (
    <div>
      <strong>{held.filter(Boolean).join(" · ")}</strong>
      {updated !== null && <p class={prose.muted}>{t("lastPlayed", { date: dateText(updated) })}</p>}
    </div>
  );
}

export function ProfileDialog({ titleOf, onClose }: { titleOf: TitleOf; onClose(): void }) {
  const load = useLoad(() => Promise.all([api.profile(profile()), otherProfiles()]), []);
  const [own, others = []] = load.value ?? [];
  const [code, setCode] = useState("");
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<unknown>(null);
  const error = problem ?? load.error;

  const showCode = () => api.profileCode().then(({ code }) => setCode(code), setProblem);
  const takeUp = (info: ProfileInfo) => switchProfile(info.profile).catch(setProblem);
  const submit = (event: Event) => {
    event.preventDefault();
    api.profileWithCode(typed).then(takeUp, setProblem);
  };

  return (
    <Dialog title={t("profile")} onClose={onClose}>
      <section class={styles.profilePart}>
        <div class={styles.profileCard}>{own ? <Contents info={own} titleOf={titleOf} /> : t("loading")}</div>
      </section>
      <section class={styles.profilePart}>
        <h3>{t("moveProfile")}</h3>
        <p class={prose.muted}>{t("moveProfileHow")}</p>
        {code ? (
          <output class={styles.profileCode} aria-label={t("yourCode")}>
            {code}
          </output>
        ) : (
          <button type="button" class={controls.button} onClick={showCode}>
            {t("showCode")}
          </button>
        )}
      </section>
      <form class={styles.profilePart} onSubmit={submit}>
        <h3>{t("haveCode")}</h3>
        <p class={prose.muted}>{t("haveCodeHow")}</p>
        <div class={styles.profileEntry}>
          <input
            type="text"
            aria-label={t("otherCode")}
            placeholder="XXXX-XXXX-XXXX"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            maxLength={80}
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setProblem(null);
            }}
          />
          <button type="submit" class={controls.primary} disabled={!typed.trim()}>
            {t("useCode")}
          </button>
        </div>
      </form>
      {!!error && (
        <div class={styles.profileProblem} role="alert">
          <ProblemText error={error} />
        </div>
      )}
      {others.length > 0 && (
        <section class={styles.profilePart}>
          <h3>{t("otherProfiles")}</h3>
          {others.map((info) => (
            <div key={info.profile} class={styles.profileCard}>
              <Contents info={info} titleOf={titleOf} />
              <button type="button" class={controls.button} onClick={() => takeUp(info)}>
                {t("switchProfile")}
              </button>
            </div>
          ))}
        </section>
      )}
    </Dialog>
  );
}
