//! Checks a Python source, lets the caller's adapter edit it, and sets it up to start quickly.

use std::ffi::OsString;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Program;
use super::building::{Build, Refusal};
use super::source::Source;
use crate::Complaint;
use crate::host::run_folder::Script;

/// The name of the source's copy. It has a hyphen, so that it can hide no module from an `import`.
const COPY: &str = "the-solution.py";
const COMPILED: &str = "compiled";

static DECLARATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\A(.*\n)??[ \t]*#.*coding[:=].*").expect("it is a constant"));

pub(super) fn build(build: Build<'_>) -> Result<Program, Refusal> {
    let text = copy_of(build.source);
    build.write(COPY, &text)?;
    build.write("check.py", include_str!("python/check.py"))?;
    build.write("adapter.py", (build.settings.python_adapter)(&build.source.text))?;
    build.write("watch.py", include_str!("../../watch/watch.py"))?;
    build.write("host.py", include_str!("python/host.py"))?;
    let start = build.write("start.py", include_str!("python/start.py"))?;
    let facts = build.run(build.interpreter(&["-Xutf8", "check.py", COPY, COMPILED]));
    let facts = facts.map_err(|refusal| refusal.naming(COPY, build.source))?;

    // `check.py` prints its facts last, since a wrapper may print something first.
    let facts = facts.lines().last().and_then(|line| serde_json::from_str(line).ok());
    let (python, module_path, adapters_note): (String, Vec<String>, _) =
        facts.ok_or(Complaint::NoProgram)?;
    let mut arguments: Vec<_> = ["-Xutf8", "-B", "-S"].map(OsString::from).into();
    arguments.extend(build.settings.compiler_flags.iter().cloned());
    arguments.extend([start, build.folder.join(COMPILED)].map(OsString::from));
    // An IDE puts the source's folder on the path. Its modules must be imported as copies.
    let home = build.source.home();
    let is_home =
        |folder: &String| dunce::canonicalize(folder).ok() == dunce::canonicalize(home).ok();
    arguments.extend(module_path.into_iter().filter(|it| !is_home(it)).map(OsString::from));
    arguments.push(home.into());
    let script = Script { name: COPY, text, modules: Vec::new() };
    Ok(Program { adapters_note, ..build.program(python, arguments).with_script(script) })
}

/// The program as `start.py` runs it under a watch, in a host where the system can fork.
pub(super) fn watched(mut program: Program) -> Program {
    let mut host = program.clone();
    program.environment.set("NEWGAME_WATCH", "once");
    host.environment.set("NEWGAME_WATCH", "host");
    Program { warm_host: cfg!(unix).then(|| (host, String::new()).into()), ..program }
}

/// A source that declares its encoding, as `# coding: cp949` does, keeps its bytes for Python to
/// decode. Any other is copied as UTF-8.
fn copy_of(source: &Source) -> Vec<u8> {
    match DECLARATION.is_match(&String::from_utf8_lossy(&source.bytes)) {
        true => source.bytes.clone(),
        // A file in UTF-16, which Python cannot read, may have a declaration too.
        false => without_declaration(&source.text),
    }
}

pub(super) fn without_declaration(code: &str) -> Vec<u8> {
    DECLARATION.replace(code, "$1").as_bytes().into()
}
