// JavaScript, on QuickJS, with a new interpreter for each game and `node/` in the place of Node.
//
// The browser's own engine will not do: when a worker runs out of memory there, the whole tab dies.
import { download } from "./download.ts";

import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from "quickjs-emscripten-core";
import type { End, Settings, Source } from "../types.ts";
import { breakdown, Game, limitMemory, type Runner } from "./game.ts";
import { prepared } from "./javascript/source.ts";
import type { Host } from "./node/host.ts";
import { serve } from "./serve.ts";

const encoder = new TextEncoder();

let engine: QuickJSWASMModule;
let node: string;
let settings: Settings;
let script: Source & { isModule: boolean };
let game: Game | undefined;

/** A module that only hands out what `require` gives for its name. */
function moduleText(name: string, context: QuickJSContext): string {
  const module = `require(${JSON.stringify(name)})`;
  const names: string[] = context
    .unwrapResult(context.evalCode(`Object.keys(${module})`))
    .consume(context.dump);
  return `export default ${module}; export const { ${names.join(", ")} } = ${module};`;
}

function newContext(scope: Scope): QuickJSContext {
  const runtime = scope.manage(engine.newRuntime());
  // The browser's own stack is the limit.
  runtime.setMaxStackSize(0);
  runtime.setModuleLoader(moduleText);
  return scope.manage(runtime.newContext());
}

function syntaxError(code: string, fileName: string, isModule: boolean): string | undefined {
  return Scope.withScope((scope) => {
    const context = newContext(scope);
    // QuickJS runs a module even if told only to compile it, so this one is made to fail as it loads.
    context.runtime.setModuleLoader(() => ({ error: new Error("parsed") }));
    const { error } = scope.manage(
      isModule
        ? context.evalCode(`import "nothing";${code}`, fileName, { type: "module" })
        : context.evalCode(code, fileName, { type: "global", compileOnly: true }),
    );
    const { name, message, stack } = error ? context.dump(error) : ({} as Error);
    if (name !== "SyntaxError") return undefined;
    return `${stack.trim().replace(/^at /, "")}\n${name}: ${message}`;
  });
}

function play(current: Game, scope: Scope): End {
  const context = newContext(scope);
  let end: End | undefined;
  const host: Host = {
    read: (most) => new TextDecoder().decode(current.read(most)),
    open: (name) => (current.supplies(name) ? current.input : undefined),
    write: (stream, text) => {
      if (end) return;
      if (stream === 1 || stream === 2) current.write(stream, encoder.encode(text));
      else current.wroteAFile = true;
    },
    exit: (status) => {
      end ??= { kind: "exit", status: status & 255 };
    },
    inNode: (kind, name) => (NODE[kind].includes(name) ? name : undefined),
    lacks: (detail) => {
      end ??= { kind: "obstacle", obstacle: { reason: "library", detail } };
    },
  };
  const hostObject = scope.manage(context.newObject());
  for (const [name, method] of Object.entries(host)) {
    const call = (...given: QuickJSHandle[]): QuickJSHandle | undefined => {
      const result: unknown = method(...given.map(context.dump));
      return typeof result === "string" ? context.newString(result) : undefined;
    };
    context.setProp(hostObject, name, scope.manage(context.newFunction(name, call)));
  }
  context.setProp(context.global, "__host", hostObject);
  context.runtime.setInterruptHandler(() => {
    current.tick();
    return end !== undefined;
  });

  const evaluate = (code: string, name: string, type: "global" | "module" = "global") =>
    scope.manage(context.evalCode(code, name, { type }));
  const loop = context.unwrapResult(evaluate(`${node};__loop`, "node"));
  const call = (name: string, ...given: QuickJSHandle[]) =>
    scope.manage(context.callMethod(loop, name, given));
  const started = evaluate(script.code, script.fileName, script.isModule ? "module" : "global");
  call(started.error ? "fail" : "follow", started.error ?? started.value);
  while (!end) {
    scope.manage(context.runtime.executePendingJobs());
    context.unwrapResult(end ? evaluate("0", "node") : call("next"));
  }
  return end;
}

async function start(): Promise<QuickJSWASMModule> {
  await download("javascript");
  node = await (await fetch("node.js")).text();
  const wasmBinary = await (await fetch("emscripten-module.wasm")).arrayBuffer();
  const started = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary }));
  limitMemory(settings.memoryBytes, () => game?.stop({ kind: "memory-limit" }));
  return started;
}

const javascript: Runner = {
  async load({ code, fileName }, given) {
    settings = given;
    engine ??= await start();

    // As Node does, it takes a source for a module only if it is no script.
    const [asScript, asModule] = [false, true].map((isModule) => prepared(code, isModule));
    const [scriptError, moduleError] = [
      syntaxError(asScript, fileName, false),
      syntaxError(asModule, fileName, true),
    ];
    if (scriptError && moduleError) {
      // An error in the function that is wrapped around a script means that the script has stopped short.
      const isInTheWrapper = scriptError.startsWith(`${fileName}:${code.split("\n").length + 1}:`);
      const shortfall = `${fileName}:${code.trimEnd().split("\n").length}\nSyntaxError: unexpected end of input`;
      const asAScript = isInTheWrapper ? shortfall : scriptError;
      return { complaints: /^(import|export) /m.test(code) ? moduleError : asAScript };
    }
    script = { fileName, code: scriptError ? asModule : asScript, isModule: !!scriptError };
    return undefined;
  },

  run(request) {
    const current = new Game(request, settings);
    game = current;
    const scope = new Scope();
    try {
      const result = current.result(play(current, scope));
      scope.dispose();
      return result;
    } catch (error) {
      return current.result(breakdown(error));
    }
  },
};

serve(javascript);
