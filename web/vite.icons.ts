// Makes `import path from "icon:anchor"` bundle one icon, and emits the whole set for the server to draw on.
import { createRequire } from "node:module";
import type { Plugin } from "vite";

function iconPaths(): Record<string, string> {
  const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    "@iconify-json/game-icons/icons.json",
  );
  const entries = Object.entries(set.icons).map(([name, { body }]) => [name, / d="([^"]*)"/.exec(body)?.[1]]);
  return Object.fromEntries(entries);
}

export function gameIcons(): Plugin {
  const paths = iconPaths();
  return {
    name: "game-icons",
    enforce: "pre",
    resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0icon:")) return null;
      const name = id.slice("\0icon:".length);
      return `export default ${JSON.stringify(paths[name] ?? this.error(`game-icons has no "${name}"`))};`;
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "icons.json", source: JSON.stringify(paths) });
    },
  };
}
