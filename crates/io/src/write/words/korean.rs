//! What is said of a game, in Korean.

use newgame_core::trace::Misprint;
use newgame_core::{Colour, Direction, Fate, Piece, Position};
use newgame_locale::Particle::I;

use super::facts::{Ground, Labels, MoveFacts, MoveResult, Sentence};

pub(super) const LABELS: Labels = Labels {
    replay: "리플레이",
    no_script: "리플레이를 보려면 자바스크립트가 필요합니다. `newgame trace` 명령으로 같은 내용을 텍스트로 볼 수 있습니다.",
    right: "올바른 진행",
    mistaken: "실수가 있을 때",
    yours: "내 풀이",
    why: "설명",
    parting: "달라진 곳",
    suspect_move: "해당 이동",
    loop_start: "반복 시작",
    ending: "종료",
    last_move: "마지막",
    playback: "재생 컨트롤",
    turn: "턴",
    step: "이동",
    position: "#턴, #번 말",
    turn_back: "이전 턴",
    back: "이전 이동",
    play: "재생",
    pause: "일시 정지",
    forward: "다음 이동",
    turn_forward: "다음 턴",
    speed: "재생 속도",
    stacks: "쌓인 말(아래부터)",
    moved: "방금 이동한 말",
    differs: "두 판에서 차이 나는 말",
    directions: ["오른쪽", "왼쪽", "위쪽", "아래쪽"],
    colours: ["흰색", "빨간색: 들어온 말의 순서를 뒤집음", "파란색: 벽처럼 말을 돌려세움"],
    keys: ["말 하나씩", "한 턴씩", "재생", "속도"],
};

pub(super) fn sentence(sentence: Sentence<'_>) -> String {
    use Sentence::*;
    match sentence {
        Introduction { rules, size, pieces } => format!("{rules} 규칙, {size}×{size} 체스판, 말 {pieces}개."),
        RidersWait => "가장 아래에 있는 말만 이동할 수 있습니다.".into(),
        Legend => "칸의 색: . 흰색, R 빨간색, B 파란색. 쌓인 말은 아래부터 적고, > < ^ v는 이동 방향입니다.".into(),
        OnlyTurns { first, last } if first == last => format!("{first}턴만 보여 줍니다."),
        OnlyTurns { first, last } => format!("{first}턴부터 {last}턴까지만 보여 줍니다."),
        Start => "처음 상태".into(),
        BeforeTurn(turn) => format!("{turn}턴 시작 전"),
        Turn(turn) => format!("{turn}턴"),
        BeforeIt => "이동 직전".into(),
        With(mistake) => format!("{mistake} 실수가 있을 때"),
        Answer(answer) => format!("답: {answer}"),
        BothAnswers { right, mistaken, mistake } => format!("답: 규칙대로면 {right}, {mistake} 실수가 있으면 {mistaken}"),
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
        LoopStarts { period } => format!("여기서부터 반복됩니다. {period}턴마다 이 상태로 돌아옵니다."),
        StopsAfterOneLap => "첫 주기까지만 보여 줍니다.".into(),
        AnswerIs(answer) => format!("답은 {answer}입니다."),
        PartAtTheOpening { turn } => format!("{turn}턴을 시작하기 전부터 상태가 다릅니다."),
        PartAtAMove { turn, piece, is_recorded: true } => format!("{turn}턴에 {piece}번 말이 이동할 때 처음 달라집니다."),
        PartAtAMove { turn, piece, is_recorded: false } => format!("지정한 범위 밖인 {turn}턴에 {piece}번 말이 이동할 때 처음 달라집니다."),
        PartAtTheEnding => "말의 이동은 같고, 게임을 끝내는 부분이 다릅니다.".into(),
        NeverPart => "이 게임에서는 이 실수가 결과에 영향을 주지 않습니다.".into(),
        AllTheSame => "똑같이 진행됩니다.".into(),
        Stands(piece, Position { cell, level: 0, direction }) => format!("{piece}번 말은 {cell}에서 {}을 향하고 있습니다.", side(direction)),
        Stands(piece, Position { cell, level, direction }) => format!("{piece}번 말은 {cell}의 말 {level}개 위에서 {}을 향하고 있습니다.", side(direction)),
        MissesTheEnding { cell, height, turn } => format!("{turn}턴에 {cell}의 말이 {height}개가 되는데도 프로그램은 계속 진행합니다."),
        StopsEarly { limit } => format!("게임이 끝나지 않았는데도 프로그램은 {limit}턴까지만 진행하고 멈춥니다."),
        PlaysPast { limit } => format!("프로그램은 {limit}턴이 지나도 계속 진행합니다."),
        Miscounts { turn, answer } => format!("그런데 프로그램이 센 값은 {} 아니라 {answer}입니다.", I.after(turn)),
        Misprints(Misprint::Extra) => "프로그램은 답 외에 다른 내용도 출력합니다.".into(),
        Misprints(Misprint::Constant) => "프로그램은 이 답 대신 어떤 게임에서든 똑같은 내용을 출력합니다.".into(),
        Misprints(Misprint::Other) => "답만 출력하고 끝나야 하는데 프로그램은 그렇게 하지 않습니다.".into(),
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
