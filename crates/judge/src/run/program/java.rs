//! Java.

mod names;

use std::ffi::OsString;

use super::building::{Build, Refusal};
use super::{HOSTED_TIME, MIB, Program};
use names::Names;

/// What the JVM needs beside its heap.
const JVM_OVERHEAD: u64 = 256 * MIB;

pub(super) fn build(build: Build<'_>) -> Result<Program, Refusal> {
    let names = Names::find(&build.source.text);
    let file = format!("{}.java", names.file);
    build.write(&file, &build.source.text)?;
    build.run(build.command(["-encoding", "UTF-8", "-d", ".", &file]))?;
    let no_main = "no class has a method `public static void main(String[] args)`";
    let main = names.main.ok_or_else(|| Refusal::Complaints(no_main.to_owned()))?;
    let heap = format!("-Xmx{}m", build.options.memory_limit);
    let flags = [
        &heap,
        "-Xss64m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-XX:TieredStopAtLevel=1",
        "-cp",
    ];
    let arguments = flags.map(OsString::from).into_iter().chain([build.folder.into(), main.into()]);
    let mut program = Program::new("java", arguments, HOSTED_TIME, build.options);
    program.limits.memory += JVM_OVERHEAD;
    Ok(program)
}
