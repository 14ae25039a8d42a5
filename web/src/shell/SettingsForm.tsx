// A control for each of the player's preferences and, during a match, the link for spectators.
import { site } from "../net/site";
import { Choice } from "./Choice";
import { useLoad } from "./Loading";
import { route } from "./route";
import { LANGUAGES, SPEEDS, settings } from "./settings";
import { t } from "./text";

function WatchLink({ code }: { code: string }) {
  const { value } = useLoad(() => import("../rooms/Invitation"), []);
  return value ? <value.WatchLink code={code} /> : null;
}

export function SettingsForm() {
  const { language, sound, music, speed, hints } = settings.value;
  const [page, id] = route.value;
  const onOrOff = [[true, t("on")] as const, [false, t("off")] as const];
  return (
    <>
      <Choice
        label={t("language")}
        value={language}
        options={LANGUAGES}
        onChange={(language) => settings.patch({ language })}
      />
      <Choice
        label={t("speed")}
        value={speed}
        options={SPEEDS.map((speed) => [speed, t(speed)] as const)}
        onChange={(speed) => settings.patch({ speed })}
      />
      <Choice
        label={t("sound")}
        value={sound}
        options={onOrOff}
        onChange={(sound) => settings.patch({ sound })}
      />
      <Choice
        label={t("music")}
        value={music}
        options={onOrOff}
        onChange={(music) => settings.patch({ music })}
      />
      <Choice
        label={t("hints")}
        value={hints}
        options={onOrOff}
        onChange={(hints) => settings.patch({ hints, taught: [] })}
      />
      {page === "match" && id && !site && <WatchLink code={id} />}
    </>
  );
}
