// Clang's flags for the two builds of a program, besides the contest's own.

/** For Clang's inner compiler, where its driver refuses an option for WebAssembly. */
const inner = (...flags: string[]): string[] => flags.flatMap((flag) => ["-Xclang", flag]);

/** As much as a program needs that keeps every turn's board in a local array. */
const STACK_BYTES = 128 << 20;
/** Below the stack, `sanitizers.c` keeps a byte for every eight of the first gibibyte of memory. */
const SHADOW_BYTES = 128 << 20;

export const FLAGS = [
  "-Wno-everything",
  // GCC's C refuses a global array whose length is a `const` variable.
  "-Werror=gnu-folding-constant",
  // Otherwise an endless loop that changes nothing is removed, and the program runs on past it.
  "-fno-finite-loops",
  // A C++ function that ends without its `return` crashes, as it mostly does under GCC.
  "-fsanitize=return",
  "-fsanitize-trap=return",
  // Even a program that hangs then calls `hooks.c`.
  ...inner("-fsanitize-coverage-type=3", "-fsanitize-coverage-trace-pc", "-fsanitize-coverage-no-prune"),
  "-ftemplate-backtrace-limit=2",
  "-gline-tables-only",
  "-fno-exceptions",
  "-fno-color-diagnostics",
  "-I.",
  // Otherwise <iostream> brings most other headers along, which doubles the time of a build.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  // The containers' own checks are in both builds, since the two share one precompiled header.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

export const linkerFlags = (isChecked: boolean): string[] => [
  "hooks.o",
  "-lwasi-emulated-process-clocks",
  "-lc-printscan-long-double",
  `-Wl,--wrap=sbrk,--wrap=scanf,--stack-first,-z,stack-size=${STACK_BYTES + (isChecked ? SHADOW_BYTES : 0)}`,
  ...(isChecked ? ["sanitizers.o", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"] : []),
];

export const CHECKED = [
  // An optimised check would lose its line.
  "-O0",
  // The precompiled header is the optimised build's, which makes no difference to its contents.
  ...inner("-fno-validate-pch"),
  "-fsanitize=array-bounds,bool,null,shift,signed-integer-overflow",
  "-fsanitize-trap=bool,shift",
  "-fno-sanitize-trap=return",
  "-fno-sanitize-recover=all",
  // Otherwise an array at the end of a struct may have any length.
  "-fstrict-flex-arrays=2",
  "-ftrivial-auto-var-init=pattern",
  ...inner(
    "-fsanitize=address",
    "-fsanitize-address-use-after-scope",
    "-fsanitize-address-use-after-return=always",
  ),
  ...[
    "-asan-mapping-offset=0",
    "-asan-instrumentation-with-call-threshold=0",
    "-asan-instrument-dynamic-allocas=0",
    "-asan-initialization-order=0",
  ].flatMap((flag) => ["-mllvm", flag]),
];
