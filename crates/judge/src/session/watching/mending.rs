//! Tries small edits of the source, for one that takes the program further.
//!
//! An edit is measured by how many moves then come out right, so it shows even if another bug follows.

use std::cmp::Reverse;
use std::collections::HashSet;

use newgame_cases::Shape;
use newgame_core::Setup;
use newgame_mistakes::suite::suite;
use newgame_runner::watch::{Edit, Watch, edits};

use super::games::with_a_watch;
use super::play::Play;
use super::reader::Reader;
use crate::report::{Evidence, Slip};
use crate::session::trial::Trial;
use crate::session::trials::Trials;
use crate::{Options, Source, Stage, Verdict};

/// At most this many edits are tried, and fewer on a long game, so that the program plays at most this many
/// moves in all. More would mend more programs, and delay each report that has no mend.
const MOST_EDITS: usize = 1000;
const MOST_MOVES: usize = 100_000;
const TRIED_AT_ONCE: usize = 32;
/// An edit that does not mend the program must take it further in this many games. In fewer it may be luck.
const GAMES_TO_HELP: usize = 3;
/// The fresh games are not those of any usual `--seed`.
const SEED: u64 = 0xED17;
/// The progress of a game that is played and answered rightly.
const ALL_RIGHT: usize = usize::MAX;

/// The line of the edit that mends the program, or else of the one that helps it most.
pub(super) async fn best_edit(
    trials: &mut Trials,
    source: &Source,
    reader: Option<&Reader>,
    samples: &[Play],
    suspected: &[usize],
) -> Option<(usize, Evidence)> {
    let bench = Bench::new(reader, samples)?;
    let all = edits(&source.code, source.language);
    let candidates = bench.candidates(&all, suspected);
    let unedited = bench.progress(bench.screening);
    let mut best: Option<(usize, &Edit)> = None;
    for (lot, indices) in candidates.chunks(TRIED_AT_ONCE).enumerate() {
        trials.resume(Stage::Watching, lot * TRIED_AT_ONCE, candidates.len());
        let games = indices.iter().map(|&index| bench.edited(bench.screening, index));
        let runs = trials.watch(games, Trial::has_stalled).await;
        let has_stalled = runs.iter().any(Trial::has_stalled);
        for (&index, run) in indices.iter().zip(runs) {
            if bench.progress(&Play::new(run)) <= unedited {
                continue;
            }
            let Some((gain, is_all_right)) = bench.gain(trials, index).await else { continue };
            let edit = &all[index];
            if is_all_right && let Some(games) = passes_everything(trials, index).await {
                let code =
                    edit.applied_to(&source.code).lines().nth(edit.line - 1)?.trim().to_owned();
                return Some((edit.line, Evidence::Mends { code, games }));
            }
            if gain >= GAMES_TO_HELP && is_all_right {
                return Some((edit.line, Evidence::Helps));
            } else if gain >= GAMES_TO_HELP && best.is_none_or(|it| gain > it.0) {
                best = Some((gain, edit));
            }
        }
        if has_stalled || trials.is_out_of_time() {
            break;
        }
    }
    best.map(|(_, edit)| (edit.line, Evidence::Helps))
}

/// The games that edits are measured on.
struct Bench<'a> {
    reader: Option<&'a Reader>,
    /// The game that every edit is tried on: the counterexample, or a shorter one that goes wrong alike.
    screening: &'a Play,
    /// The samples with their progress. The furthest come first, as a bad edit spoils those soonest.
    samples: Vec<(&'a Play, usize)>,
}

impl<'a> Bench<'a> {
    fn new(reader: Option<&'a Reader>, samples: &'a [Play]) -> Option<Self> {
        let mut bench = Self { reader, screening: samples.first()?, samples: Vec::new() };
        bench.samples = samples[1..].iter().map(|play| (play, bench.progress(play))).collect();
        bench.samples.sort_by_key(|it| Reverse(it.1));
        let slip = |play: &Play| reader.and_then(|it| it.follow(play).1);
        let alike = bench
            .samples
            .iter()
            .filter(|it| it.1 != ALL_RIGHT && slip(it.0) == slip(bench.screening));
        let shortest = alike.map(|it| it.0).min_by_key(|play| play.states.len());
        let is_too_long = bench.screening.states.len() * MOST_EDITS > MOST_MOVES;
        bench.screening = shortest
            .filter(|it| is_too_long && it.states.len() < bench.screening.states.len())
            .unwrap_or(bench.screening);
        (bench.progress(bench.screening) != ALL_RIGHT).then_some(bench)
    }

