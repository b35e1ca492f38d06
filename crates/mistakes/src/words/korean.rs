//! Mistakes and situations in Korean. An effect says what the code does, and is given its subject
//! where it is used. The advice after it states a rule as what must be, so that the two differ.

use super::{Clause, Lines, Words};
use crate::catalogue::MistakeId;
use crate::situation::text::{NUMBERS, chosen};

pub(super) fn program_does(effect: &str) -> String {
    format!("이 코드는 {effect}.")
}

#[expect(clippy::too_many_lines, reason = "it is a table")]
pub(super) const fn mistake(id: MistakeId) -> Words {
    use MistakeId::*;
    match id {
        PlaysTurn1001 => Words::new(
            "한 턴을 더 진행해서, -1을 출력해야 할 때 1001을 출력합니다",
            "턴 반복문을 확인하세요. `while turn <= 1000` 안에서 `turn += 1`을 먼저 하거나, 이동을 마친 뒤에야 `if turn > 1000`을 검사하면 1001턴까지 진행하게 됩니다.",
        ),
        MissesTurn1000 => Words::new(
            "한 턴 일찍 멈춰서, 1000을 출력해야 할 때 -1을 출력합니다",
            "1000턴까지는 진행해야 합니다. `turn < 1000`, `range(1, 1000)`, `if turn >= 1000` 같은 조건이 있는지 찾아보세요.",
        ),
        DebugOutput => Words::new(
            "답 외에 다른 내용도 출력합니다",
            "답만 출력해야 합니다. 디버깅용 출력은 지우거나 표준 에러로 보내세요.",
        ),
        HeightExactlyFour => Words::new(
            "말이 한 번에 5개나 6개까지 쌓이는 경우를 놓칩니다",
            "말 3개가 있는 칸에 3개가 한꺼번에 올라갈 수도 있습니다. `== 4`가 아니라 `>= 4`로 검사하세요.",
        ).with_forms(&["도착한 칸을 검사합니다", "말이 제자리에 머물 때도 그 말이 있는 칸을 검사합니다", "체스판 전체를 검사합니다"]),
        ChecksAtTurnEnd => Words::new(
            "턴이 다 끝난 뒤에만 종료 조건을 검사합니다",
            "4개가 쌓였다가도 턴이 끝나기 전에 흩어질 수 있습니다. 말을 하나씩 옮기는 반복문 안에서, 이동할 때마다 검사하세요.",
        ),
        NoCheckAfterBounce => Words::new(
            "방향을 바꿔 이동한 경우에는 종료 조건을 검사하지 않습니다",
            "파란색 칸과 벽을 처리하는 분기에서도 말은 이동합니다. 방향부터 바꿔 놓고, 이동과 종료 검사는 모든 분기가 같은 코드를 쓰게 하세요.",
        ).with_forms(&["도착한 칸을 검사합니다", "체스판 전체를 검사합니다"]),
        NoReversalAfterBounce => Words::new(
            "방향을 바꾼 뒤 들어가는 빨간색 칸을 흰색 칸처럼 처리합니다",
            "방향을 바꾼 뒤에는 새로 향한 칸의 색을 다시 확인하세요. 그 칸이 빨간색이면 이때도 순서를 뒤집어야 합니다.",
        ),
        BounceWithoutStep => Words::new(
            "말의 방향만 바꾸고 이동은 하지 않습니다",
            "방향을 바꾼 말은 곧바로 그쪽으로 한 칸 이동해야 합니다. 그쪽도 막혀 있을 때만 제자리에 두세요.",
        ),
        ReversesWholeStack => Words::new(
            "빨간색 칸에 원래 있던 말까지 뒤집습니다",
            "이동하는 말들만 먼저 뒤집은 다음 칸에 올리세요.",
        ).with_forms(&["말을 올린 뒤 칸 전체를 뒤집습니다", "원래 있던 말과 이동한 말을 각각 뒤집고, 이동한 말을 위에 둡니다"]),
        FlipsBackWhenStuck => Words::new(
            "앞뒤가 모두 막힌 말의 방향을 원래대로 되돌립니다",
            "방향은 한 번만 바꾸고, 반대쪽 칸을 검사하기 전에 저장하세요. 나중에 이 말이 다른 말에 업혀 나가면 그 차이가 드러납니다.",
        ),
        RidersTurnToo => Words::new(
            "방향을 바꿀 때 업혀 있는 말의 방향까지 바꿉니다",
            "지금 차례인 말의 방향만 바꿔야 합니다. 업힌 말을 함께 옮기는 반복문에서 방향을 대입하고 있지 않은지 확인하세요.",
        ).with_forms(&["업힌 말의 방향을 각각 반대로 바꿉니다", "실제로 이동할 때만 업힌 말의 방향을 각각 반대로 바꿉니다", "업힌 말의 방향을 차례인 말과 같게 바꿉니다"]),
        DirectionNotStored => Words::new(
            "반대쪽으로 이동하고도 바뀐 방향을 저장하지 않습니다",
            "바뀐 방향을 지역 변수나 복사본에만 넣고 있을 수 있습니다. 말의 정보에 다시 저장하세요.",
        ).with_forms(&["어떤 경우에도 저장하지 않습니다", "제자리에 머물 때만 저장합니다"]),
        CountsMoves => Words::new(
            "턴이 아니라 말의 이동 횟수를 셉니다",
            "모든 말이 한 번씩 이동해야 한 턴입니다. 턴 수는 말을 하나씩 옮기는 반복문 바깥에서 늘리세요.",
        ).with_forms(&["1000턴까지 진행합니다", "이동을 1000회까지만 진행합니다"]),
        ReversesWhenStuck => Words::new(
            "빨간색 칸에 그대로 머무는 말들의 순서를 뒤집습니다",
            "앞뒤가 모두 막히면 순서는 그대로여야 합니다. 제자리로 이동시키지 말고 이동 자체를 건너뛰세요.",
        ),
        IgnoresRed => Words::new(
            "빨간색 칸에서 순서를 뒤집지 않습니다",
            "빨간색 칸 분기를 확인하세요. `reversed(...)`의 결과나 뒤집은 복사본을 쓰지 않고 버리고 있지는 않나요?",
        ),
        AlwaysReverses => Words::new(
            "흰색 칸으로 이동할 때도 순서를 뒤집습니다",
            "스택에서 하나씩 꺼내 다른 스택에 넣으면 순서가 뒤집힙니다. 흰색 칸에서는 순서를 유지하세요.",
        ),
        ReversesOnLeavingRed => Words::new(
            "도착하는 칸이 아니라 출발하는 칸의 색을 봅니다",
            "도착하는 칸이 빨간색일 때만 순서를 뒤집어야 합니다. 조건문에 어느 좌표를 썼는지 확인하세요.",
        ),
        StepsOntoBlue => Words::new(
            "방향을 바꾼 뒤에는 파란색 칸인지 검사하지 않습니다",
            "방향을 바꾼 뒤에도 새로 향한 곳이 벽인지, 파란색 칸인지 모두 검사하고, 둘 중 하나라면 제자리에 두세요.",
        ),
        LandsUnderneath => Words::new(
            "이동한 말을 원래 있던 말의 아래에 넣습니다",
            "이동한 말은 맨 위에 올려야 합니다. 리스트의 어느 쪽 끝을 위로 정했는지, 이어 붙이는 순서가 맞는지 확인하세요.",
        ),
        MovesAlone => Words::new(
            "업혀 있는 말은 두고 차례인 말만 옮깁니다",
            "차례인 말부터 맨 위의 말까지 모두 옮기고, 각각의 위치도 갱신하세요.",
        ),
        MovesWholeStack => Words::new(
            "차례인 말의 아래에 있는 말까지 함께 옮깁니다",
            "칸에서 그 말의 인덱스를 찾아 거기서부터 자르세요. 그 아래의 말은 남아 있어야 합니다.",
        ),
        BottomOnly => Words::new(
            "'새로운 게임'의 규칙대로 가장 아래에 있는 말만 이동시킵니다",
            "'새로운 게임 2'에서는 어느 높이에 있든 모든 말이 이동해야 합니다. '새로운 게임'을 풀고 있다면 그 규칙으로 채점하세요.",
        ),
        AnyPieceMoves => Words::new(
            "'새로운 게임 2'의 규칙대로 업혀 있는 말도 이동시킵니다",
            "'새로운 게임'에서는 가장 아래에 있는 말만 이동해야 합니다. '새로운 게임 2'를 풀고 있다면 그 규칙으로 채점하세요.",
        ),
        CountsFromZero => Words::new(
            "정답보다 1 작은 값을 출력합니다",
            "첫 턴은 1턴입니다. 턴을 진행하기 전에 턴 수를 늘리거나, 출력할 때 1을 더하세요.",
        ),
        CountsOneTooMany => Words::new(
            "정답보다 1 큰 값을 출력합니다",
            "게임이 끝난 뒤에 턴 수가 한 번 더 늘어나고 있을 수 있습니다. 말이 4개 쌓이는 즉시 멈추세요.",
        ),
        NeedsFive => Words::new(
            "말이 정확히 4개 쌓였을 때는 게임을 끝내지 않습니다",
            "4개만 쌓여도 끝입니다. `> 4`가 아니라 `>= 4`로 검사하세요.",
        ),
        SwapsUpDown => Words::new(
            "방향 3을 아래, 4를 위로 읽습니다",
            "방향 3은 위쪽(1행 쪽)이므로 행 번호가 1 줄어야 합니다. 방향 배열을 확인하세요.",
        ),
        SwapsLeftRight => Words::new(
            "방향 1을 왼쪽, 2를 오른쪽으로 읽습니다",
            "방향 1은 오른쪽이므로 열 번호가 1 늘어야 합니다. 방향 배열을 확인하세요.",
        ),
        SwapsRowColumn => Words::new(
            "말의 행과 열을 바꿔 읽습니다",
            "말의 정보는 행, 열, 방향 순서입니다. 입력, 체스판, 방향 배열에서 x와 y를 같은 뜻으로 쓰고 있는지 확인하세요.",
        ),
        SwapsRedBlue => Words::new(
            "색 1을 파란색, 2를 빨간색으로 읽습니다",
            "0은 흰색, 1은 빨간색, 2는 파란색입니다. 상수를 확인하세요.",
        ),
        NoHeightTest => Words::new(
            "이동한 뒤에 종료 조건을 검사하지 않습니다",
            "말이 이동하는 모든 분기에서 검사해야 합니다. 검사 전에 `continue`나 `return`으로 빠져나가지 않는지, 엉뚱한 칸을 검사하지 않는지 확인하세요.",
        ),
        DoesNotTurnRound => Words::new(
            "막힌 말의 방향을 바꾸지 않고 그대로 둡니다",
            "방향을 뒤집는 코드를 확인하세요. 1과 2, 3과 4가 서로 바뀌어야 합니다. `if`를 연달아 쓰면 두 번째 `if`가 방향을 되돌릴 수 있습니다.",
        ),
        TurnsRoundAfterStep => Words::new(
            "이동을 마친 말의 방향을 반대로 바꿉니다",
            "방향은 파란색 칸이나 벽을 만났을 때만 바꿔야 합니다. 빨간색 칸에서는 방향이 아니라 이동한 말의 순서를 뒤집으세요.",
        ),
        SkipsMove => Words::new(
            "말의 이동을 건너뜁니다",
            "어느 분기에도 걸리지 않는 경우가 있는지, `continue`가 너무 일찍 나오지 않는지 확인하세요.",
        ),
        IgnoresInput => Words::new(
            "어떤 입력에도 같은 값을 출력합니다",
            "체스판과 말의 정보는 표준 입력에서 읽어야 합니다. 예제를 코드에 붙여 넣어 두지 않았는지, 종료 조건이 항상 거짓은 아닌지 확인하세요.",
        ),
        WrongTurnLimit => Words::new(
            "턴 제한을 1000이 아닌 값으로 잡았습니다",
            "턴 반복문의 범위를 확인하세요. 디버깅하느라 줄여 둔 값이 남아 있을 수도 있습니다.",
        ),
        NoTurnLimit => Words::new(
            "1000턴이 한참 지나도 멈추지 않습니다",
            "영원히 끝나지 않는 게임도 있습니다. 1000턴까지만 진행하고 -1을 출력하세요.",
        ),
        NoMinusOne => Words::new(
            "-1을 출력해야 할 때 다른 값을 출력하거나 아무것도 출력하지 않습니다",
            "턴 반복문이 끝까지 돌면 -1을 출력하세요. 답을 담는 변수의 초깃값도 확인하세요.",
        ),
        NumberFormat => Words::new(
            "답을 4가 아닌 4.0처럼 다른 형식으로 출력합니다",
            "정수 그대로 출력하세요. 나눗셈 때문에 실수형이 되었을 수 있습니다.",
        ),
        InvisibleCharacter => Words::new(
            "답 옆에 눈에 보이지 않는 문자를 출력합니다",
            "웹 페이지에서 복사한 코드에는 특수한 공백 문자가 섞여 있을 수 있습니다. 출력하는 줄을 직접 다시 입력해 보세요.",
        ),
        NonzeroExit => Words::new(
            "답을 출력한 뒤 0이 아닌 종료 코드로 끝납니다",
            "채점기는 이것을 런타임 에러로 봅니다. 답을 출력한 뒤 `main`에서 `return 0`이나 `exit(0)`으로 끝내세요.",
        ),
        ReadsTestCount => Words::new(
            "맨 앞에서 테스트 케이스의 개수를 읽습니다",
            "입력은 `N K`로 시작하는 게임 하나뿐입니다. 개수를 읽는 부분과 테스트 케이스 반복문을 지우세요.",
        ),
        PrintsNothing => Words::new(
            "아무것도 출력하지 않습니다",
            "함수만 정의해 두었다면 입력을 읽고 함수를 호출해 결과를 출력하는 코드를 추가하세요. 출력 버퍼를 쓴다면 끝나기 전에 비우세요.",
        ),
        WritesToFile => Words::new(
            "답을 파일에만 쓰고 출력하지 않습니다",
            "답은 표준 출력으로 내보내야 합니다. `freopen`이나 `open`으로 `output.txt` 같은 파일을 열고 있지 않은지 확인하세요.",
        ),
        VariesBetweenRuns => Words::new(
            "같은 입력인데도 실행할 때마다 결과가 다릅니다",
            "초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, 해시 집합을 도는 반복문을 찾아보세요. 이것부터 고쳐야 다른 원인도 찾을 수 있습니다.",
        ),
    }
}

