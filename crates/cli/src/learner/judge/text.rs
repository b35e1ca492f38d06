//! The report for a terminal: its colours, and the command that replays each game.

use std::path::Path;
use std::ptr;

use anstyle::{AnsiColor, Style};
use newgame_core::Rules;
use newgame_io::text;
use newgame_judge::{Counterexample, Emphasis, Report, Verdict};

use crate::lang;
use crate::learner::shell;
use crate::learner::words::Message;

const BOLD: Style = Style::new().bold();

fn emphasise(emphasis: Emphasis, words: &str) -> String {
    let style = match emphasis {
        Emphasis::Verdict(Verdict::Accepted) => AnsiColor::Green.on_default().bold(),
        Emphasis::Verdict(_) => AnsiColor::BrightRed.on_default().bold(),
        _ => BOLD,
    };
    format!("{style}{words}{style:#}")
}

pub(super) fn opening(report: &Report) -> String {
    report.opening(lang::chosen(), &emphasise)
}

/// `told` is the verdict of the opening, if that has been printed. `saved_as` is the file that holds
/// the counterexample, if one does.
pub(super) fn report(report: &Report, told: Option<Verdict>, saved_as: Option<&Path>) -> String {
    let render = if told == Some(report.verdict) { Report::sequel } else { Report::render };
    render(report, lang::chosen(), &emphasise, &|failure| {
        let is_first = report.counterexample.as_ref().is_some_and(|first| ptr::eq(first, failure));
        let other_rules = report.other_rules().filter(|_| is_first);
        let advice = other_rules.map(|rules| format!("\n{}\n", Message::OtherRules(rules)));
        let command = replay_command(report, failure, saved_as.filter(|_| is_first));
        format!(
            "{}\n{BOLD}{}{BOLD:#}\n  {command}\n",
            advice.unwrap_or_default(),
            Message::ReplayIt
        )
    })
}

fn replay_command(report: &Report, failure: &Counterexample, saved_as: Option<&Path>) -> String {
    let mut command = "newgame trace".to_owned();
    if report.rules != Rules::default() {
        command += &format!(" --rules {}", report.rules);
    }
    if let Some(versus) = failure.versus(report.rules).filter(|versus| !versus.misprints()) {
        command += &format!(" --versus {}", versus.mistakes);
    }
    match saved_as.and_then(shell::path) {
        Some(path) => format!("{command} {path}"),
        None => format!("echo \"{}\" | {command}", text::game_on_one_line(&failure.setup)),
    }
}
