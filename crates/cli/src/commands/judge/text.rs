//! The report for a terminal: its colours, and the command that replays the game.

use std::path::Path;

use anstyle::AnsiColor;
use newgame_core::Rules;
use newgame_io::text;
use newgame_judge::{Counterexample, Emphasis, Report, Verdict};

use crate::terminal::BOLD;
use crate::words::Message;
use crate::{lang, shell};

/// `saved_as` is the file that holds the counterexample, if one does.
pub(super) fn report(report: &Report, saved_as: Option<&Path>) -> String {
    let mut text = report.render(lang::chosen(), &|emphasis, words| {
        let style = match emphasis {
            Emphasis::Verdict(Verdict::Accepted) => AnsiColor::Green.on_default().bold(),
            Emphasis::Verdict(_) => AnsiColor::BrightRed.on_default().bold(),
            _ => BOLD,
        };
        format!("{style}{words}{style:#}")
    });
    if let Some(rules) = report.other_rules() {
        text += &format!("\n{}\n", Message::OtherRules(rules));
    }
    if let Some(failure) = &report.counterexample {
        text += &format!(
            "\n{BOLD}{}{BOLD:#}\n  {}\n",
            Message::ReplayIt,
            replay_command(report, failure, saved_as)
        );
    }
    text
}

fn replay_command(report: &Report, failure: &Counterexample, saved_as: Option<&Path>) -> String {
    let mut command = "newgame trace".to_owned();
    if report.rules != Rules::default() {
        command += &format!(" --rules {}", report.rules);
    }
    if let Some(versus) = report.versus().filter(|versus| !versus.misprints()) {
        command += &format!(" --versus {}", versus.mistake);
    }
    match saved_as.and_then(shell::path) {
        Some(path) => format!("{command} {path}"),
        None => format!("echo \"{}\" | {command}", text::game_on_one_line(&failure.setup)),
    }
}
