//! The commands' messages in Korean. A path or a name is followed by a noun, which takes the
//! particle.

use newgame_cases::ShapeError;
use newgame_cases::search::Progress;
use newgame_core::trace::{MAX_STEPS, TraceError};
use newgame_core::{MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE};
use newgame_locale::korean_cause;

use super::{FileAction, Message};

const CHOOSE_TURNS: &str = "`--turns A..B` 옵션으로 볼 턴을 지정하세요";

pub(super) fn message(message: Message<'_>) -> String {
    use Message::*;
    match message {
        Error => "오류".into(),
        UnknownLang { variable, value } => format!("경고: {variable}의 `{value}` 값은 무시합니다. `en`이나 `ko`만 쓸 수 있습니다"),
        File { action: FileAction::Read, path, cause } => format!("{path} 파일을 읽을 수 없습니다: {}", korean_cause(cause)),
        File { action: FileAction::Write, path, cause } => format!("{path} 파일을 저장할 수 없습니다: {}", korean_cause(cause)),
        File { action: FileAction::MakeFolder, path, cause } => format!("{path} 폴더를 만들 수 없습니다: {}", korean_cause(cause)),
        Output(cause) => format!("결과를 출력할 수 없습니다: {}", korean_cause(cause)),
        Waiting { is_windows } => format!(
            "입력을 기다리고 있습니다. 게임을 입력하거나 붙여 넣은 뒤 {} 눌러 끝내세요.",
            if is_windows { "Ctrl-Z와 Enter를" } else { "Ctrl-D를" }
        ),
        PlayedAnyway => "문제의 제한에 어긋나지만 그대로 진행합니다. 어긋난 곳은 `newgame check`로 모두 볼 수 있습니다".into(),
        NotReadFurther => "이 게임 뒤의 입력은 읽지 않습니다".into(),
        Checked { name, games, illegal: 0 } => format!("{name}: 게임 {games}개, 문제의 제한을 만족합니다"),
        Checked { name, games, illegal } => format!("{name}: 게임 {games}개 중 {illegal}개가 문제의 제한에 어긋납니다"),
        BadShape(error) => shape(error),
        Searching(progress) => format!("찾는 중: {}", search(progress)),
        GaveUp { turn, progress } => format!(
            "{turn}턴에 끝나는 게임을 찾지 못했습니다({}). 그런 게임이 없을 수도 있으니 체스판을 키우거나 파란색 칸을 줄여 보세요",
            search(progress)
        ),
        Writing { done, total } => format!("저장하는 중: {total}개 중 {done}개"),
        Wrote { games, folder } => format!("게임 {games}개를 {folder} 폴더에 저장했습니다"),
        Game(number) => format!("{number}번째 게임"),
        OnlyTheFirstGame(name) => format!("참고: {name}에 게임이 여러 개 있지만 페이지에는 첫 게임만 담습니다"),
        NoTrace(TraceError::PastTheEnd(last)) => format!("{last}턴까지만 진행되는 게임입니다. {CHOOSE_TURNS}"),
        NoTrace(TraceError::TooLong) => format!("이동은 {MAX_STEPS}회까지만 기록할 수 있습니다. {CHOOSE_TURNS}"),
        #[cfg(feature = "judge")]
        PageTooLong(_) => format!("한 페이지에는 이동을 {}회까지만 담을 수 있습니다. {CHOOSE_TURNS}", newgame_replay::MAX_MOVES),
        #[cfg(not(feature = "judge"))]
        NoPagesInThisBuild => "이 빌드는 리플레이 페이지를 만들 수 없습니다. `judge` 기능을 켜고 빌드하거나 `--format text` 옵션을 붙이세요".into(),
    }
}

fn shape(error: ShapeError) -> String {
    match error {
        ShapeError::Sizes => format!("체스판의 크기는 {MIN_SIZE} 이상 {MAX_SIZE} 이하여야 합니다"),
        ShapeError::Pieces => format!("말은 {MIN_PIECES}개 이상 {MAX_PIECES}개 이하여야 합니다"),
        ShapeError::Colours(red, blue) => {
            format!("빨간색 {red}%와 파란색 {blue}%를 더하면 100%가 넘습니다")
        }
    }
}

fn search(Progress { tries, closest }: Progress) -> String {
    match closest {
        Some(turn) => format!("{tries}개 시도, 가장 가까운 것은 {turn}턴에 종료"),
        None => format!("{tries}개 시도, 비슷한 턴에 끝나는 게임 없음"),
    }
}
