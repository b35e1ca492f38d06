//! Every mistake in every branch, in every direction, and in each branch with each direction.

use newgame_core::trace::Player;
use newgame_core::{Board, Cell, Colour, Direction, Rules, Setup, Start};
use newgame_mistakes::play::Play;
use newgame_mistakes::rulebook::{Movers, Rulebook};
use newgame_mistakes::situation::{BLUE, EDGE, Field, Heights, RED, WHITE};
use newgame_mistakes::{Form, Situation};

use super::{Goal, excuses};

pub(super) fn goals(rules: Rules) -> Vec<Goal> {
    let (mut goals, mut forms) = (Vec::new(), Vec::new());
    for form in Form::in_a_branch(rules) {
        let (spoilt, mut live_branches) = (spoilt_moves(form, rules), Vec::new());
        for branch in Situation::branches() {
            let excuse = if branch.is_among(&spoilt) {
                excuses::in_branch(form, branch, rules)
            } else {
                Some(excuses::CHANGES_NOTHING)
            };
            match excuse {
                Some(reason) => goals.push(goal(form, branch).out_of_reach(reason)),
                None => live_branches.push(branch),
            }
        }
        forms.push((form, live_branches));
    }
    for situation in situations() {
        let is_live = |(_, branches): &&(Form, Vec<Situation>)| {
            situation.without(Field::Facing).is_among(branches)
        };
        goals.extend(forms.iter().filter(is_live).map(|&(form, _)| goal(form, situation)));
    }
    goals
}

fn goal(form: Form, situation: Situation) -> Goal {
    let confined = form.only_in(situation.simplified());
    Goal::new(confined.to_string(), move |game| game.shows(confined))
}

/// The narrowest first. The wider ones are goals too, since two wrong moves in one game can cancel
/// out.
fn situations() -> Vec<Situation> {
    let facing = |situation: Situation| {
        Direction::ALL.map(|direction| situation.with(Field::Facing, 1 << direction.index()))
    };
    let ahead =
        [BLUE, EDGE, BLUE | EDGE, WHITE | RED].map(|it| Situation::ANY.with(Field::Ahead, it));
    let then = [WHITE, RED, BLUE | EDGE].map(|it| Situation::ANY.with(Field::Then, it));
    let bounces_and_steps = ahead[2].with(Field::Then, WHITE | RED);
    let wider: Vec<_> = ahead.into_iter().chain(then).chain([bounces_and_steps]).collect();

    let mut situations: Vec<_> = Situation::branches().into_iter().flat_map(facing).collect();
    situations.extend(Situation::branches());
    situations.extend(wider.iter().copied().flat_map(facing));
    situations.extend(wider);
    situations.extend(facing(Situation::ANY));
    situations
}

/// The moves whose outcome the mistake changes, by trying it on each branch with all the heights
/// that there are, from white and from red.
fn spoilt_moves(form: Form, rules: Rules) -> Vec<Situation> {
    let right = Rulebook::right(rules);
    let mut spoilt = Vec::new();
    for branch in Situation::branches() {
        for heights in Heights::all(branch.get(Field::Then) <= RED) {
            for standing_on in [Colour::White, Colour::Red] {
                let before = || before_one_move(branch, heights, standing_on, right);
                let outcome = |book| {
                    let mut play = before();
                    play.step_by(book);
                    // Once the game is over, the stacks no longer matter.
                    Some(play.state()).filter(|_| play.step().is_some())
                };
                if outcome(form.apply(right)) != outcome(right) {
                    spoilt.push(before().situation().kind());
                }
            }
        }
    }
    spoilt
}

/// A game in which such a move to the right is due.
fn before_one_move(
    branch: Situation,
    heights: Heights,
    standing_on: Colour,
    book: Rulebook,
) -> Play {
    let (ahead, then) = (branch.get(Field::Ahead), branch.get(Field::Then));
    let column = match (ahead, then) {
        (EDGE, _) => 3,
        (_, EDGE) => 1,
        _ => 2,
    };
    let here = Cell::new(1, column).expect("the board is 3×3");
    let first = here.neighbour(Direction::Right);
    let landing =
        if ahead == then && ahead <= RED { first } else { here.neighbour(Direction::Left) };
    let colour = |cell| match if cell == first { ahead } else { then } {
        _ if cell == here => standing_on,
        ground => Colour::ALL[ground.ilog2().min(2) as usize],
    };

    let other = |cell| Start { cell, direction: Direction::Up };
    let mut starts = vec![other(here); (heights.below + heights.block).into()];
    starts[usize::from(heights.below)].direction = Direction::Right;
    starts.extend(vec![other(landing); heights.onto.unwrap_or(0).into()]);
    let setup = Board::from_fn(3, colour).and_then(|board| Setup::new(board, &starts));
    let mut play = Play::new(&setup.expect("no stack is over three high"), book);
    for _ in 0..heights.below {
        play.step_by(Rulebook { movers: Movers::Nobody, ..book });
    }
    play
}

#[cfg(test)]
mod tests {
    use super::*;
    use newgame_mistakes::MistakeId;

    #[test]
    fn skipping_a_move_spoils_every_move_that_there_is() {
        let spoilt = spoilt_moves(Form::from(MistakeId::SkipsMove), Rules::NewGame2);
        let to_the_right = Situation::ANY.with(Field::Facing, 1);
        assert!(to_the_right.moves().all(|made| spoilt.contains(&made)));
    }
}
