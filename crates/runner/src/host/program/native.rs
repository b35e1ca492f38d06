//! Builds C, C++ and Rust sources, which are compiled to machine code.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

use super::building::{Build, Refusal};
use super::{Program, stack};
use crate::Complaint;
use crate::source::{ALL_HEADERS, all_headers, gcc_habits, warnings};

/// Linked statically, a program cannot pick up another MinGW's DLLs from the PATH.
const LIBRARIES: &str = if cfg!(windows) { "-static" } else { "-lm" };

const CRASH_AT_ONCE: &str = include_str!("native/crash_at_once.c");

pub(super) fn c(build: Build<'_>) -> Result<Program, Refusal> {
    c_family(build, "solution.c", &build.source.text, "-idirafter")
}

/// A source that the contest's GCC took is built even if this compiler refuses it as it is.
pub(super) fn cpp(build: Build<'_>) -> Result<Program, Refusal> {
    build.write(ALL_HEADERS, all_headers())?;
    let (mut code, mut header_flag) = (build.source.text.clone(), "-idirafter");
    loop {
        let complaints = match c_family(build, "solution.cpp", &code, header_flag) {
            Err(Refusal::Complaint(Complaint::Said(complaints))) => complaints,
            built => return built,
        };
        // MinGW 8.1 cannot compile its own <filesystem>, which its `bits/stdc++.h` includes. The
        // runner's header does without it, and with `-I` it is found first.
        if complaints.contains("fs_path.h") && header_flag != "-I" {
            header_flag = "-I";
        } else {
            code = gcc_habits::for_clang(&code, &complaints).map_err(Complaint::Said)?;
        }
    }
}

/// `header_flag` says where among the system's headers the runner's `bits/stdc++.h` is looked for.
fn c_family(
    build: Build<'_>,
    file: &str,
    code: &str,
    header_flag: &str,
) -> Result<Program, Refusal> {
    // With this `#line`, errors name the user's file, and `__FILE__` leads to the folder that a
    // program runs in.
    let name = build.source.name().replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    let copy = build.write(file, format!("{}#line 1 \"./{name}\"\n{code}", warnings::pragmas()))?;
    let mut compiler = build.command([copy]);
    if cfg!(windows) {
        compiler.arg(build.write(format!("crash-{file}"), CRASH_AT_ONCE)?);
    }
    compiler.args(build.source.language.c_flags()).arg(LIBRARIES).args(stack::linker_flag());
    // MinGW cannot open a path with a Korean user name in it, so the source's folder goes by `.`.
    compiler.current_dir(build.source.home()).args(["-iquote", ".", header_flag]).arg(build.folder);
    link(build, compiler)
}

pub(super) fn rust(build: Build<'_>) -> Result<Program, Refusal> {
    // rustc finds modules beside the source, so it is given the user's own file unless that had to
    // be decoded or edited.
    let source = build.source;
    let is_as_saved = fs::read_to_string(&source.path)
        .is_ok_and(|saved| saved.trim_start_matches('\u{FEFF}') == source.text);
    let file =
        if is_as_saved { source.path.clone() } else { build.write(source.name(), &source.text)? };
    let mut without_folder = file.parent().unwrap_or(&file).as_os_str().to_owned();
    without_folder.push("=");
    let mut compiler =
        build.command([file.as_os_str(), "--remap-path-prefix".as_ref(), &without_folder]);
    compiler.args(["--crate-name=solution", "-Copt-level=3"]);
    // rustc refuses two editions, so ours is left out if the user gives one.
    let is_an_edition = |flag: &OsString| flag.to_string_lossy().starts_with("--edition");
    compiler.args(
        (!build.settings.compiler_flags.iter().any(is_an_edition)).then_some("--edition=2021"),
    );
    compiler.args(stack::linker_flag().map(|flag| format!("-Clink-arg={flag}")));
    link(build, compiler)
}

fn link(build: Build<'_>, mut compiler: Command) -> Result<Program, Refusal> {
    let executable = build.folder.join(format!("solution{EXE_SUFFIX}"));
    compiler.args(&build.settings.compiler_flags).arg("-o").arg(&executable);
    let warnings = build.finish(compiler)?.stderr.text();
    // A tool that reports success and makes nothing is broken.
    stack::reserve_in(&executable).map_err(|_| Complaint::NoProgram)?;
    Ok(Program { warnings, ..build.program(executable, Vec::new()) })
}
