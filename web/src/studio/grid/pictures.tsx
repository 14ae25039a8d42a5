// The images and sounds that cells name: choosing one, and showing it.
import { useRef } from "preact/hooks";
import { useLoad } from "../../shell/Loading";
import { speaker } from "../../stage/speaker";
import { studio } from "../api";
import type { Bench } from "../bench";
import { t } from "../text";
import type { ColumnHelp } from "../wire";
import styles from "./grid.module.css";
import { type Line, shownText } from "./lines";

const ACCEPTED = { image: "image/png,image/jpeg,image/webp,image/gif", sound: ".mp3,.ogg,.wav,.flac" };
const MOST_KEPT = 100;
/** By the version of the image, which is a hash of it. */
const fetched = new Map<string, Promise<string | null>>();

export function pictureOf(bench: Bench, path: string, version: string): Promise<string | null> {
  if (fetched.size > MOST_KEPT) fetched.clear();
  const url =
    fetched.get(version) ??
    studio.picture(bench.key, path).then(
      ({ url }) => url,
      () => {
        fetched.delete(version);
        return null;
      },
    );
  fetched.set(version, url);
  return url;
}

/** Whether the text is meant as a file's path, and no good file is there. */
export const isMissing = (column: ColumnHelp, text: string, images: Record<string, string>): boolean =>
  !!column.file && /[./\\]/.test(text) && !Object.hasOwn(images, text);

interface Props {
  bench: Bench;
  table: string;
  column: ColumnHelp;
  line: Line;
  onChosen(): void;
}

export function ChoosePicture({ bench, table, column, line, onChosen }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const text = shownText(line, column.name);
  const isSound = column.file === "sound";
  const version = line.pictures[column.name];
  const missing = isMissing(column, text, bench.value.tables[table]?.images ?? {});
  const { value: url } = useLoad(async () => (version ? pictureOf(bench, text, version) : null), [version]);
  const chosen = (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (file) bench.addImage({ table, id: line.id, column: column.name }, file, missing ? text : file.name);
    // So that the same file can be chosen again once it is mended.
    field.value = "";
    onChosen();
  };
  return (
    <>
      <button
        type="button"
        class={styles.choose}
        data-missing={missing}
        onClick={() => input.current?.click()}
      >
        {version && url && !isSound && <img src={url} alt="" />}
        {t(missing ? "chooseMissing" : isSound ? "chooseSound" : "chooseImage")}
      </button>
      {version && url && isSound && (
        <button type="button" onClick={() => speaker.play(url)}>
          ▶ {t("listen")}
        </button>
      )}
      <input
        ref={input}
        type="file"
        accept={ACCEPTED[isSound ? "sound" : "image"]}
        hidden
        onChange={(event) => chosen(event.currentTarget)}
      />
    </>
  );
}
