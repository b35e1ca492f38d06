//! Runs a chore's steps in order, and ends with their times and with what they skipped.

use std::collections::BTreeSet;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::ValueEnum;
use xshell::Shell;

use crate::outside::{self, Skip};

/// A step that did not fail.
struct Finished {
    name: String,
    seconds: u64,
    skips: BTreeSet<Skip>,
}

/// Runs the chosen steps of `cargo xtask CHORE`, or all if none is chosen, until one fails.
pub(crate) fn run<Step: ValueEnum>(
    shell: &Shell,
    chore: &str,
    chosen: &[Step],
    run_step: impl Fn(&Step) -> Result<()>,
) -> Result<()> {
    let folder = shell.create_temp_dir()?;
    outside::list_skips_in(shell, &folder.path().join("skips"))?;
    let mut finished = Vec::new();
    for step in if chosen.is_empty() { Step::value_variants() } else { chosen } {
        let name = step.to_possible_value().context("every step has a name")?.get_name().to_owned();
        eprintln!("\n==> {name}");
        let started = Instant::now();
        run_step(step).with_context(|| {
            format!("the step `{name}` failed (`cargo xtask {chore} {name}` runs it alone)")
        })?;
        let seconds = started.elapsed().as_secs_f64().round() as u64;
        eprintln!("{name} took {seconds} s.");
        finished.push(Finished { name, seconds, skips: outside::take_skips(shell)? });
    }
    eprintln!("\n{}", summary(&finished, chosen.is_empty()));
    Ok(())
}

fn summary(finished: &[Finished], is_every_step: bool) -> String {
    let mut table = String::new();
    for Finished { name, seconds, skips } in finished {
        table += &format!("{name:<10}{seconds:>4} s\n");
        for Skip { what, advice } in skips {
            table += &format!("  SKIPPED what needs {what}: {advice}\n");
        }
    }
    let seconds: u64 = finished.iter().map(|step| step.seconds).sum();
    let incomplete = finished.iter().filter(|step| !step.skips.is_empty());
    let incomplete: Vec<_> = incomplete.map(|step| step.name.as_str()).collect();
    let last_line = match (incomplete.is_empty(), is_every_step) {
        (true, true) => format!("Every step passed, in {seconds} s."),
        (true, false) => format!("The chosen steps passed, in {seconds} s."),
        (false, _) => format!(
            "Nothing failed, in {seconds} s, but checks were SKIPPED in: {}. The list above says how to get them.",
            incomplete.join(", ")
        ),
    };
    format!("{table}\n{last_line}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(name: &str, seconds: u64, missing: Option<&str>) -> Finished {
        let skip = |what: &str| Skip { what: what.to_owned(), advice: "install it".to_owned() };
        Finished { name: name.to_owned(), seconds, skips: missing.into_iter().map(skip).collect() }
    }

    #[test]
    fn every_step_has_passed_only_if_all_ran_and_none_skipped_anything() {
        let whole = [step("format", 1, None), step("tests", 60, None)];
        assert!(summary(&whole, true).ends_with("\nEvery step passed, in 61 s."));
        assert!(summary(&whole, false).ends_with("\nThe chosen steps passed, in 61 s."));
        assert_eq!(
            summary(&[step("format", 1, None), step("tests", 60, Some("`g++`"))], true),
            "format       1 s
tests       60 s
  SKIPPED what needs `g++`: install it

Nothing failed, in 61 s, but checks were SKIPPED in: tests. The list above says how to get them."
        );
    }
}