    /// How many moves come out right. An edit may change how the program numbers things, so a wrong start
    /// with a right answer counts as right.
    fn progress(&self, play: &Play) -> usize {
        let (moves, slip) = self.reader.map_or((0, None), |it| it.follow(play));
        if play.is_answered_rightly() && slip != Some(Slip::Move) { ALL_RIGHT } else { moves }
    }

    /// The indices of the edits to try. A line that runs only in other games cannot matter. One that runs in
    /// none may be a row of a table.
    fn candidates(&self, edits: &[Edit], suspected: &[usize]) -> Vec<usize> {
        let run: HashSet<_> = self.screening.lines_from(None).collect();
        let elsewhere: HashSet<_> =
            self.samples.iter().flat_map(|it| it.0.lines_from(None)).collect();
        let may_matter = |&index: &usize| {
            let Edit { line, boldness, .. } = edits[index];
            run.contains(&line) || !elsewhere.contains(&line) && boldness == 0
        };
        let mut indices: Vec<_> = (0..edits.len()).filter(may_matter).collect();
        // Another variable can mend by making nonsense of a line, so the plainer edits of all lines come first.
        let rank =
            |edit: &Edit| (edit.boldness > 0, !suspected.contains(&edit.line), edit.boldness);
        indices.sort_by_key(|&index| rank(&edits[index]));
        indices.truncate(MOST_EDITS.min(MOST_MOVES / self.screening.states.len()));
        indices
    }

    fn edited(&self, play: &Play, edit: usize) -> (Setup, Watch) {
        let checkpoint = self.reader.map(|it| it.checkpoint);
        let (game, watch) = with_a_watch(play.trial.setup.clone(), play.trial.rules, checkpoint);
        (game, Watch { edit: Some(edit), ..watch })
    }

    /// In how many samples the edit takes the program further, and whether it then gets all of them right.
    /// There is no gain if it spoils one.
    async fn gain(&self, trials: &mut Trials, edit: usize) -> Option<(usize, bool)> {
        let (mut before, mut gain, mut is_all_right, mut spoils) =
            (self.samples.iter(), 0, true, false);
        let stops = |trial: &Trial| {
            let (new, old) =
                (self.progress(&Play::new(trial.clone())), before.next().map_or(0, |it| it.1));
            (gain, is_all_right, spoils) =
                (gain + usize::from(new > old), is_all_right && new == ALL_RIGHT, new < old);
            spoils || trial.has_stalled()
        };
        let runs = trials.watch(self.samples.iter().map(|it| self.edited(it.0, edit)), stops).await;
        (runs.len() == self.samples.len() && !spoils).then_some((gain, is_all_right))
    }
}

/// The number of games, if the edited program passes some that it has failed, the suite and fresh ones.
async fn passes_everything(trials: &mut Trials, edit: usize) -> Option<usize> {
    let fails = |trial: &Trial| trial.verdict != Verdict::Accepted;
    let failed = trials.all().iter().filter(|it| fails(it)).map(|it| it.setup.clone());
    let suite = suite(trials.rules).into_iter().map(|game| game.setup);
    let mut seen = HashSet::new();
    let games = failed
        .take(Options::RANDOM)
        .chain(suite)
        .chain(Shape::ANY.games(SEED).take(Options::RANDOM));
    let watch = Watch { edit: Some(edit), ..Watch::default() };
    let games: Vec<_> =
        games.filter(|game| seen.insert(game.clone())).map(|game| (game, watch)).collect();
    let (count, runs) = (games.len(), trials.watch(games, fails).await);
    (runs.len() == count && !runs.iter().any(fails)).then_some(count)
}
