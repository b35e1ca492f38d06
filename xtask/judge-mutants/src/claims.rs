//! Checks each claim of a report against what the mutant does on fresh games.
//!
//! A place is checked with the `referee`. A named mistake stands for the replay that the report
//! offers for it, so the mutant is held to that replay's answers. The judge's tests hold the
//! replays in turn to a solution that shares no code with them.

use anyhow::Result;
use newgame_core::{Rules, Setup};
use newgame_judge::{End, Report};
use newgame_mistakes::Mistakes;
use serde_json::Value;

use crate::fresh::{FreshGames, Game};
use crate::sample::{Played, sample};
use crate::server::Server;

/// A claim is false if more than one in this many of the games that bear on it go against it.
const ONE_IN: usize = 10;
/// With fewer games that bear on a claim, it counts as neither true nor false.
const FEWEST_GAMES: usize = 2;
/// A place says too little to count as true if fewer of the short games than this lack its move.
const FEWEST_WITHOUT: usize = 30;
/// How many games are run that have a place's move, and how many that have none.
const GAMES_FOR_A_PLACE: usize = 300;

/// What a report does for its reader, from the least to the most telling.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finding {
    /// It makes no claim, or none that the fresh games can test.
    NoLead,
    TruePlace,
    TrueName,
    /// One false claim outweighs any true ones. The text says which it is.
    False(String),
}

impl Finding {
    pub(crate) fn is_true(&self) -> bool {
        matches!(self, Self::TruePlace | Self::TrueName)
    }
}

/// A mutant, and what it did on the fresh games.
pub(crate) struct Checker<'a> {
    pub(crate) server: &'a mut Server,
    pub(crate) games: &'a FreshGames,
    pub(crate) short: &'a [Played<'a>],
    pub(crate) long: &'a [Played<'a>],
}

