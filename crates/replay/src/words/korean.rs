//! The words of a page, in Korean.

use super::Labels;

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

pub(super) fn only_turns(first: u64, last: u64) -> String {
    if first == last {
        format!("{first}턴만 보여 줍니다.")
    } else {
        format!("{first}턴부터 {last}턴까지만 보여 줍니다.")
    }
}

pub(super) fn loop_starts(period: u64) -> String {
    format!("여기서부터 반복됩니다. {period}턴마다 이 상태로 돌아옵니다.")
}
