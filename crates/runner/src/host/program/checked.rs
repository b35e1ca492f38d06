//! Builds a C or C++ source a second time, with checks that stop it at undefined behaviour.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

use super::building::{Build, Refusal};
use super::{MIB, Program, Source, warnings};
use crate::Complaint;
use crate::host::error::Error;
use crate::host::settings::Settings;

/// The ways to check, best first. The second needs no library, which MinGW lacks, and says nothing
/// when it stops. Without `-no-pie`, older sanitizers fail by chance on newer kernels.
const WAYS: [&str; 2] = [
    "-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_SANITIZE_VECTOR -no-pie",
    "-fsanitize=undefined -fsanitize-undefined-trap-on-error",
];
/// What both ways add. A compiler that does not know one of these does without it.
const COMMON_FLAGS: &str = "-g1 -fsanitize=bounds-strict -ftrivial-auto-var-init=pattern \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/// A leak is no fault in a contest. New memory gets the pattern that GCC gives to unset variables.
pub(super) const SANITIZER_OPTIONS: &str = "detect_leaks=0:print_legend=0:handle_abort=1:handle_sigill=1:\
    detect_stack_use_after_return=1:malloc_fill_byte=254:max_malloc_fill_size=16777216";
/// The sanitizers take several times the program's own memory.
const MEMORY_LIMIT: u64 = 2048 * MIB;

type Builder = fn(Build<'_>) -> Result<Program, Refusal>;

/// The program, with its checked build if the compiler can make one. The two are made at once.
pub(super) fn with_checks(build: Build<'_>, builder: Builder) -> Result<Program, Refusal> {
    let folder = &build.folder.join("checked");
    let checker =
        Checker { build: Build { folder, ..build }, builder, plain_warnings: OnceLock::new() };
    thread::scope(|scope| {
        let checked = scope.spawn(|| checker.checked());
        let program = builder(build);
        checker.plain_warnings.get_or_init(|| program.as_ref().ok().map(|it| it.warnings.clone()));
        let checked = checked.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        program.and_then(|program| Ok(Program { checked: checked?.map(Box::new), ..program }))
    })
}

struct Checker<'a> {
    build: Build<'a>,
    builder: Builder,
    /// It is set when the plain build ends, to nothing if that has failed.
    plain_warnings: OnceLock<Option<String>>,
}

impl Checker<'_> {
    fn checked(&self) -> Result<Option<Program>, Error> {
        let Some(flags) = self.working_flags()? else { return Ok(None) };
        // Unoptimised, it builds soonest and keeps each access that the source makes.
        let (source, unoptimised) = (self.build.source, [&flags[..], &["-O0"]].concat());
        let mut built = self.attempt(&source.text, &unoptimised)?;
        let Some(said) = self.plain_warnings.wait() else { return Ok(None) };

        // Some sources link only when optimised, as with C's bare `inline`.
        let flags = if built.is_ok() { unoptimised } else { flags };
        let edited = warnings::edited(&source.text, said, source.language, &source.name());
        if edited != source.text || built.is_err() {
            built = self.attempt(&edited, &flags)?;
        }
        if edited != source.text && built.is_err() {
            built = self.attempt(&source.text, &flags)?;
        }
        Ok(built.ok().map(|mut program| {
            // Finding the lines of a stack trace takes as long as twenty runs.
            program.environment.set("ASAN_OPTIONS", format!("{SANITIZER_OPTIONS}:symbolize=0"));
            program.limits.memory = program.limits.memory.max(MEMORY_LIMIT);
            program.limits.time = program.limits.time.max(source.language.time_limit());
            program
        }))
    }

    /// The flags of the first way in which an empty program builds and runs.
    fn working_flags(&self) -> Result<Option<Vec<&'static str>>, Error> {
        for way in WAYS {
            let mut flags: Vec<_> = way.split(' ').chain(COMMON_FLAGS.split(' ')).collect();
            let empty = loop {
                let built = self.attempt("int main(void) { return 0; }", &flags)?;
                let is_unknown = |flag: &&str| {
                    let last_word = flag.rsplit('=').next().unwrap_or(flag);
                    COMMON_FLAGS.contains(flag)
                        && built.as_ref().is_err_and(|said| said.contains(last_word))
                };
                match flags.iter().position(is_unknown) {
                    Some(unknown) => flags.remove(unknown),
                    None => break built,
                };
            };
            if let Ok(empty) = empty {
                let mut command = Command::new(empty.executable);
                empty.environment.apply(command.env("ASAN_OPTIONS", SANITIZER_OPTIONS));
                if self.build.run(command).is_ok() {
                    return Ok(Some(flags));
                }
            }
        }
        Ok(None)
    }

    /// Builds this text with more flags. The inner error is the compiler's complaint.
    fn attempt(&self, text: &str, flags: &[&str]) -> Result<Result<Program, String>, Error> {
        let Self { build, builder, .. } = *self;
        let source = &Source { text: text.to_owned(), ..build.source.clone() };
        let own = build.settings.compiler_flags.iter().cloned();
        let compiler_flags = own.chain(flags.iter().map(OsString::from)).collect();
        let settings = &Settings { compiler_flags, ..build.settings.clone() };
        match builder(Build { source, settings, ..build }) {
            Ok(program) => Ok(Ok(program)),
            Err(Refusal::Complaint(Complaint::Said(complaints))) => Ok(Err(complaints)),
            Err(Refusal::Complaint(_)) => Ok(Err(String::new())),
            Err(Refusal::Error(error)) => Err(error),
        }
    }
}
