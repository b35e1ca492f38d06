//! What a replay page says of a counterexample or a mistake.

use newgame_locale::Lang;
use newgame_replay::{Block, Explanation, Judgement, Replay};

use super::blocks::{Outline, got};
use super::words::{OfWatching, Sentence, say};
use super::{Counterexample, Report, right_trace};

/// An output of more characters may be cut off beside the verdict, so it is repeated below.
const LONGEST_VALUE: usize = 12;

impl Report {
    /// The counterexample as a replay, with the verdict and the cause. The program's game stands
    /// beside the right one if it was watched, or if its mistakes are known.
    pub fn replay(&self, lang: Lang) -> Option<Replay> {
        self.replay_of(self.counterexample.as_ref()?, lang)
    }

    /// The replay of any of the [`Report::failures`], counted from 0.
    pub fn replay_of_game(&self, index: usize, lang: Lang) -> Option<Replay> {
        self.replay_of(self.failures().nth(index)?, lang)
    }

    fn replay_of(&self, failure: &Counterexample, lang: Lang) -> Option<Replay> {
        let trace = right_trace(&failure.setup, self.rules)?;
        // A misprint changes no move, so there would be no second game to show.
        let versus = failure.versus(self.rules).filter(|versus| !versus.misprints());
        let departure = failure.departure.as_ref().filter(|it| it.moves() <= trace.steps.len());
        let own_position =
            departure.and_then(|it| it.position.filter(|own| own != trace.state_after(it.moves())));
        let versus = versus.filter(|_| own_position.is_none());
        let both = versus.and_then(|versus| Replay::versus(&versus, lang).ok());

        let got = got(&failure.output, &failure.end, lang);
        let is_long = got.chars().count() > LONGEST_VALUE || failure.output.trim().contains('\n');
        let values = [
            [say(lang, Sentence::Expected), failure.expected.to_string()],
            [say(lang, Sentence::Got), got],
        ];
        let mut outline = Outline::new(self, lang);
        outline.blocks.extend(is_long.then(|| Block::Value(values[1].clone())));
        outline.long_output(failure);
        outline.cause(failure);
        outline.misprints_without_a_game();
        if both.is_some() {
            outline.add(Block::Remark, Sentence::PlayedWithTheMistake);
        } else if own_position.is_some() {
            outline.add(Block::Remark, Sentence::Watching(OfWatching::OwnPosition));
        }
        outline.blocks.push(Block::Game(self.as_input(&failure.setup)));

        let suspect_moves = both.is_none().then(|| {
            if let Some(departure) = departure {
                return (
                    vec![departure.moves()],
                    failure.sightings(lang).join(" ").replace('`', ""),
                );
            }
            let placed = failure.placed_moves(self.rules);
            let indices =
                placed.iter().flat_map(|(_, step)| trace.steps.iter().position(|it| it == step));
            (indices.map(|index| index + 1).collect(), say(lang, Sentence::SuspectMove))
        });
        let judgement = Judgement {
            verdict: say(lang, Sentence::Verdict(failure.verdict)),
            values,
            suspect_moves,
            own_position,
        };
        let explanation = Explanation {
            judgement: Some(judgement),
            lead: failure.lead(lang),
            blocks: outline.blocks,
        };
        Some(both.or_else(|| Replay::new(&trace, lang).ok())?.explained(explanation))
    }
}

impl Counterexample {
    /// The cause in one sentence, for a small screen.
    fn lead(&self, lang: Lang) -> Option<String> {
        let place = self.place.as_ref().map(|it| say(lang, Sentence::GoesWrongWhen(it.situation)));
        self.headline(lang)
            .or(place)
            .map(|it| it + ".")
            .or_else(|| Some(self.mistakes_everywhere()?.sentences(lang)))
    }
}
