//! Plays a job under valgrind's callgrind.
//!
//! The program starts itself again under callgrind, and passes on its job as standard input. There it
//! plays each benchmark once. Callgrind counts only inside the stopwatch, and prints a profile after
//! each contender. No file has a name, so Ctrl-C leaves none behind.

use std::env;
use std::hint::black_box;
use std::io::{self, ErrorKind, Seek, Write};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::contender::Contender;
use crate::error::{Error, Result};
use crate::harness::stopwatch::MEASURED_SYMBOL;
use crate::job::Job;
use crate::part::Part;
use crate::sample::Sample;

/// This variable is set only for the run under callgrind.
const JOB_VARIABLE: &str = "NEWGAME_LAB_JOB";
/// Matches the symbol of [`finish_profile`].
const FINISH_SYMBOL: &str = "*finish_profile*";
/// These flags have callgrind write whole function names, and a line of costs for each instruction.
const FORMAT_FLAGS: [&str; 4] =
    ["--compress-strings=no", "--compress-pos=no", "--dump-instr=yes", "--dump-line=no"];

pub(crate) fn check_valgrind() -> Result<()> {
    match Command::new("valgrind").arg("--version").output() {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::Refused(
            "counting needs valgrind, which is not on the PATH. Install it, as with \
             `apt install valgrind`; it runs on Linux, and under WSL. Timing works without it"
                .to_owned(),
        )),
        Err(error) => Err(failure(error)),
    }
}

pub(crate) fn failure(cause: impl std::fmt::Display) -> Error {
    Error::Refused(format!("cannot count with valgrind: {cause}"))
}

/// A profile for each contender of each of the job's benchmarks, in their order.
pub(crate) fn profiles(job: &Job) -> Result<Vec<String>> {
    let printed = run_callgrind(job).map_err(failure)?;
    Ok(printed.split("\npart: ").skip(1).map(str::to_owned).collect())
}

fn run_callgrind(job: &Job) -> io::Result<String> {
    let mut job_file = tempfile::tempfile()?;
    job_file.write_all(&serde_json::to_vec(&StoredJob::of(job))?)?;
    job_file.rewind()?;
    let output = Command::new("valgrind")
        .args(["--quiet", "--tool=callgrind", "--branch-sim=yes"])
        .args(FORMAT_FLAGS)
        .args([
            format!("--toggle-collect={MEASURED_SYMBOL}"),
            format!("--dump-after={FINISH_SYMBOL}"),
        ])
        .args(["--vgdb=no", "--combine-dumps=yes", "--callgrind-out-file=/dev/stdout"])
        .arg(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env(JOB_VARIABLE, "1")
        .stdin(job_file)
        .output()?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    let complaints = String::from_utf8_lossy(&output.stderr);
    Err(io::Error::other(format!(
        "{}\n{}\nvalgrind does not know AVX-512, so build without `target-cpu=native` if you use that",
        output.status,
        complaints.trim_end()
    )))
}

/// A [`Job`] with its contenders by name. It holds the games themselves, because they may have come
/// from a pipe, which cannot be read twice.
#[derive(Serialize, Deserialize)]
struct StoredJob {
    contenders: Vec<String>,
    parts: Vec<Part>,
    samples: Vec<Sample>,
}

impl StoredJob {
    fn of(job: &Job) -> Self {
        let contenders = job.contenders.iter().map(|contender| contender.name.clone()).collect();
        Self { contenders, parts: job.parts.clone(), samples: job.samples.clone() }
    }
}

/// Does the job, if this is the program that runs under callgrind.
pub(crate) fn play_if_asked(contenders: &[Contender]) -> Option<Result<()>> {
    env::var_os(JOB_VARIABLE).map(|_| play(contenders.to_vec()))
}

fn play(mut contenders: Vec<Contender>) -> Result<()> {
    let StoredJob { contenders: names, parts, samples } =
        serde_json::from_reader(io::stdin().lock()).map_err(failure)?;
    contenders.retain(|contender| names.contains(&contender.name));
    for benchmark in (Job { contenders, parts, samples }).benchmarks() {
        for contender in 0..benchmark.contenders.len() {
            benchmark.run_all_lots(contender)?;
            finish_profile();
        }
    }
    Ok(())
}

/// Callgrind writes a profile when this function returns. Its body is unlike any other, so that the
/// compiler cannot merge it with another function.
#[inline(never)]
fn finish_profile() {
    black_box(FINISH_SYMBOL);
}
