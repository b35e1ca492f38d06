//! What a page says of its game, beside the moves.

use newgame_core::State;
use newgame_locale::Lang;
use newgame_mistakes::Versus;
use serde::Serialize;

use crate::Block;

/// What is known of a game, beyond its moves.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Explanation {
    /// Present if the game is a program's counterexample.
    pub judgement: Option<Judgement>,
    /// The cause in one sentence, for a small screen.
    pub lead: Option<String>,
    /// The cause in full.
    pub blocks: Vec<Block>,
}

/// How a program did on a game.
#[derive(Clone, Debug, Serialize)]
pub struct Judgement {
    /// The verdict's name.
    pub verdict: String,
    /// The expected answer and what the program gave, each after its label.
    pub values: [[String; 2]; 2],
    /// The moves that the program may get wrong, counted from 1, and what to say at each of them.
    #[serde(skip)]
    pub suspect_moves: Option<(Vec<usize>, String)>,
    /// What the program's variables hold after the first of those. It gets a board of its own.
    #[serde(skip)]
    pub own_position: Option<State>,
}

impl Explanation {
    /// What the mistakes do, starting with the one that spoils the game first.
    pub(crate) fn of(Versus { right, mistakes, .. }: &Versus, lang: Lang) -> Self {
        let mistakes = mistakes.clone().earliest_first(&right.setup, right.rules);
        let details = mistakes.iter().map(|mistake| Block::Detail(mistake.paragraph(lang)));
        let blocks = [Block::Heading(mistakes.to_string())].into_iter().chain(details).collect();
        Self { judgement: None, lead: Some(mistakes.sentences(lang)), blocks }
    }
}
