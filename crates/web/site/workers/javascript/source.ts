// Readies a source for QuickJS, keeping every line in its place.
import { parser } from "@lezer/javascript";

const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration"];

export function prepared(code: string, isModule: boolean): string {
  const text = reportingRejections(code.replace(/^#!/, "//"));
  // A script is the body of a function, as in Node.
  return isModule ? text : `(function () {${text}\n}).call(module.exports)`;
}

/** QuickJS drops an error that ends an `async` function in silence, so each is made to report its own. */
function reportingRejections(code: string): string {
  const mayCatch = /\b(?:catch|allSettled)\b/.test(code);
  const insertions: [at: number, text: string][] = [];
  parser.parse(code).iterate({
    enter({ name, node }) {
      const body = FUNCTIONS.includes(name) && node.getChild("async") && node.getChild("Block");
      if (body && code[body.to - 1] === "}") {
        insertions.push(
          [body.from + 1, "try {"],
          [body.to - 1, `} catch (error) { throw __loop.rejected(error, ${mayCatch}) }`],
        );
      }
    },
  });
  const lastFirst = insertions.sort(([one], [other]) => one - other).reverse();
  return lastFirst.reduce((text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at), code);
}
