//! Makes the short games for each situation, by climbing: a change is kept unless it scores less.
//!
//! The search of `cases` will not do. It aims only at a turn, and owes its speed to shifting games in
//! time, which does not help a score of their moves.

use newgame_cases::Dice;
use newgame_core::trace::Player;
use newgame_core::{Answer, Colour, Direction, Rules, Setup};
use newgame_io::text;
use newgame_mistakes::play::Play;
use newgame_mistakes::rulebook::Rulebook;
use newgame_mistakes::situation::{Field, Heights, RED};
use newgame_mistakes::variants::changed;
use newgame_mistakes::{Form, Situation, suite};

use crate::candidate::shows;
use crate::shared::{HEADER, SEED, shape};

/// The games for one situation. More would confirm a place better, and make the judge larger.
const GAMES_FOR_EACH: usize = 12;
/// A longer game has more kinds of move, and so points less clearly at one.
const MOST_TURNS: u64 = 6;
/// A climb gives up if no game has held the situation after this many changes.
const CHANGES_TO_FIND: usize = 20_000;
/// The direction of a blocked piece matters only once it is carried off, which is rare.
const CHANGES_TO_SHARPEN_BLOCKED: usize = 25_000;
/// More changes would make shorter games, but all those of one situation would come out alike.
const CHANGES_TO_TIDY: usize = 1500;
/// The [`Climb::likeness`] of the wanted move itself: its eight fields and its three heights.
const FULL_LIKENESS: usize = 8 + 3;
/// Any game that holds the situation scores more than this, and any other less.
const HOLDS: i32 = 1000;

/// The contents of the examples' file. It has no game for each direction, since the judge turns and
/// mirrors every example when it loads them.
pub(crate) fn examples(rules: Rules) -> String {
    let stored = suite::files(rules).examples;
    if !stored.trim().is_empty() {
        return stored.to_owned();
    }
    let mut situations: Vec<_> =
        Situation::ANY.moves().map(|made| made.without(Field::Facing)).collect();
    situations.sort();
    situations.dedup();
    let (mut file, dice) = (HEADER.to_owned(), &mut Dice::new(SEED));
    for situation in situations {
        let forms = Form::in_a_branch(rules).into_iter().map(|form| form.only_in(situation));
        let forms: Vec<_> = forms.collect();
        let (ahead, then) = (situation.get(Field::Ahead), situation.get(Field::Then));
        // Some bugs need a block of three, or a stack of six, so the games take each such case in
        // turn.
        let all_heights = Heights::all(then <= RED).filter(|&heights| {
            situation.contains(Situation::of_move(ahead, then, Direction::Right, heights))
        });
        let all_heights: Vec<_> = all_heights.collect();
        let climbs = all_heights.iter().cycle().map(|&heights| Climb {
            situation,
            heights,
            rules,
            forms: &forms,
        });
        let games = climbs
            .take(2 * GAMES_FOR_EACH)
            .filter_map(|climb| climb.run(dice))
            .take(GAMES_FOR_EACH);
        let games: Vec<_> = games.map(|game| text::game_on_one_line(&game)).collect();
        if !games.is_empty() {
            file += &format!("{}: {}\n", situation.simplified(), games.join("; "));
        }
    }
    file
}

struct Climb<'a> {
    situation: Situation,
    heights: Heights,
    rules: Rules,
    forms: &'a [Form],
}

impl Climb<'_> {
    fn run(&self, dice: &mut Dice) -> Option<Setup> {
        let start = shape([4, 4], [5, 7], 40, 15).game(dice);
        let mut game =
            climb(start, CHANGES_TO_FIND, HOLDS, dice, |game| self.score(game, 0).min(HOLDS));
        if self.score(&game, 0) < HOLDS {
            return None;
        }
        if self.heights.onto.is_none() && self.heights.below > 0 {
            game =
                climb(game, CHANGES_TO_SHARPEN_BLOCKED, i32::MAX, dice, |game| self.score(game, 0));
        }
        Some(climb(game, CHANGES_TO_TIDY, i32::MAX, dice, |game| self.score(game, 1)))
    }

    /// In how many things the move that is due is the one wanted. Waiting has no landing to compare.
    fn likeness(&self, play: &Play) -> usize {
        let (made, now, wanted) = (play.situation(), play.heights(), self.heights);
        let fields = Field::OF_THE_KIND
            .into_iter()
            .filter(|&field| made.get(field) & self.situation.get(field) != 0);
        let heights = [
            now.below == wanted.below,
            now.block == wanted.block,
            now.onto.unwrap_or(0) == wanted.onto.unwrap_or(0),
        ];
        fields.count() + heights.into_iter().filter(|&is_same| is_same).count()
    }

    /// A game scores more for each mistake that changes its answer. With a `tidiness` of 1, it
    /// scores less for each move that it has.
    fn score(&self, game: &Setup, tidiness: usize) -> i32 {
        // A start on blue sets off bugs that no situation describes.
        if game.starts().iter().any(|start| game.board().colour(start.cell) == Colour::Blue) {
            return i32::MIN;
        }
        let (mut moves, mut likeness) = (Vec::new(), 0);
        let ending = Play::new(game, Rulebook::right(self.rules)).ending_with(MOST_TURNS, |play| {
            moves.push(play.situation().kind());
            likeness = likeness.max(self.likeness(play));
            play.step();
        });
        let Some(ending) = ending.filter(|_| likeness == FULL_LIKENESS) else {
            return 2 * likeness as i32 + i32::from(ending.is_some());
        };
        let answer = Answer::on_turn(ending.turn);
        let targets = moves.iter().filter(|&&made| self.situation.contains(made)).count();
        let shown =
            self.forms.iter().filter(|&&form| shows(game, self.rules, answer, form)).count();
        let mut kinds: Vec<_> = moves.iter().map(|made| made.without(Field::Facing)).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let clutter = 20 * targets + 6 * kinds.len() + moves.len();
        2 * HOLDS + 60 * shown as i32 - (tidiness * clutter).min(HOLDS as usize) as i32
    }
}

/// Makes up to `changes` random changes, keeps each that scores no less, and stops at `enough`.
fn climb(
    mut game: Setup,
    changes: usize,
    enough: i32,
    dice: &mut Dice,
    score: impl Fn(&Setup) -> i32,
) -> Setup {
    let mut best = score(&game);
    for _ in 0..changes {
        if best >= enough {
            break;
        }
        let other = changed(&game, dice);
        let others = score(&other);
        if others >= best {
            (game, best) = (other, others);
        }
    }
    game
}
