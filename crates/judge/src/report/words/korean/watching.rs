//! What is said of a watched program, in Korean.

use crate::report::words::OfWatching;
use crate::report::{Difference, Evidence, Slip};

pub(super) fn sentence(sentence: OfWatching<'_>) -> String {
    let at = |place: Option<&str>| place.map_or(String::new(), |place| format!(": {place}"));
    match sentence {
        OfWatching::Departs { slip, turn, piece, place } => {
            format!("{turn}턴의 {piece}번 말 차례에 {}{}", departs(slip), at(place))
        }
        OfWatching::StartsWrongly { place } => {
            format!("첫 이동을 하기 전부터 틀립니다{}", at(place))
        }
        OfWatching::RightUntilThen { slip, has_ended } => {
            let then = match slip {
                Slip::GoesOn if has_ended => {
                    "이 이동으로 말이 4개 이상 쌓이는데도 반복문이 계속 돕니다."
                }
                Slip::GoesOn => "이 턴이 마지막인데도 반복문이 계속 돕니다.",
                Slip::Stops => "게임이 끝나지 않았는데 다음 이동을 하지 않습니다.",
                Slip::Answer => "이 이동이 게임의 마지막이니 답을 세고 출력하는 부분을 확인하세요.",
                _ => "다음 이동은 시작하지 못합니다.",
            };
            format!("읽어 낸 변수는 이 이동 전까지 모두 맞습니다. {then}")
        }
        OfWatching::Differs { difference: Difference { place, held, due }, is_after_the_move } => {
            let when = if is_after_the_move { "이동 직후 " } else { "" };
            format!("{when}`{place}` 값은 {held}입니다. 규칙대로라면 {due}입니다.")
        }
        OfWatching::BugIsAt(place) => format!("틀린 곳: {place}"),
        OfWatching::Suspected(places) => format!("의심되는 줄: {places}"),
        OfWatching::Evidence(it) => evidence(it),
        OfWatching::OwnPosition => {
            "'내 풀이'는 코드의 변수에서 읽은 상태이며, 처음 틀린 이동까지만 보여 줍니다.".into()
        }
    }
}

fn departs(slip: Slip) -> &'static str {
    match slip {
        Slip::Start | Slip::Move => "처음으로 틀립니다",
        Slip::Halts => "더 진행하지 못합니다",
        Slip::Stops => "너무 일찍 끝납니다",
        Slip::GoesOn => "끝나야 하는데 계속 진행합니다",
        Slip::Answer => "제대로 끝나지만 답이 다릅니다",
    }
}

fn evidence(evidence: &Evidence) -> String {
    match evidence {
        Evidence::Mends { games, .. } => {
            format!("복사본에서 이 줄을 아래처럼 바꾸니 테스트 {games}개를 모두 통과했습니다:")
        }
        Evidence::Helps => {
            "이 줄을 조금 바꾸면 더 많이 맞습니다. 다만 그것만으로 통과하는지는 확인되지 않았습니다.".into()
        }
        Evidence::Stores(place) => format!("그 이동에서 `{place}` 값을 바꾼 줄입니다."),
        Evidence::UsuallyStores(name) => format!(
            "다른 이동에서 `{name}` 값을 바꾸는 줄입니다. 그 이동에서는 바뀌어야 할 값이 그대로였습니다."
        ),
        Evidence::Branch { moves, wrong, other_moves, others_wrong } => format!(
            "여기를 지난 이동 {moves}회 중 {wrong}회가 같은 식으로 틀렸고, 나머지 {other_moves}회 중에서는 \
             {others_wrong}회가 그렇게 틀렸습니다. 이 근처에 빠진 코드가 있을 수도 있습니다."
        ),
        Evidence::LeadsToTheBranch => "그 분기로 들어가기 전에 실행된 줄입니다.".into(),
        Evidence::SkipsTheTest => {
            "그 이동은 이 줄을 지났고, 종료 조건 검사로 보이는 줄까지 가지 못했습니다.".into()
        }
        Evidence::HeightTest => "종료 조건 검사로 보이며, 그 이동에서 실행되었습니다.".into(),
        Evidence::SkippedHeightTest => {
            "종료 조건 검사로 보이는데, 그 이동에서는 실행되지 않았습니다.".into()
        }
        Evidence::Limit => "턴 제한으로 보이는 줄입니다.".into(),
        Evidence::LastTest => "-1을 출력하기 전에 마지막으로 검사한 조건입니다.".into(),
    }
}
