// The parts of Node that solutions use. It runs inside QuickJS, before each program.
import { host, incomplete, lack, readAll } from "./host.ts";
import { cancel, exit, finish, later, loop, print } from "./loop.ts";
import { Bytes, createInterface, Input } from "./streams.ts";

const MISSING_GLOBALS = ["TextDecoder", "TextEncoder", "URL", "Intl", "setInterval", "WebAssembly", "crypto"];

function shown(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[Object]";
  const inner = (it: unknown): string => shown(it, depth + 1);
  const listed = ([open, close]: string, items: string[]): string =>
    items.length ? `${open} ${items.join(", ")} ${close}` : open + close;
  if (value instanceof Map)
    return `Map(${value.size}) ${listed(
      "{}",
      Array.from(value, (it) => it.map(inner).join(" => ")),
    )}`;
  if (value instanceof Set) return `Set(${value.size}) ${listed("{}", Array.from(value, inner))}`;
  if (Symbol.iterator in value) return listed("[]", Array.from(value as unknown[], inner));
  return listed(
    "{}",
    Object.entries(value).map(([key, it]) => `${key}: ${inner(it)}`),
  );
}

function format(first?: unknown, ...rest: unknown[]): string {
  const filled =
    typeof first === "string"
      ? first.replace(/%[sdif]/g, (slot) => (rest.length ? String(rest.shift()) : slot))
      : first;
  return [filled, ...rest].map((value) => shown(value)).join(" ");
}

const printer =
  (stream: number) =>
  (...values: unknown[]): void =>
    print(stream, `${values.length ? format(...values) : ""}\n`);
const streamOf = (file: unknown): number =>
  typeof file === "number" ? file : ["/dev/stdout", "/dev/stderr"].indexOf(`${file}`) + 1;

function textOf(file: unknown): string {
  const text = file === 0 || file === "/dev/stdin" ? readAll() : host.open(`${file}`);
  if (text !== undefined) return text;
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
}

const readFileSync = (file: unknown, encoding?: unknown): string | Bytes =>
  encoding ? textOf(file) : Bytes.from(textOf(file));
const writeSync = (file: unknown, text: unknown): void => print(streamOf(file), `${text}`);
const promises = incomplete("fs.promises", {
  readFile: async (file: unknown, encoding?: unknown) => readFileSync(file, encoding),
});

const fs = {
  readFileSync,
  writeSync,
  writeFileSync: writeSync,
  promises,
  existsSync: (file: string): boolean => host.open(file) !== undefined,
  readSync(file: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset): number {
    const bytes = Bytes.from(file === 0 ? host.read(length) : lack("fs.readSync"));
    buffer.set(bytes, offset);
    return bytes.length;
  },
  readFile(file: unknown, ...rest: unknown[]): void {
    const callback = rest.pop() as (error: null, data: unknown) => void;
    later(() => callback(null, readFileSync(file, rest[0])));
  },
  createReadStream(file: unknown): Input {
    const texts = [textOf(file)];
    return new Input(() => texts.pop() ?? "");
  },
};

const output = (fd: number) =>
  incomplete("process.stdout", { fd, isTTY: false, write: (text: unknown) => print(fd, `${text}`) });
const process = incomplete("process", {
  stdin: incomplete("process.stdin", new Input()),
  stdout: output(1),
  stderr: output(2),
  platform: "linux",
  argv: ["node", "solution"],
  env: {},
  cwd: () => ".",
  nextTick: (run: () => void) => Promise.resolve().then(run),
  on: (event: string, listener: () => void) =>
    event === "exit" ? exit.listeners.push(listener) : lack(`process.on("${event}")`),
  exit(status?: number): never {
    finish(status);
    throw new Error("exit");
  },
  get exitCode(): number | undefined {
    return exit.code;
  },
  set exitCode(code: number | undefined) {
    exit.code = code;
  },
});

const join = (...parts: string[]): string => parts.join("/").replace(/^(\.\/)+/, "");
const MODULES: Record<string, object> = {
  fs,
  "fs/promises": promises,
  readline: { createInterface },
  path: { join, resolve: join, sep: "/" },
  os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
  util: { format },
  process,
};

const module = { exports: {} };
function require(given: string): object {
  const name = given.replace(/^node:/, "");
  if (Object.hasOwn(MODULES, name)) return incomplete(name, MODULES[name]);
  if (host.inNode("modules", name) || name.startsWith(".")) return lack(`require("${given}")`);
  throw new Error(`Cannot find module '${given}'`);
}

const [log, error, ignore] = [printer(1), printer(2), () => {}];
Object.assign(globalThis, {
  __loop: loop,
  __dirname: ".",
  __filename: "./solution.js",
  global: globalThis,
  module,
  exports: module.exports,
  require: Object.assign(require, { main: module }),
  process,
  Buffer: incomplete("Buffer", Bytes),
  console: incomplete("console", {
    log,
    info: log,
    debug: log,
    table: log,
    dir: log,
    error,
    warn: error,
    time: ignore,
    timeEnd: (label = "default") => log(`${label}: 0ms`),
    assert: (holds: unknown, ...rest: unknown[]) =>
      holds || error(`Assertion failed${rest.length ? ":" : ""}`, ...rest),
  }),
  performance: { now: Date.now },
  setTimeout: later,
  setImmediate: later,
  clearTimeout: cancel,
  queueMicrotask: process.nextTick,
  structuredClone: function clone(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(clone);
    if (Symbol.iterator in value) lack("structuredClone");
    return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, clone(it)]));
  },
});
for (const name of MISSING_GLOBALS)
  Object.defineProperty(globalThis, name, { get: () => lack(name), configurable: true });
