//! What the player is given: the games, what to point out in them, and every word that it shows.

use newgame_core::trace::Trace;
use newgame_core::{Board, Fate};
use newgame_io::words;
use newgame_locale::Lang;
use newgame_mistakes::{Parting, Versus};
use serde::Serialize;

use super::side::{Patterns, Role, Side};
use crate::Explanation;
use crate::words::{Labels, labels, loop_starts, only_turns};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Data {
    #[serde(skip)]
    pub(super) lang: Lang,
    labels: Labels,
    /// The rules and the size.
    summary: String,
    /// What the viewer must know first: that riders wait, or that only some turns are shown.
    notice: String,
    explanation: Explanation,
    /// Where the two games part, as a sentence.
    moment: Option<String>,
    board: Board,
    /// The first turn shown. It is text, since it may be too large for a JavaScript number.
    first_turn: String,
    /// What is said before the first move.
    opening: String,
    patterns: Patterns,
    sides: Vec<Side>,
    /// The move that matters most, such as the one where two games part. It has a button.
    highlight: Option<Marker>,
    /// The last move, which has a button too.
    end: Marker,
    /// How many moves have been made when the page opens.
    opens_at: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Marker {
    at: usize,
    name: &'static str,
}

impl Marker {
    fn end(trace: &Trace, labels: Labels) -> Self {
        Self {
            at: trace.steps.len(),
            name: if has_ended(trace) { labels.ending } else { labels.last_move },
        }
    }
}

impl Data {
    pub(super) fn single(trace: &Trace, lang: Lang) -> Self {
        let mut data = Self::new(trace, lang);
        if let Some((at, sentence)) = loop_start(trace, lang) {
            data.sides[0].note(at, None, sentence);
            data.highlight = Some(Marker { at, name: data.labels.loop_start });
        }
        data.sides[0].note(
            trace.steps.len(),
            None,
            ending(trace, words::outcome(trace, lang), lang),
        );
        data
    }

    pub(super) fn versus(versus: &Versus, lang: Lang) -> Self {
        let versus = &with_loops_played_on(versus);
        let Versus { right, mistaken, .. } = versus;
        let (mut data, contrast) = (Self::new(right, lang), versus.contrast(lang));
        let [right_end, mistaken_end] = [right, mistaken].map(|trace| trace.steps.len());
        let right_ending = ending(right, words::outcome(right, lang), lang);
        let mistaken_ending = ending(mistaken, versus.mistaken_ending(lang), lang);
        let missed_ending = versus.missed_ending(lang);

        data.sides[0].role = Some(Role::Right);
        data.end = Marker::end(
            if has_ended(mistaken) && !has_ended(right) { mistaken } else { right },
            data.labels,
        );
        data.end.at = right_end.max(mistaken_end);
        data.opens_at = match versus.parting() {
            _ if versus.unrecorded.is_some() => 0,
            Parting::Opening | Parting::Never => 0,
            Parting::Move(index) => index + 1,
            Parting::Ending(moves) if missed_ending.is_some() => moves,
            Parting::Ending(_) => data.end.at,
        };
        let is_parting_shown = versus.unrecorded.is_none() && versus.parting() != Parting::Never;
        data.highlight =
            is_parting_shown.then_some(Marker { at: data.opens_at, name: data.labels.parting });
        data.explanation = Explanation::of(versus, lang);
        data.moment = Some(contrast.moment);

        // If every move is the same, one board stands for both games, with both endings under it.
        if (&right.opening, &right.steps) == (&mistaken.opening, &mistaken.steps) {
            let mistaken_ending: Vec<_> =
                missed_ending.into_iter().chain([mistaken_ending]).collect();
            data.sides[0].note(right_end, Some(Role::Right), right_ending);
            data.sides[0].note(right_end, Some(Role::Mistaken), mistaken_ending.join(" "));
            return data;
        }
        let mut other = Side::new(mistaken, lang, &mut data.patterns);
        other.role = Some(Role::Mistaken);
        if let Some([own, others]) = versus.unspoken_difference(lang) {
            data.sides[0].note(data.opens_at, None, own);
            other.note(data.opens_at, None, others);
        }
        missed_ending.into_iter().for_each(|text| other.note(right_end, None, text));
        for (side, trace) in [(&mut data.sides[0], right), (&mut other, mistaken)] {
            if let Some((at, sentence)) = loop_start(trace, lang) {
                side.note(at, None, sentence);
            }
        }
        data.sides[0].note(right_end, None, right_ending);
        other.note(mistaken_end, None, mistaken_ending);
        data.sides.push(other);
        data
    }

    pub(super) fn explain(&mut self, explanation: Explanation) {
        if let Some(judgement) = &explanation.judgement {
            (self.labels.mistaken, self.sides[0].role) = (self.labels.yours, Some(Role::Right));
            if self.moment.is_none() {
                self.opens_at = self.sides[0].length();
            }
            if let Some((moves, text)) = &judgement.suspect_moves
                && let Some(first) = moves.first()
            {
                let own = judgement.own_position.map(|position| {
                    let answer = judgement.values[1].join(" ");
                    self.sides[0].departing(*first, &position, answer, &mut self.patterns)
                });
                let role = own.is_none().then_some(Role::Mistaken);
                self.sides.extend(own);
                let last = self.sides.len() - 1;
                moves.iter().for_each(|&at| self.sides[last].note(at, role, text.clone()));
                self.opens_at = *first;
                self.highlight = Some(Marker { at: self.opens_at, name: self.labels.suspect_move });
            }
        }
        self.explanation = explanation;
    }

    fn new(trace: &Trace, lang: Lang) -> Self {
        let (labels, mut patterns) = (labels(lang), Patterns::default());
        let mut introduction = words::introduction(trace, lang);
        let summary = introduction.next().unwrap_or_default();
        Self {
            lang,
            labels,
            summary,
            notice: introduction.chain(cut(trace, lang)).collect::<Vec<_>>().join(" "),
            explanation: Explanation::default(),
            moment: None,
            board: trace.setup.board().clone(),
            first_turn: trace.first_turn().to_string(),
            opening: words::opening(trace, lang),
            sides: vec![Side::new(trace, lang, &mut patterns)],
            patterns,
            highlight: None,
            end: Marker::end(trace, labels),
            opens_at: 0,
        }
    }
}

/// The trace of a loop stops after one lap. Beside a longer game it would seem to stand still, so it
/// is given more laps.
fn with_loops_played_on(versus: &Versus) -> Versus {
    let mut versus = versus.clone();
    let moves = versus.right.steps.len().max(versus.mistaken.steps.len());
    for trace in [&mut versus.right, &mut versus.mistaken] {
        let Fate::Loops { start, period } = trace.outcome.fate else { continue };
        let lap = (period as usize).saturating_mul(trace.setup.starts().len());
        while let Some(index) = trace.steps.len().checked_sub(lap) {
            let mut step = trace.steps[index];
            let is_in_the_loop = step.made.turn > start;
            step.made.turn = step.made.turn.saturating_add(period);
            if !is_in_the_loop || step.made.turn > trace.outcome.limit || trace.steps.len() == moves
            {
                break;
            }
            trace.steps.push(step);
        }
    }
    versus
}

/// A sentence, if the trace leaves out turns of the game.
fn cut(trace: &Trace, lang: Lang) -> Option<String> {
    let (first, last) = (trace.first_turn(), trace.last_turn());
    let is_cut = first > 1 || last < trace.outcome.last_turn();
    (is_cut && !trace.steps.is_empty()).then(|| only_turns(first, last, lang))
}

/// What is said at a trace's last move: that later turns are left out, if they are, and then the
/// outcome.
fn ending(trace: &Trace, outcome: String, lang: Lang) -> String {
    let goes_on = trace.last_turn() < trace.outcome.last_turn();
    match cut(trace, lang) {
        Some(cut) if goes_on => format!("{cut} {outcome}"),
        _ => outcome,
    }
}

/// The number of moves after which the loop starts, if they are recorded.
fn loop_start(trace: &Trace, lang: Lang) -> Option<(usize, String)> {
    let Fate::Loops { start, period } = trace.outcome.fate else { return None };
    let at = trace.steps.partition_point(|step| step.made.turn <= start);
    (trace.first_turn() - 1..=trace.last_turn())
        .contains(&start)
        .then(|| (at, loop_starts(period, lang)))
}

fn has_ended(trace: &Trace) -> bool {
    trace.outcome.fate == Fate::Ends { turn: trace.last_turn() }
}
