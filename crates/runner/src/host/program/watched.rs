//! Builds a source once more, so that its runs can be [watched](crate::watch).

mod instrument;
mod syntax;

use std::collections::HashSet;
use std::ffi::OsString;

use super::building::{Build, Refusal};
use super::{MIB, Program, Source, native, python};
use crate::Complaint;
use crate::host::error::Error;
use crate::host::settings::Settings;
use crate::source::ProgrammingLanguage;
use crate::traceback::pattern;
use crate::watch::{Edit, Watch, edits};
use instrument::{OPTIONAL, instrumented};

/// The most of a log that is kept, at each end.
const LONGEST_LOG: usize = 8 * MIB as usize;
/// An edit that leads outside an array must not pass by luck.
const FLAGS: &str = "-O0 -w -fpermissive -fsanitize=bounds,null -fsanitize-undefined-trap-on-error \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/// C is built as C++, where some of its names are keywords. Without exceptions it needs no library.
const FLAGS_FOR_C: &str = "-fno-exceptions";
const NAMES_OF_C: [&str; 6] = ["class", "delete", "new", "template", "this", "try"];
/// Each attempt leaves out the lines that the one before was refused for.
const ATTEMPTS: usize = 5;

/// A build that logs, with the edits that a run may make.
pub(crate) struct Watched {
    program: Program,
    code: String,
    edits: Vec<Edit>,
}

impl Watched {
    /// There is none in another language, or if the compiler refuses it.
    pub(super) fn build(build: Build<'_>, plain: &Program) -> Result<Option<Self>, Error> {
        let Source { text: code, language, .. } = build.source;
        let edits = edits(code, *language);
        let with_a_log = |mut program: Program| {
            program.limits.kept_errors = LONGEST_LOG;
            program
        };
        let program = match language {
            ProgrammingLanguage::Python => Some(python::watched(with_a_log(plain.clone()))),
            ProgrammingLanguage::C | ProgrammingLanguage::Cpp => match compiled(build, &edits)? {
                None => compiled(build, &[])?,
                built => built,
            }
            .map(with_a_log),
            _ => None,
        };
        Ok(program.map(|program| Self { program, code: code.clone(), edits }))
    }

    /// The source with this edit, if there is one.
    pub(crate) fn code(&self, edit: Option<usize>) -> String {
        let edit = edit.and_then(|index| self.edits.get(index));
        edit.map_or_else(|| self.code.clone(), |edit| edit.applied_to(&self.code))
    }

    pub(crate) fn program(&self, watch: Watch) -> Program {
        let mut program = self.program.clone();
        if let Some(script) = &mut program.script {
            let edit = watch.edit.and_then(|index| self.edits.get(index));
            let code = self.code(watch.edit);
            // A host's environment is set just once, so `start.py` finds the settings in a last line.
            let settings = format!("{} {}", edit.map_or(0, |it| it.line), watch.numbers());
            script.text = python::without_declaration(&format!("{code}\n#{settings}"));
        } else {
            program.environment.set("NEWGAME_WATCH", watch.numbers());
        }
        program
    }
}

fn compiled(build: Build<'_>, edits: &[Edit]) -> Result<Option<Program>, Error> {
    let is_c = build.source.language == ProgrammingLanguage::C;
    let renamed =
        NAMES_OF_C.iter().filter(|_| is_c).map(|name| format!("#define {name} {name}_\n"));
    let mut text = include_str!("watched/watch.hpp").to_owned();
    text.extend(renamed.chain([instrumented(&build.source.text, edits)]));

    let own = build.settings.compiler_flags.iter().cloned();
    let flags = FLAGS.split(' ').chain(is_c.then_some(FLAGS_FOR_C)).map(OsString::from);
    let mut settings =
        Settings { compiler_flags: own.chain(flags).collect(), ..build.settings.clone() };
    for _ in 0..ATTEMPTS {
        let language = ProgrammingLanguage::Cpp;
        let source = &Source { text: text.clone(), language, ..build.source.clone() };
        let complaints = match native::cpp(Build {
            source,
            settings: &settings,
            kept_errors: LONGEST_LOG,
            ..build
        }) {
            Ok(program) => return Ok(Some(program)),
            Err(Refusal::Complaint(Complaint::Said(complaints))) => complaints,
            Err(Refusal::Complaint(_)) => break,
            Err(Refusal::Error(error)) => return Err(error),
        };
        // Clang stops after twenty errors, and GCC does not know the flag that lifts that.
        settings
            .compiler_flags
            .extend(complaints.contains("-ferror-limit").then(|| "-ferror-limit=0".into()));
        let refused = refused_lines(&complaints, &source.name());
        let is_kept = |&(line, number): &(&str, usize)| {
            !(line.starts_with(OPTIONAL) && refused.contains(&number))
        };
        let kept: String =
            text.split_inclusive('\n').zip(1..).filter(is_kept).map(|it| it.0).collect();
        if kept == std::mem::replace(&mut text, kept.clone()) {
            break;
        }
    }
    Ok(None)
}

/// After an error in a declaration, GCC refuses every use of its variables, and those lines are innocent.
fn refused_lines(complaints: &str, file: &str) -> HashSet<usize> {
    let complaint = pattern(&format!(
        r"{}:(\d+):(.*(?:error|required from here|requested here).*)",
        regex_lite::escape(file)
    ));
    let (undeclared, others): (Vec<_>, Vec<_>) =
        complaint.captures_iter(complaints).partition(|it| it[2].contains("not declared"));
    if others.is_empty() { undeclared } else { others }
        .iter()
        .flat_map(|it| it[1].parse())
        .collect()
}