/// Joins the clauses. Each but the last ends in 고, and the last has the ending that goes before 때.
pub(super) fn situation(clauses: &[Clause]) -> String {
    let Some((&last, earlier)) = clauses.split_last() else { return "말이 이동할".into() };
    let joining = earlier.iter().map(|&it| clause(it)).map(|(stem, [joining, _])| stem + joining);
    let (stem, [_, ending]) = clause(last);
    joining.chain([stem + ending]).collect::<Vec<_>>().join(if earlier.len() > 1 {
        ", "
    } else {
        " "
    })
}

/// A clause up to its verb, and the verb with each of those two endings.
fn clause(clause: Clause) -> (String, [&'static str; 2]) {
    use Clause::*;
    const IS: [&str; 2] = ["이고", "일"];
    let has = |has_any| if has_any { ["있고", "있을"] } else { ["없고", "없을"] };
    let grounds =
        |values| chosen(&["흰색 칸", "빨간색 칸", "파란색 칸", "벽"], values).join("이나 ");
    let directions = |values| chosen(&["오른쪽", "왼쪽", "위쪽", "아래쪽"], values).join("이나 ");
    match clause {
        Ahead(values) => (format!("앞이 {}", grounds(values)), IS),
        Behind(values) => (format!("뒤가 {}", grounds(values)), IS),
        LandsOn(values) => (format!("{}에 ", grounds(values)), ["도착하고", "도착할"]),
        BlockedBothWays => ("앞뒤가 모두 막혀 ".into(), has(true)),
        FacesThen(values) => (format!("실제로 가려는 곳이 {}", grounds(values)), IS),
        Facing(values) => (format!("이동 전 방향이 {}", directions(values)), IS),
        Riders(has_any) => ("업힌 말이 ".into(), has(has_any)),
        LeavesStack(has_any) => ("아래에 다른 말이 ".into(), has(has_any)),
        OntoStack(has_any) => ("도착하는 칸에 다른 말이 ".into(), has(has_any)),
        Ends(true) => ("그 이동으로 게임이 ".into(), ["끝나고", "끝날"]),
        Ends(false) => ("그 이동으로 게임이 끝나지 ".into(), ["않고", "않을"]),
        OverFour(true) => ("말이 5개나 6개 ".into(), ["쌓이고", "쌓일"]),
        OverFour(false) => ("쌓인 말이 4개 이하".into(), IS),
        Under(values) => (format!("출발하는 칸이 {}", grounds(values)), IS),
        From(it) => (format!("이동 전 위치가 {}", lines(it)), IS),
        To(it) => (format!("이동 후 위치가 {}", lines(it)), IS),
        Piece(values) => {
            (format!("움직이는 말이 {}번", chosen(&NUMBERS, values).join("번이나 ")), IS)
        }
        LastPiece(true) => ("마지막 말의 차례".into(), IS),
        LastPiece(false) => ("마지막 말의 차례가 ".into(), ["아니고", "아닐"]),
        Size(values) => (format!("N이 {}", chosen(&NUMBERS, values).join(" 또는 ")), IS),
    }
}

fn lines(lines: Lines) -> String {
    let named = |(values, line): (Option<_>, &str)| {
        let names = chosen(&["첫", "안쪽", "마지막"], values?).into_iter();
        Some(names.map(|name| format!("{name} {line}")).collect::<Vec<_>>().join("이나 "))
    };
    lines.into_iter().zip(["행", "열"]).filter_map(named).collect::<Vec<_>>().join("의 ")
}
