//! The learners' commands' messages in Korean.

use super::Message;

pub(super) fn message(message: Message<'_>) -> String {
    use Message::*;
    match message {
        OtherRules(rules) => {
            format!("다른 쪽 문제의 풀이로 채점하려면 `--rules {rules}` 옵션을 붙이세요.")
        }
        ReplayIt => "진행 과정 보기".into(),
        Saved { page } => {
            format!("반례와 정답을 저장했습니다. {page} 파일을 열면 리플레이를 볼 수 있습니다.")
        }
        JudgeAsACommand => "실행 명령을 직접 지정해서 채점하세요:".into(),
        JudgeThroughItsInterpreter => {
            "인터프리터로 실행하는 명령이나, 컴파일한 실행 파일을 지정해서 채점하세요:".into()
        }
        Form { id, number, detail } => format!("{id}/{number} 유형은 {detail}."),
        SeeItInAGame { command } => format!("게임에서 직접 보기: {command}"),
    }
}
