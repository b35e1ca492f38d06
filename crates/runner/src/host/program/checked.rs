//! Builds a C or C++ source a second time, with checks that stop it at undefined behaviour.

use std::ffi::OsString;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::building::{Build, Refusal};
use super::{MIB, Program, Source};
use crate::Complaint;
use crate::host::error::Error;
use crate::host::settings::Settings;
use crate::source::{ProgrammingLanguage, with_unset_returns};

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
    let is_refused = &AtomicBool::new(false);
    thread::scope(|scope| {
        let checked = scope.spawn(move || checked(build, builder, is_refused));
        let program = builder(build).inspect_err(|_| is_refused.store(true, Ordering::Relaxed))?;
        let checked = checked.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(Program { checked: checked.map(Box::new), ..program })
    })
}

fn checked(
    build: Build<'_>,
    builder: Builder,
    is_refused: &AtomicBool,
) -> Result<Option<Program>, Error> {
    let build = Build { folder: &build.folder.join("checked"), ..build };
    let attempt = |text: &str, flags: &[&str]| {
        if is_refused.load(Ordering::Relaxed) {
            return Ok(Err(String::new()));
        }
        let source = Source { text: text.to_owned(), ..build.source.clone() };
        let own = build.settings.compiler_flags.iter().cloned();
        let compiler_flags = own.chain(flags.iter().map(OsString::from)).collect();
        let settings = Settings { compiler_flags, ..build.settings.clone() };
        match builder(Build { source: &source, settings: &settings, ..build }) {
            Ok(program) => Ok(Ok(program)),
            Err(Refusal::Complaint(Complaint::Said(complaints))) => Ok(Err(complaints)),
            Err(Refusal::Complaint(_)) => Ok(Err(String::new())),
            Err(Refusal::Error(error)) => Err(error),
        }
    };
    let Some(flags) = working_flags(build, attempt)? else { return Ok(None) };

    // Unoptimised, it builds soonest and keeps each access that the source makes.
    let (text, unoptimised) = (&build.source.text, [&flags[..], &["-O0"]].concat());
    let mut built = match build.source.language {
        // No sanitizer minds a missing `return` in C, but the compiler knows where one may be.
        ProgrammingLanguage::C => {
            match attempt(text, &[&unoptimised[..], &["-Werror=return-type"]].concat())? {
                Err(complaints) => attempt(&with_unset_returns(text, &complaints), &unoptimised)?,
                built => built,
            }
        }
        _ => attempt(text, &unoptimised)?,
    };
    // Some sources link only when optimised, as with C's bare `inline`.
    if built.is_err() {
        built = attempt(text, &flags)?;
    }
    Ok(built.ok().map(|mut program| {
        // Finding the lines of a stack trace takes as long as twenty runs.
        program.environment.set("ASAN_OPTIONS", format!("{SANITIZER_OPTIONS}:symbolize=0"));
        program.limits.memory = program.limits.memory.max(MEMORY_LIMIT);
        program.limits.time = program.limits.time.max(build.source.language.time_limit());
        program
    }))
}

/// The flags of the first way in which an empty program builds and runs.
fn working_flags(
    build: Build<'_>,
    attempt: impl Fn(&str, &[&str]) -> Result<Result<Program, String>, Error>,
) -> Result<Option<Vec<&'static str>>, Error> {
    for way in WAYS {
        let mut flags: Vec<_> = way.split(' ').chain(COMMON_FLAGS.split(' ')).collect();
        loop {
            let complaints = match attempt("int main(void) { return 0; }", &flags)? {
                Ok(empty) => {
                    let mut command = Command::new(empty.executable);
                    empty.environment.apply(command.env("ASAN_OPTIONS", SANITIZER_OPTIONS));
                    match build.run(command) {
                        Ok(_) => return Ok(Some(flags)),
                        Err(_) => break,
                    }
                }
                Err(complaints) => complaints,
            };
            let is_unknown = |flag: &&str| {
                COMMON_FLAGS.contains(flag)
                    && flag.rsplit('=').next().is_some_and(|it| complaints.contains(it))
            };
            let Some(unknown) = flags.iter().position(is_unknown) else { break };
            flags.remove(unknown);
        }
    }
    Ok(None)
}
