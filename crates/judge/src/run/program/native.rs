//! C, C++ and Rust: the languages that are compiled to machine code.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use super::building::{Build, Refusal};
use super::{NATIVE_TIME, Program};

pub(super) fn c(build: Build<'_>) -> Result<Program, Refusal> {
    c_family(build, "solution.c", "-std=gnu11")
}

pub(super) fn cpp(build: Build<'_>) -> Result<Program, Refusal> {
    c_family(build, "solution.cpp", "-std=gnu++17")
}

fn c_family(build: Build<'_>, file: &str, standard: &str) -> Result<Program, Refusal> {
    build.write(file, &build.source.text)?;
    let mut compiler = build.command([file, "-O2", standard, "-DONLINE_JUDGE", "-lm", "-iquote"]);
    compiler.arg(&build.source.home);
    link(build, compiler)
}

pub(super) fn rust(build: Build<'_>) -> Result<Program, Refusal> {
    build.write("solution.rs", &build.source.text)?;
    link(build, build.command(["solution.rs", "-O", "--edition=2021"]))
}

fn link(build: Build<'_>, mut compiler: Command) -> Result<Program, Refusal> {
    let executable = build.folder.join(format!("solution{EXE_SUFFIX}"));
    compiler.arg("-o").arg(&executable);
    build.run(compiler)?;
    Ok(Program::new(executable, [""; 0], NATIVE_TIME, build.options))
}
