//! Builds a C or C++ source a second time, with checks that stop it at undefined behaviour.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

use super::building::{Build, Refusal};
use super::{MIB, Program, Source};
use crate::Complaint;
use crate::host::error::Error;
use crate::host::settings::Settings;
use crate::source::warnings;

/// Without `-no-pie`, older sanitizers fail by chance on newer kernels.
const SANITIZERS: &str =
    "-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_SANITIZE_VECTOR -no-pie";
/// These need no library, and say nothing when they stop.
const TRAPS: &str = "-fsanitize=undefined -fsanitize-undefined-trap-on-error";
/// With these, a run starts in two thirds of the time. Not every system has the static libraries.
const STATIC: &str = "-static-libasan -static-libubsan -static-libstdc++ -static-libgcc";
/// The ways to check, the best first. MinGW would say only at the end of a build that it has no
/// sanitizers.
const WAYS: &[&[&str]] =
    if cfg!(windows) { &[&[TRAPS]] } else { &[&[SANITIZERS, STATIC], &[SANITIZERS], &[TRAPS]] };
/// What every way adds. A compiler that does not know one of these does without it.
/// Unoptimised, a source builds soonest and keeps each of its accesses.
const COMMON_FLAGS: &str = "-O0 -g1 -fsanitize=bounds-strict -ftrivial-auto-var-init=pattern \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/// A leak is no fault in a contest. New memory gets the pattern that GCC gives to unset variables.
/// The two sizes make each run start sooner.
pub(super) const SANITIZER_OPTIONS: &str = "detect_leaks=0:print_legend=0:handle_abort=1:handle_sigill=1:\
    detect_stack_use_after_return=1:max_uar_stack_size_log=16:malloc_context_size=0:\
    malloc_fill_byte=254:max_malloc_fill_size=16777216";
/// The sanitizers take several times the program's own memory.
const MEMORY_LIMIT: u64 = 2048 * MIB;

/// GCC before version 12 cannot fill unset variables. This fills the stack once, before `main`.
const FILL_THE_STACK: &str = "
    __attribute__((constructor, no_sanitize_address)) static void fill_the_stack_(void) {
        char stack_[1 << 20];
        __asm__ volatile(\"\" : : \"r\"(__builtin_memset(stack_, 254, sizeof stack_)) : \"memory\");
    }\n";

fn fills_unset(flags: &[&str]) -> bool {
    flags.iter().any(|flag| flag.ends_with("=pattern"))
}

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
        let source = self.build.source;
        for way in WAYS {
            let groups = way.iter().chain([&COMMON_FLAGS]);
            let mut flags: Vec<_> = groups.flat_map(|group| group.split(' ')).collect();
            let built = self.with_what_works(&mut flags)?;
            let Some(said) = self.plain_warnings.wait() else { break };
            let Some(mut program) =
                built.filter(|it| !way.contains(&SANITIZERS) || self.sanitizers_start(it))
            else {
                continue;
            };
            let edited = warnings::edited(&source.text, said, source.language, &source.name());
            if edited != source.text {
                // It takes the place of the first, which a failed build may have removed.
                program = match self.attempt(&edited, &flags)? {
                    Ok(program) => program,
                    Err(_) => self.attempt(&source.text, &flags)?.unwrap_or(program),
                };
            }
            // Finding the lines of a stack trace takes as long as twenty runs. Watching for the use
            // of dead locals moves them off the stack, where they would not be filled.
            let watches = u8::from(fills_unset(&flags));
            let options =
                format!("{SANITIZER_OPTIONS}:symbolize=0:detect_stack_use_after_return={watches}");
            program.environment.set("ASAN_OPTIONS", options);
            program.limits.memory = program.limits.memory.max(MEMORY_LIMIT);
            program.limits.time = program.limits.time.max(source.language.time_limit());
            return Ok(Some(program));
        }
        Ok(None)
    }

    /// Builds the source, and drops each of the common flags that the compiler complains of.
    fn with_what_works(&self, flags: &mut Vec<&str>) -> Result<Option<Program>, Error> {
        loop {
            let complaints = match self.attempt(&self.build.source.text, flags)? {
                Ok(program) => return Ok(Some(program)),
                Err(complaints) => complaints,
            };
            let is_to_blame = |flag: &&str| match *flag {
                // Some sources link only when optimised, as with C's bare `inline`.
                "-O0" => ["undefined reference", "Undefined symbol"]
                    .iter()
                    .any(|it| complaints.contains(it)),
                _ => {
                    COMMON_FLAGS.contains(flag)
                        && flag.rsplit('=').next().is_some_and(|it| complaints.contains(it))
                }
            };
            let Some(index) = flags.iter().position(is_to_blame) else { return Ok(None) };
            flags.remove(index);
        }
    }

    /// They cannot under `ulimit -v`, for one. The last thing that they do before the program's own
    /// code is to read a file of suppressions, so a missing one ends the run just there.
    fn sanitizers_start(&self, program: &Program) -> bool {
        let mut command = Command::new(&program.executable);
        command.env("ASAN_OPTIONS", "suppressions=absent").current_dir(self.build.folder);
        let ended = self.build.run(command);
        matches!(ended, Err(Refusal::Complaint(Complaint::Said(words))) if words.contains("suppressions"))
    }

    /// Builds this text with more flags. The inner error is the compiler's complaint.
    fn attempt(&self, text: &str, flags: &[&str]) -> Result<Result<Program, String>, Error> {
        let Self { build, builder, .. } = *self;
        let filling = if fills_unset(flags) { "" } else { FILL_THE_STACK };
        let source = &Source { text: text.to_owned() + filling, ..build.source.clone() };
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
