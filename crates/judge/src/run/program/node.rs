//! JavaScript, on Node.

use super::building::{Build, Refusal};
use super::{HOSTED_TIME, Program};

pub(super) fn build(build: Build<'_>) -> Result<Program, Refusal> {
    let is_module = build.source.text.lines().any(|line| line.starts_with("import "));
    let file = if is_module { "solution.mjs" } else { "solution.cjs" };
    let copy = build.write(file, &build.source.text)?;
    build.run(build.command(["--check", file]))?;
    Ok(Program::new(build.tool, [copy], HOSTED_TIME, build.options))
}
