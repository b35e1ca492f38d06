//! What a race's program does: choose, check, measure, print.

use std::path::PathBuf;

use newgame_locale::printable;

use crate::build_record::BuildRecord;
use crate::comparison::Comparison;
use crate::contender::{Contender, Kind};
use crate::error::{Error, Result};
use crate::harness::{self, Ranking, Timing};
use crate::job::{self, Job, names};
use crate::line_costs::{LineCosts, Subject};
use crate::messages::{listed, tell};
use crate::mix::Mix;
use crate::options::Options;
use crate::saved::{self, Saved};
use crate::{assembly, callgrind, counts, engine, new_file, output, verdict};

pub(crate) fn run(contenders: Vec<Contender>, options: &Options) -> Result<()> {
    if let Some(name) = &options.asm {
        let has_no_loop =
            || Error::Refused(format!("`{name}` is a whole engine, and has no stepping loop"));
        let stacks = job::find(&contenders, name)?.stacks_type().ok_or_else(has_no_loop)?;
        return output::print(&assembly::listing(name, stacks)?);
    }
    // Bad options are refused here, before the user has waited for a race.
    let mut job = Job::new(contenders, options)?;
    if options.mix {
        let mixes: Vec<_> = job.samples.iter().map(Mix::of).collect();
        return output::mixes(options.format, &mixes);
    }
    let save = options.save.as_deref().map(saved::path);
    save.iter().chain(&options.chart).try_for_each(|path| new_file::check_is_free(path))?;
    (options.counts || options.lines.is_some()).then(callgrind::check_valgrind).transpose()?;
    if let Some(name) = &options.lines {
        return count_lines(job.of_one(name)?, options, save);
    }
    let against = options.against.as_deref().map(|name| Comparison::new(name, &job)).transpose()?;
    if cfg!(debug_assertions) {
        tell("warning: this is a debug build, whose figures mean little; run it with `--release`");
    }

    let failed = job.remove_nonconforming();
    let nonconforming =
        |so: &str| Error::Nonconforming(format!("{} did not conform{so}", names(&failed)));
    if !failed.is_empty() && !job.contenders.iter().any(Contender::is_entered) {
        return Err(nonconforming(", so nothing is measured"));
    }
    output::build(options.format, against.as_ref().and_then(|it| it.doubt.as_deref()))?;
    if options.counts {
        tell(format_args!("Counting {} under valgrind.", names(&job.contenders)));
        output::counts(options.format, &counts::count(&job)?)?;
    } else {
        let timings = time(&job, options, against.as_ref())?;
        if let Some(path) = save.filter(|_| failed.is_empty()) {
            keep(&Saved::new(&timings, &job.samples), path)?;
        }
        if let Some(path) = &options.chart {
            new_file::write(path, harness::chart(&Ranking::of(&timings)).as_bytes())?;
            tell(format_args!("\nThe chart is in {}.", printable(path)));
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    Err(nonconforming(if options.save.is_some() { ", so nothing is saved" } else { "" }))
}

fn keep(saved: &Saved, path: PathBuf) -> Result<()> {
    new_file::write(&path, &saved.to_json())?;
    tell(format_args!("\nSaved as {}.", printable(path)));
    Ok(())
}

fn count_lines(mut job: Job, options: &Options, save: Option<PathBuf>) -> Result<()> {
    let (name, measure) = (names(&job.contenders), job.parts[0].measure());
    let workloads = listed(job.samples.iter().map(|sample| &sample.name));
    let mut title = format!("{name} on {workloads}, counts a {}", measure.unit);
    let (mut earlier, mut doubt) = (None, None);
    if let Some(against) = &options.against {
        let Saved { build, lines, .. } = Saved::read(against)?;
        earlier = Some(lines.filter(|it| it.subject == Subject::of(&job)).ok_or_else(|| {
            Error::Refused(format!(
                "`{against}` has no lines of {name} on these games; save those with `--save` beside the same `--lines` and games"
            ))
        })?);
        doubt = BuildRecord::of_this_program().doubt(against, build.as_ref());
        title += &format!(", and the change since `{against}`");
    }
    if !job.remove_nonconforming().is_empty() {
        return Err(Error::Nonconforming(format!(
            "{name} did not conform, so nothing is measured"
        )));
    }
    output::build(options.format, doubt.as_deref())?;
    let costs = LineCosts::count(&job)?;
    output::lines(options.format, title, &costs.ranked(earlier.as_ref()))?;
    save.map_or(Ok(()), |path| keep(&Saved::of_lines(costs), path))
}

fn time(job: &Job, options: &Options, against: Option<&Comparison>) -> Result<Vec<Timing>> {
    let benchmarks = job.benchmarks();
    let duration = options.seconds.unwrap_or(harness::usual_duration(&benchmarks));
    tell(format_args!("Timing {} for {duration:?}.", names(&job.contenders)));
    let timings = harness::race(&benchmarks, duration)?;
    let rankings = Ranking::of(&timings);
    output::timings(options.format, &timings, against)?;
    if let Some(against) = against {
        against.warn_of_drift(&timings);
    }
    sum_up(job, &rankings).iter().try_for_each(|it| output::sentence(options.format, it))?;
    Ok(timings)
}

/// A sentence on each contender that the developer has entered, and one on each engine's loop
/// detection.
fn sum_up(job: &Job, rankings: &[Ranking]) -> Vec<String> {
    let (built_in, others): (Vec<_>, Vec<_>) =
        job.contenders.iter().partition(|it| it.is_built_in());
    let mut sentences = Vec::new();
    for Contender { name, kind } in others {
        // The lanes are a fair rival only for another whole engine.
        let is_a_rival = |it: &&&Contender| matches!(kind, Kind::Engine(_)) || !it.is_an_engine();
        let rivals: Vec<_> =
            built_in.iter().filter(is_a_rival).map(|it| it.name.as_str()).collect();
        match *kind {
            Kind::Ceiling => continue,
            Kind::Engine(engine) if engine::detects_loops(engine) => {
                sentences.push(format!("`{name}` stops early in a game that loops, as ours do."));
            }
            Kind::Engine(_) => {
                sentences.push(format!(
                    "`{name}` plays on in a game that loops, where ours stop early."
                ));
            }
            Kind::Stacks(_) | Kind::Lanes => {}
        }
        sentences.extend(verdict::sentence(rankings, name, &rivals));
    }
    sentences
}