impl Checker<'_> {
    pub(crate) fn check(&mut self, report: &Report) -> Result<Finding> {
        let json: Value = serde_json::from_str(&report.to_json())?;
        let places = json["where"].as_array().map_or(&[][..], Vec::as_slice);
        let mut findings = vec![self.places(places)?];
        // With undefined behaviour, another build may pass the game that the judge's has failed.
        let is_checked = json["counterexample"]["checked_output"].is_string();
        for failure in report.failures().filter(|_| !is_checked) {
            if Game::new(failure.setup.clone()).answer != failure.expected.number()
                || !self.fails(&failure.setup)?
            {
                findings.push(Finding::False("the counterexample is none".into()));
            }
            if let Some(versus) = failure.versus(report.rules) {
                findings.push(self.name(&versus.mistakes.to_string())?);
            }
        }
        Ok(findings.into_iter().max().unwrap_or(Finding::NoLead))
    }

    fn fails(&mut self, setup: &Setup) -> Result<bool> {
        Ok(sample(self.server, [&Game::new(setup.clone())])?.iter().any(Played::fails))
    }

    fn all(&self) -> impl Iterator<Item = &Played<'_>> {
        self.short.iter().chain(self.long)
    }

    /// The mutant must give the replay's answer wherever either is wrong, and wherever either sees
    /// an ending. The second keeps a mutant that nearly always prints -1 from fitting by default.
    fn name(&mut self, name: &str) -> Result<Finding> {
        if let Some(is_true) = self.misprint(name)? {
            return Ok(if is_true { Finding::TrueName } else { Finding::False(name.into()) });
        }
        let mistakes: Mistakes = name.parse()?;
        let answered = self.all().filter_map(|it| Some((it.game, it.answer()?)));
        let predicted = |game: &Game| mistakes.answer(&game.setup, Rules::NewGame2).number();
        let answers: Vec<_> =
            answered.map(|(game, got)| [game.answer, got, predicted(game)]).collect();
        let wrong = answers.iter().filter(|[right, got, due]| got != right || due != right);
        let ending = answers.iter().filter(|&&[_, got, due]| got != -1 || due != -1);
        let agrees = |[_, got, due]: &[i64; 3]| got == due;
        let shares = [holds(wrong.map(agrees)), holds(ending.map(agrees))];
        Ok(match shares {
            [Some(true), Some(true)] => Finding::TrueName,
            _ if shares.contains(&Some(false)) => Finding::False(name.into()),
            _ => Finding::NoLead,
        })
    }

    /// Whether a mistake outside the play is truly named, if the name has one.
    fn misprint(&mut self, name: &str) -> Result<Option<bool>> {
        let has = |id: &str| name.split('+').any(|part| part == id);
        let ended = || self.all().filter(|it| matches!(it.run.end, End::Normal | End::Status(_)));
        Ok(Some(if has("varies-between-runs") {
            let games = self.short.iter().chain(self.long);
            let again = sample(self.server, games.clone().map(|it| it.game))?;
            games.zip(again).any(|(one, other)| one.answer() != other.answer())
        } else if has("ignores-input") {
            // Every one of the programs reads its game.
            false
        } else if has("prints-nothing") {
            ended().all(|it| it.run.output.is_empty())
        } else if has("no-minus-one") {
            ended().all(|it| it.answer() != Some(-1))
        } else if has("nonzero-exit") {
            ended().any(|it| it.run.end != End::Normal)
        } else if has("debug-output") {
            ended().any(|it| it.run.output.split_whitespace().count() > 1)
        } else {
            return Ok(None);
        }))
    }

    /// The failing games must have a move in one of the places, and games with none must fail far
    /// more seldom than others. Of several places, each must fail games that have none of the rest.
    /// A lone place whose `more` says that other games fail too is false, as a mutant has one bug.
    fn places(&mut self, places: &[Value]) -> Result<Finding> {
        let has = |game: &Game, place: &Value| game.moves.iter().any(|made| made.is_in(place));
        let count = |game: &Game| places.iter().filter(|place| has(game, place)).count();
        let untrue = |why: &str| Ok(Finding::False(format!("{why}: {}", Value::from(places))));
        match places {
            [] => return Ok(Finding::NoLead),
            [only] if only["more"] == true => return untrue("there is no more"),
            _ => {}
        }
        let covers = |sample: &[Played<'_>]| {
            holds(sample.iter().filter(|it| it.fails()).map(|it| count(it.game) > 0))
        };
        let is_covered = covers(self.short).or(covers(self.long));
        if is_covered == Some(false) {
            return untrue("it misses failing games");
        }
        // A game that ends in its first turn lacks most moves, and passes most bugs.
        let short = || self.games.short.iter().filter(|game| game.answer > 1);
        let without =
            sample(self.server, short().filter(|it| count(it) == 0).take(GAMES_FOR_A_PLACE))?;
        if failure_rate(&without) * ONE_IN as f64 > failure_rate(self.short)
            && failures(&without) > 1
        {
            return untrue("games without it fail too");
        }
        if without.is_empty() && places[0]["mistake"].is_null() {
            return untrue("every game of a whole turn has it");
        }
        for place in places.iter().filter(|_| places.len() > 1) {
            let alone = short().filter(|it| has(it, place) && count(it) == 1);
            let alone = sample(self.server, alone.take(GAMES_FOR_A_PLACE))?;
            if alone.len() == GAMES_FOR_A_PLACE && failures(&alone) == 0 {
                return untrue("one place fails no game");
            }
        }
        let is_telling = is_covered.is_some() && without.len() >= FEWEST_WITHOUT;
        Ok(if is_telling { Finding::TruePlace } else { Finding::NoLead })
    }
}

/// Whether nearly all the results are true, if there are enough to tell.
fn holds(results: impl Iterator<Item = bool>) -> Option<bool> {
    let (all, against) =
        results.fold((0, 0), |(all, against), it| (all + 1, against + usize::from(!it)));
    (all >= FEWEST_GAMES).then_some(against * ONE_IN <= all)
}

fn failures(sample: &[Played<'_>]) -> usize {
    sample.iter().filter(|it| it.fails()).count()
}

fn failure_rate(sample: &[Played<'_>]) -> f64 {
    failures(sample) as f64 / sample.len().max(1) as f64
}
