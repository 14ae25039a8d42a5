// Emits what `fracas export` needs beside the client: Python, the two workers, and the licences.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Plugin, transformWithEsbuild } from "vite";

const own = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const ofPyodide = (name: string) => readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`));

/** A worker imports only types, so that it shares no chunk with the page. */
async function worker(name: string): Promise<string> {
  const file = own(`src/site/${name}.ts`);
  return (await transformWithEsbuild(readFileSync(file, "utf8"), file, { minify: true })).code;
}

export function siteRuntime(): Plugin {
  return {
    name: "site-runtime",
    async generateBundle() {
      const { info } = JSON.parse(ofPyodide("pyodide-lock.json").toString());
      // Plain servers know the types of these two endings, and compress neither kind.
      const runtime = {
        "engine.js": await worker("engine"),
        "offline.js": await worker("offline"),
        "loader.js": ofPyodide("pyodide.mjs"),
        "glue.js": ofPyodide("pyodide.asm.mjs"),
        "python.bin": gzipSync(ofPyodide("pyodide.asm.wasm"), { level: 9 }),
        "library.bin": ofPyodide("python_stdlib.zip"),
        "lock.bin": JSON.stringify({ info, packages: {} }),
      };
      for (const [name, source] of Object.entries(runtime))
        this.emitFile({ type: "asset", fileName: `runtime/${name}`, source });
      for (const name of readdirSync(own("licenses")))
        this.emitFile({
          type: "asset",
          fileName: `licenses/${name}`,
          source: readFileSync(own(`licenses/${name}`)),
        });
    },
  };
}
