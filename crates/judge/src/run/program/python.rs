//! Python.

use super::building::{Build, Refusal};
use super::{HOSTED_TIME, Program, Script};

/// Checks the syntax, and names the interpreter itself: `python3` may be a slow wrapper script.
const CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub(super) fn build(build: Build<'_>) -> Result<Program, Refusal> {
    let text = without_coding_line(&build.source.text);
    build.write("solution.py", &text)?;
    let python = build.run(build.command(["-Xutf8", "-c", CHECK, "solution.py"]))?;
    let script = Some(Script { name: "solution.py", text });
    Ok(Program { script, ..Program::new(python.trim(), ["-Xutf8"], HOSTED_TIME, build.options) })
}

/// The copy is UTF-8, whatever a comment such as `# coding: cp949` says of the original.
fn without_coding_line(source: &str) -> String {
    let declares = |index, line: &str| {
        index < 2 && line.trim_start().starts_with('#') && line.contains("coding")
    };
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if declares(index, line) { "\n" } else { line }).collect()
}
