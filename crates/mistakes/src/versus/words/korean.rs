//! What is said of a mistaken game, in Korean.

use newgame_locale::Particle::I;

use super::Sentence;
use crate::catalogue::Misprint;

pub(super) fn sentence(sentence: Sentence<'_>) -> String {
    use Sentence::*;
    match sentence {
        BeforeIt => "이동 직전".into(),
        ByTheRules => "올바른 진행".into(),
        With(mistake) => format!("{mistake} 실수가 있을 때"),
        BothAnswers { right, mistaken, mistake } => {
            format!("답: 규칙대로면 {right}, {mistake} 실수가 있으면 {mistaken}")
        }
        AnswerIs(answer) => format!("답은 {answer}입니다."),
        PartAtTheOpening { turn } => format!("{turn}턴을 시작하기 전부터 상태가 다릅니다."),
        PartAtAMove { turn, piece, is_recorded: true } => {
            format!("{turn}턴에 {piece}번 말이 이동할 때 처음 달라집니다.")
        }
        PartAtAMove { turn, piece, is_recorded: false } => {
            format!("지정한 범위 밖인 {turn}턴에 {piece}번 말이 이동할 때 처음 달라집니다.")
        }
        PartAtTheEnding => "말의 이동은 같고, 게임을 끝내는 부분이 다릅니다.".into(),
        NeverPart => "이 게임에서는 이 실수가 결과에 영향을 주지 않습니다.".into(),
        AllTheSame => "똑같이 진행됩니다.".into(),
        MissesTheEnding { cell, height, turn } => {
            format!("{turn}턴에 {cell}의 말이 {height}개가 되는데도 프로그램은 계속 진행합니다.")
        }
        StopsEarly { limit } => {
            format!("게임이 끝나지 않았는데도 프로그램은 {limit}턴까지만 진행하고 멈춥니다.")
        }
        PlaysPast { limit } => format!("프로그램은 {limit}턴이 지나도 계속 진행합니다."),
        Miscounts { turn, answer } => {
            format!("그런데 프로그램이 센 값은 {} 아니라 {answer}입니다.", I.after(turn))
        }
        Misprints(Misprint::Extra) => "프로그램은 답 외에 다른 내용도 출력합니다.".into(),
        Misprints(Misprint::Constant) => {
            "프로그램은 이 답 대신 어떤 게임에서든 똑같은 내용을 출력합니다.".into()
        }
        Misprints(Misprint::Other) => {
            "답만 출력하고 끝나야 하는데 프로그램은 그렇게 하지 않습니다.".into()
        }
    }
}
