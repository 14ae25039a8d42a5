// Builds the client into the Python package, which serves it.
import { defineConfig } from "vite";
import { gameIcons } from "./vite.icons.ts";

export default defineConfig({
  plugins: [gameIcons()],
  build: { outDir: "../src/fracas/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
});
