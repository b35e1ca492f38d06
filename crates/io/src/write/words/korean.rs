//! What is said of a game, in Korean.

use newgame_core::{Colour, Direction, Fate, Piece, Position};

use super::facts::{Ground, MoveFacts, MoveResult, Sentence};

pub(super) fn sentence(sentence: Sentence) -> String {
    use Sentence::*;
    match sentence {
        Introduction { rules, size, pieces } => format!("{rules} 규칙, {size}×{size} 체스판, 말 {pieces}개."),
        RidersWait => "가장 아래에 있는 말만 이동할 수 있습니다.".into(),
        Legend => "칸의 색: . 흰색, R 빨간색, B 파란색. 쌓인 말은 아래부터 적고, > < ^ v는 이동 방향입니다.".into(),
        Start => "처음 상태".into(),
        BeforeTurn(turn) => format!("{turn}턴 시작 전"),
        Turn(turn) => format!("{turn}턴"),
        Answer(answer) => format!("답: {answer}"),
        EndsOn { cell, height, turn } => format!("{cell}에 말이 {height}개 쌓여 {turn}턴에 게임이 끝납니다."),
        Ends { turn } => format!("{turn}턴에 게임이 끝납니다."),
        EndsTooLate { limit, turn } => format!("{limit}턴까지만 진행합니다. 계속하면 {turn}턴에야 끝나는 게임입니다."),
        Loops { start, period } => format!(
            "{}턴이 끝나면 {} 상태로 돌아오므로, 게임은 {period}턴 주기로 끝없이 반복됩니다.",
            start + period,
            if start == 0 { "처음".into() } else { format!("{start}턴 직후의") }
        ),
        LoopsLate { limit, start, period } => format!(
            "{limit}턴까지만 진행합니다. 계속해도 {} {period}턴 주기로 반복될 뿐 끝나지 않습니다.", since(start)
        ),
        Unfinished { limit } => format!("{limit}턴까지 진행해도 게임이 끝나지 않습니다."),
        StopsAfterOneLap => "첫 주기까지만 보여 줍니다.".into(),
        Stands(piece, Position { cell, level: 0, direction }) => format!("{piece}번 말은 {cell}에서 {}을 향하고 있습니다.", side(direction)),
        Stands(piece, Position { cell, level, direction }) => format!("{piece}번 말은 {cell}의 말 {level}개 위에서 {}을 향하고 있습니다.", side(direction)),
    }
}

pub(super) fn fate(fate: Fate) -> String {
    match fate {
        Fate::Ends { turn } => format!("{turn}턴에 종료"),
        Fate::Loops { start, period } => format!("{} {period}턴 주기로 반복", since(start)),
        Fate::Undecided { turns } => format!("판정 불가: {turns}턴 동안 종료도 반복도 찾지 못함"),
    }
}

pub(super) fn of_a_move(facts: &MoveFacts) -> String {
    let MoveFacts { piece, from, bounced_off, result, turned_too, stack } = facts;
    let mut words = format!("{piece}번 말이 ");
    match result {
        MoveResult::Stepped { heading, to, colour, riders, is_reversed, faces } => {
            words.extend(bounced_off.map(|ahead| format!("{}에 막혀 돌아선 뒤 ", ground(ahead))));
            words.extend(listed(riders).map(|riders| format!("{riders}을 업고 ")));
            words += &format!("{from}에서 {}으로 이동해 ", side(*heading));
            if *colour != Colour::White {
                words += &format!("{}인 ", ground(Some(*colour)));
            }
            words += &format!("{to}에 ");
            words += if *is_reversed {
                "도착하고, 순서가 뒤집힙니다."
            } else {
                "도착합니다."
            };
            words.extend(
                faces.map(|direction| format!(" 그런데 방향은 {}입니다.", side(direction))),
            );
        }
        MoveResult::Stayed { behind, faces } => {
            words.extend(bounced_off.map(|ahead| format!("{}에 ", ground(ahead))));
            let back = if behind == bounced_off { "뒤도" } else { "뒤는" };
            words += &behind
                .map_or("막혀".into(), |behind| format!("막히고 {back} {}이라", ground(behind)));
            words += &format!(" {from}에서 {}을 향한 채 머뭅니다.", side(*faces));
        }
        MoveResult::Waited => {
            words += &format!("{from}의 가장 아래에 있지 않아 이동하지 않습니다.")
        }
        MoveResult::Skipped => words += &format!("{from}에 그대로 있습니다."),
    }
    words.extend(listed(turned_too).map(|others| format!(" {others}의 방향도 바뀝니다.")));
    format!("{words} 쌓인 순서는 {stack}입니다.")
}

fn since(start: u64) -> String {
    if start == 0 { "처음부터".into() } else { format!("{start}턴 이후") }
}

/// These words end in a consonant, as do those of `side` and `listed`, so the sentences can use a
/// fixed particle after them.
fn ground(ground: Ground) -> &'static str {
    match ground {
        Some(Colour::White) => "흰색 칸",
        Some(Colour::Red) => "빨간색 칸",
        Some(Colour::Blue) => "파란색 칸",
        None => "벽",
    }
}

fn side(direction: Direction) -> &'static str {
    match direction {
        Direction::Right => "오른쪽",
        Direction::Left => "왼쪽",
        Direction::Up => "위쪽",
        Direction::Down => "아래쪽",
    }
}

/// "3번 말", "3, 1번 말".
fn listed(pieces: &[Piece]) -> Option<String> {
    let numbers: Vec<_> = pieces.iter().map(Piece::to_string).collect();
    (!numbers.is_empty()).then(|| format!("{}번 말", numbers.join(", ")))
}
