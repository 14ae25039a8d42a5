// The names that the classes of CSS Modules have in the page. They are stable, because tests and other modules use them.

/** The game, or the top folder of `src/`, that a file belongs to. */
export const areaOf = (file: string): string =>
  /^(?:.*\/src\/)?(?:games\/)?([^/]+)\//.exec(file.replaceAll("\\", "/"))?.[1] ?? "";

/** `orderLines` in any module of Ships is `ships-order-lines`. The shell's classes have no prefix. */
export function pageName(local: string, file: string): string {
  const name = local.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return areaOf(file) === "shell" ? name : `${areaOf(file)}-${name}`;
}
