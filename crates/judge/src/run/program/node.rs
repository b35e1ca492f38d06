//! JavaScript, on Node.

use super::building::{Build, Refusal};
use super::{HOSTED_TIME, Program, Script};

pub(super) fn build(build: Build<'_>) -> Result<Program, Refusal> {
    let is_module = build.source.text.lines().any(|line| line.starts_with("import "));
    let file = if is_module { "solution.mjs" } else { "solution.cjs" };
    build.write(file, &build.source.text)?;
    build.run(build.command(["--check", file]))?;
    let script = Some(Script { name: file, text: build.source.text.clone() });
    Ok(Program { script, ..Program::new(build.tool, [""; 0], HOSTED_TIME, build.options) })
}
