//! Chooses the games that could prove a guessed situation wrong.
//!
//! Say that the guess is "red is ahead and the piece faces up". The bug may hold facing down as
//! well, and no game so far has tried that. Or it may lie in another branch, a rival, that the
//! failing games all happen to have too.

use newgame_core::Setup;
use newgame_mistakes::Situation;
use newgame_mistakes::examples::{Example, assorted, made_for};
use newgame_mistakes::situation::{BLUE, EDGE, Field, RED, WHITE, YES};

use super::guess::Guess;
use super::pool::Pool;
use super::score::Observation;

/// How many examples try one neighbour of the guess, and how many of the failures' variants. A bug
/// changes the answer of only some games with its move, so with fewer they could all pass by luck.
/// A situation has nine neighbours or more.
const GAMES_FOR_A_NEIGHBOUR: usize = 5;
/// How many of each try a branch of the guess that has not yet failed a game by itself, or another
/// setting. It takes this many to show that two bugs in two branches are not one bug across four,
/// and that a piece or a border is not merely what a few related failures share.
const GAMES_FOR_A_DOUBTFUL_PART: usize = 16;
/// How many of each try the guess without one rival. A situation that still has a rival is never
/// reported, so each new attempt runs as many again.
const GAMES_FOR_A_RIVAL: usize = 10;
/// A branch is cleared once this many games have passed that have it and lack the guessed move, or
/// as many as have both. With fewer, a later move that only brings the damage to light could be
/// blamed in its place.
const PASSES_TO_CLEAR: usize = 50;
/// How many games try the program without one common move.
const GAMES_FOR_A_COMMON_MOVE: usize = 6;

/// A branch that a bug could as well lie in as in the guessed situation.
pub(super) struct Rival {
    pub(super) guessed: Situation,
    branch: Situation,
}

/// A branch is a rival if every failing game has it, and few games have passed that have it without
/// the guessed move. A blocked branch needs only the first, as a piece between blue and the edge
/// goes through two of them in turn. It is also a rival to a guess on the setting alone, such as
/// "it stands on blue", which may be no more than what lets a blocked piece go wrong.
pub(super) fn rivals(guess: &Guess, games: &[Observation<'_>]) -> Vec<Rival> {
    let is_rival = |&Rival { guessed, branch }: &Rival| {
        let games = || games.iter().filter(|game| guess.is_clear_but_for(guessed, game.moves));
        let with_it = games().filter(|game| branch.is_among(game.moves));
        let (with_both, alone): (Vec<&Observation<'_>>, _) =
            with_it.partition(|game| guessed.is_among(game.moves));
        let is_blocked = branch.get(Field::Then) >= BLUE;
        let is_by_its_setting = guessed.kind() != guessed && !branch.contains(guessed);
        (!guessed.branch().overlaps(branch) || is_blocked && is_by_its_setting)
            && games().all(|game| !game.fails || branch.is_among(game.moves))
            && (is_blocked || alone.len() < PASSES_TO_CLEAR.min(with_both.len()))
    };
    let blue_behind = Situation::ANY.with(Field::Then, BLUE);
    let against = |&guessed| {
        Situation::branches()
            .into_iter()
            .chain([blue_behind])
            .map(move |branch| Rival { guessed, branch })
    };
    guess.0.iter().flat_map(against).filter(is_rival).collect()
}

/// Games for each neighbour of each guessed situation, and games for the guess that lack each rival.
///
/// They are the first in the pool that will do, so the same guess calls for the same games again.
pub(super) fn games(
    guess: &Guess,
    rivals: &[Rival],
    seen: &[Observation<'_>],
    pool: &Pool,
    attempt: usize,
) -> Vec<Setup> {
    let mut games = Vec::new();
    let mut add = |situation: Situation, count: usize, will_do: &dyn Fn(&&Example) -> bool| {
        let examples = made_for(situation, pool.rules).filter(will_do).take(count);
        let from_failures = pool.from_failures.iter().filter(|it| situation.is_among(&it.moves));
        games.extend(examples.map(|it| it.setup.clone()));
        games.extend(from_failures.filter(will_do).take(count).map(|it| it.setup.clone()));
    };
    for &guessed in &guess.0 {
        for neighbour in guessed.neighbours() {
            // Any other move in the guessed situation could fail the game, whatever this one does.
            let is_harmless =
                |&made: &Situation| neighbour.contains(made) || !guessed.contains(made);
            let tries_it = |moves: &[Situation]| {
                moves.iter().all(is_harmless) && guess.is_clear_but_for(guessed, moves)
            };
            let is_unproven = guessed.contains(neighbour)
                && !seen.iter().any(|it| it.fails && tries_it(it.moves));
            let count = if is_unproven || neighbour.kind() == guessed.kind() && neighbour != guessed
            {
                GAMES_FOR_A_DOUBTFUL_PART
            } else {
                GAMES_FOR_A_NEIGHBOUR
            };
            add(neighbour, count, &|it| tries_it(&it.moves));
        }
    }
    for &Rival { guessed, branch } in rivals {
        add(guessed, GAMES_FOR_A_RIVAL * (attempt + 1), &|it| {
            guess.is_clear_but_for(guessed, &it.moves) && !branch.is_among(&it.moves)
        });
    }
    games
}

/// New games that each lack a move which nearly all games have. A program that fails nearly every
/// game may pass some of these.
pub(super) fn games_without_common_moves(
    pool: &mut Pool,
    is_new: impl Fn(&Setup) -> bool,
) -> Vec<Setup> {
    use Field::*;
    let [right, left, up, down] = [1, 2, 4, 8];
    let directions =
        [right, left, up, down, right | left, up | down].map(|values| (Facing, values));
    let others =
        [(Then, WHITE), (Then, RED), (Ahead, BLUE | EDGE), (Riders, YES), (LeavesStack, YES)];
    let (mut candidates, mut games) = (assorted(pool.rules).to_vec(), Vec::new());
    for (field, values) in directions.into_iter().chain(others) {
        let common = Guess(vec![Situation::ANY.with(field, values)]);
        pool.breed_away(&common, &mut candidates);
        let will_do =
            |it: &&Example| !common.is_among(&it.moves) && pool.is_telling(it) && is_new(&it.setup);
        games.extend(
            candidates
                .iter()
                .filter(will_do)
                .take(GAMES_FOR_A_COMMON_MOVE)
                .map(|it| it.setup.clone()),
        );
    }
    games
}
