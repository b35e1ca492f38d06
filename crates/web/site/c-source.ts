// What can be told of a C or C++ source from its text, where Clang would not treat it as the contest did.

/** Every line stays in its place. A string is matched only so that no comment starts inside it. */
export const withoutComments = (code: string): string =>
  code.replace(/"(?:\\.|[^"\\\n])*"?|'\\?.'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, (text) =>
    text[0] === "/" ? text.replace(/.+/g, " ") : text,
  );

/** A lone `long` has 64 bits at the contest, and 32 in WebAssembly. */
export const hasLoneLong = (code: string): boolean =>
  /\blong\b/.test(withoutComments(code).replace(/\blong\s+(?:long|double)\b/g, ""));

/** Whether nothing before this header could change its meaning, so that it may be compiled in advance. */
export function startsWithHeader(code: string, header: string): boolean {
  const [before, after] = withoutComments(code).split(header);
  const isHarmless = (line: string): boolean =>
    /^\s*(?:#\s*(?:pragma\b|include\s*<|include\s*"$|define\s+_CRT_)|$)/.test(line);
  return after !== undefined && before.split("\n").every(isHarmless);
}
