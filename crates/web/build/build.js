// Builds the site into the folder that NEWGAME_SITE names. `cargo xtask web` runs it after the bindings.
//
// Every file but the page has its content's hash in its name, so no cache can mix two builds.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licences } from "./licences.js";
import { nodeNames } from "./node-names.js";

const site = process.env.NEWGAME_SITE;
if (!site) throw new Error("run `cargo xtask web`, which builds the bindings first");

const RUNTIME_FILES = {
  python: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `pyodide/${name}`),
  javascript: ["@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm"],
  clang: [
    "llvm.core.wasm",
    "llvm.core2.wasm",
    "llvm.core3.wasm",
    "llvm.core4.wasm",
    "llvm-resources.tar",
  ].map((name) => `@yowasp/clang/gen/${name}`),
};
const WORKERS = ["engine", "python", "javascript", "compiler", "native"];

/** @type {import("esbuild").BuildOptions & {metafile: true}} */
const options = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  outdir: site,
  entryNames: "[name]-[hash]",
  metafile: true,
  loader: { ".wasm": "file", ".py": "text", ".c": "text" },
  // The runtimes import these only under Node.
  external: ["node:*", "ws"],
};

/**
 * Stores a runtime's file compressed. Its name does not end in `.gz`, which some hosts would unpack.
 * @param {string} name
 * @param {Uint8Array} contents
 * @returns {[string, {path: string, bytes: number}]}
 */
function stored(name, contents) {
  const packed = gzipSync(contents);
  const path = `${name}-${createHash("sha256").update(packed).digest("hex").slice(0, 8)}.bin`;
  writeFileSync(join(site ?? "", path), packed);
  return [name, { path, bytes: packed.length }];
}

/**
 * Each output's file name, by the name that it has without its hash.
 * @param {import("esbuild").Metafile} metafile
 */
const outputs = (metafile) =>
  new Map(
    Object.keys(metafile.outputs).map((path) => [
      parse(path).name.replace(/-\w+$/, "") + parse(path).ext,
      basename(path),
    ]),
  );

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });

const runtimes = Object.fromEntries(
  Object.entries(RUNTIME_FILES).map(([runtime, paths]) => [
    runtime,
    Object.fromEntries(paths.map((path) => stored(basename(path), readFileSync(`node_modules/${path}`)))),
  ]),
);
const node = await build({
  ...options,
  entryPoints: ["site/workers/node/index.ts"],
  format: "iife",
  write: false,
});
Object.assign(runtimes.javascript, Object.fromEntries([stored("node.js", node.outputFiles[0].contents)]));

const entryPoints = WORKERS.map((name) => `site/workers/${name}.ts`);
const define = { RUNTIMES: JSON.stringify(runtimes), NODE: JSON.stringify(nodeNames) };
const workers = await build({ ...options, entryPoints, define });
const addresses = Object.fromEntries(
  WORKERS.map((name) => [name, outputs(workers.metafile).get(`${name}.js`)]),
);
const page = await build({
  ...options,
  entryPoints: ["site/main.ts"],
  splitting: true,
  define: { WORKERS: JSON.stringify(addresses) },
});

const html = readFileSync("site/index.html", "utf8").replace(
  /main\.(?:js|css)/g,
  (name) => outputs(page.metafile).get(name) ?? name,
);
writeFileSync(join(site, "index.html"), html);
writeFileSync(
  join(site, "licences.txt"),
  licences([workers, page].flatMap((it) => Object.keys(it.metafile.inputs))),
);
