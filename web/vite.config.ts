// Builds the client into the Python package, which serves it.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { pageName } from "./vite.classes.ts";
import { gameIcons } from "./vite.icons.ts";
import { siteRuntime } from "./vite.site.ts";
import { texts } from "./vite.texts.ts";

export default defineConfig({
  // An exported game may be in any folder.
  base: "./",
  plugins: [gameIcons(), siteRuntime(), texts(fileURLToPath(new URL("src/locales", import.meta.url)))],
  css: { modules: { generateScopedName: pageName } },
  build: {
    outDir: "../src/fracas/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    manifest: "manifest.json",
    license: { fileName: "licenses/client.txt" },
  },
  test: { setupFiles: "vitest.setup.ts" },
});
