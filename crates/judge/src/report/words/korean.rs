//! A report's sentences in Korean.

mod watching;

use newgame_locale::Lang::Korean;
use newgame_locale::Particle::Euro;
use newgame_runner::{Cause, Code, Complaint, Crash, End, Fault};

use super::{MIB, OfChecks, Output, Sentence};
use crate::pasted::Doubt;
use crate::report::Note;
use crate::{Place, Stage, Verdict};

pub(super) fn sentence(sentence: Sentence<'_>) -> String {
    use Sentence::*;
    match sentence {
        Stage(it) => stage(it).into(),
        Verdict(it) => verdict(it).into(),
        Passed { games, slowest, peak_memory } => {
            let memory = peak_memory.map(|bytes| format!(", 메모리 {} MiB", bytes.div_ceil(MIB)));
            format!(
                ": 테스트 {games}개를 모두 통과했습니다. 최대 시간 {:.3}초{}.",
                slowest.as_secs_f64(),
                memory.unwrap_or_default()
            )
        }
        FailedOn(game) => format!(" ({game}번째 테스트)."),
        FailedFirstOn { game, expected, got } => {
            format!(" ({game}번째 테스트). 정답: {expected}, 내 출력: {got}")
        }
        BestInput { is_placed } => {
            let best =
                if is_placed { "원인이 가장 잘 드러나는" } else { "가장 작은" };
            format!("찾아낸 반례 중 {best} 것입니다:")
        }
        Input => "입력".into(),
        Expected => "정답".into(),
        Got => "내 출력".into(),
        Right => "규칙대로".into(),
        Mistaken => "내 풀이".into(),
        AlsoFails(it) => format!("다른 이유로 실패하는 반례도 있습니다: {}", verdict(it)),
        FailsWithout => "그런 이동이 없는데도 틀리는 반례가 있습니다".into(),
        TheError => "에러 내용".into(),
        EndOfErrors => "표준 에러의 마지막 부분".into(),
        CrashesAt(place) => format!("에러가 난 곳: {place}"),
        Checks(it) => checks(it),
        Watching(it) => watching::sentence(it),
        GoesWrongWhen(situation) => format!("{} 때 틀립니다", situation.describe(Korean)),
        ConsistentWith(mistakes) => format!("의심되는 실수: {}", mistakes.names().join(", ")),
        AlsoConsistentWith(mistake) => format!("함께 의심되는 실수: {}", mistake.id()),
        ThatMove { turn, piece, is_the_only_one: true } => {
            format!("이 반례에서는 {turn}턴의 {piece}번 말 차례에 그런 이동이 나옵니다.")
        }
        ThatMove { turn, piece, is_the_only_one: false } => {
            format!("이 반례에서는 {turn}턴의 {piece}번 말 차례에 그런 이동이 처음 나옵니다.")
        }
        Printed(output, end) => printed(output, end),
        Complaint(it) => complaint(it).into(),
        Evidence { place, has_a_wrong_limit, is_left_over } => {
            let start = if is_left_over {
                "앞서 말한 이동이 나오는 테스트를 빼면, "
            } else {
                ""
            };
            format!("{start}{}", evidence(place, has_a_wrong_limit))
        }
        OthersUncounted => "다른 이유로 실패한 테스트는 세지 않았습니다.".into(),
        CutShort(time) => format!(
            "실행 시간의 합이 {}초를 넘어 원인 찾기를 중단했습니다. 다시 채점하면 진단이 달라질 수 있습니다.",
            time.as_secs()
        ),
        JustThere(mistake) => format!(
            "이 경우에만 {} 실수를 하는 것 같습니다. 이때 코드는 {}. {}",
            mistake.id(),
            mistake.effect(Korean),
            mistake.advice(Korean)
        ),
        AlsoFits(mistakes) => {
            format!("{} 실수로도 같은 출력이 나옵니다.", mistakes.names().join(", "))
        }
        PlayedWithTheMistake => {
            "'내 풀이'는 실제 실행 과정이 아니라, 이 실수를 가정해 재현한 것입니다.".into()
        }
        SuspectMove => {
            "코드가 이런 이동에서 틀립니다. 이 이동을 어떻게 처리하는지 확인해 보세요.".into()
        }
        RightHere => "이 입력은 맞혔습니다".into(),
        RightAmongMore => "마지막 수는 맞지만, 채점을 통과하려면 그 수만 출력해야 합니다".into(),
        FailsHere => "이 입력은 통과하지 못했습니다".into(),
        Note(it) => note(it),
        Slow { taken, allowed } => format!(
            "CPU 시간이 {:.2}초 걸린 테스트가 있습니다. 원래 문제의 시간 제한은 {}초입니다.",
            taken.as_secs_f64(),
            allowed.as_secs_f64()
        ),
        Pasted { has_failed } => {
            let counting =
                " 리스트의 값은 0부터 세지만, 설명에 나오는 행, 열, 말 번호는 1부터 셉니다.";
            let did = "입력을 읽지 않는 풀이라서, 코드를 복사한 뒤 리스트 자리에 각 테스트를 넣어 채점했습니다.";
            format!("{did}{}", if has_failed { counting } else { "" })
        }
        Unclear(it) => format!(
            "코드에 적힌 입력을 테스트 입력으로 바꿀 수 없습니다. {}",
            doubt(&it.doubt, it.line)
        ),
        ReadsAFile(name) => format!(
            "입력을 {name} 파일에서 읽고 있습니다. 온라인 채점기에는 이 파일이 없으니 표준 입력에서 읽으세요."
        ),
    }
}

fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Building => "컴파일 중",
        Stage::Testing => "채점 중",
        Stage::Checking => "검사 중",
        Stage::Watching => "추적 중",
        Stage::Shrinking => "반례 줄이는 중",
        Stage::Diagnosing => "원인 찾는 중",
    }
}

fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "맞았습니다",
        Verdict::WrongAnswer => "틀렸습니다",
        Verdict::TimeLimit => "시간 초과",
        Verdict::MemoryLimit => "메모리 초과",
        Verdict::OutputLimit => "출력 초과",
        Verdict::RuntimeError => "런타임 에러",
        Verdict::CompileError => "컴파일 에러",
        Verdict::UndefinedBehaviour => "정의되지 않은 동작",
    }
}

fn checks(sentence: OfChecks<'_>) -> String {
    use OfChecks::*;
    match sentence {
        Stops(Some(place)) => format!("검사 옵션을 켜고 컴파일했을 때 멈춘 곳: {place}"),
        Stops(None) => "검사 옵션을 켜고 컴파일하면 실행이 중단됩니다".into(),
        Differs => "검사 옵션을 켜고 컴파일하면 결과가 달라집니다".into(),
        Fault(it) => fault(it),
        WhyBuildsDiffer => "검사할 때는 초기화하지 않은 메모리를 일부러 쓰레기 값으로 채웁니다. 초기화하지 않고 \
             읽는 지역 변수, 지역 배열, 동적 할당한 메모리가 있는지, `return` 없이 끝나는 함수가 있는지 확인하세요."
            .into(),
        RightByLuck { fails_another: true } => {
            "검사 옵션 없이는 이 입력에서 우연히 정답이 나오지만, 다른 테스트에서는 틀립니다.".into()
        }
        RightByLuck { fails_another: false } => "검사 옵션 없이는 모든 테스트에서 정답이 나왔지만 우연입니다. 컴파일러나 실행 환경이 \
             바뀌면 틀릴 수 있습니다."
            .into(),
        Unchecked => "이 컴파일러로는 검사 옵션을 켜고 컴파일할 수 없어서, 정의되지 않은 동작은 검사하지 못했습니다.".into(),
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Index { array, places, place } => format!(
            "{} 배열의 크기는 {places}인데 {place}번 인덱스에 접근했습니다. 인덱스는 0부터 시작합니다.",
            array.as_ref().map_or("이 줄에 쓰인".into(), |name| format!("`{name}`"))
        ),
        Fault::Outside(Some(array)) => format!("`{array}` 배열의 범위 밖을 읽거나 썼습니다."),
        Fault::Outside(None) => "배열의 범위 밖을 읽거나 썼습니다.".into(),
        Fault::NoElement => {
            "컨테이너에 없는 원소에 접근했습니다. 컨테이너가 비어 있거나, 인덱스나 반복자가 범위를 벗어났습니다.".into()
        }
        Fault::Unset => "초기화하지 않은 값을 사용했습니다. 지역 변수, 지역 배열, 동적 할당한 메모리는 0으로 \
             초기화되지 않습니다."
            .into(),
        Fault::Null => "널 포인터를 역참조했습니다.".into(),
        Fault::Gone => "더 이상 유효하지 않은 메모리를 사용했습니다. 이미 해제했거나, 컨테이너가 재할당되었거나, \
             지역 변수의 수명이 끝났습니다."
            .into(),
        Fault::NoReturn => "함수가 `return` 없이 끝났습니다.".into(),
        Fault::Overflow => "부호 있는 정수에서 오버플로가 났습니다.".into(),
        Fault::WrongFormat => {
            "`scanf`의 서식 지정자와 변수의 크기가 맞지 않습니다. `%d`에는 `int` 변수를 넘겨야 합니다.".into()
        }
        Fault::NoAddress => "`scanf`에 주소가 아닌 값을 넘겼습니다. 변수 앞에 `&`를 붙이세요.".into(),
        Fault::Overlap => "복사하는 원본과 대상의 메모리가 겹칩니다.".into(),
        Fault::Unsequenced => {
            "한 식 안에서 변수를 바꾸면서 다시 사용해, 평가 순서가 정해지지 않습니다. 여러 문장으로 나누세요.".into()
        }
        Fault::Other => "언어 표준에 정의되지 않은 동작을 했습니다. 인덱스와 포인터, `return`을 빠뜨린 함수가 \
             있는지 확인하세요."
            .into(),
    }
}

fn complaint(complaint: &Complaint) -> &str {
    match complaint {
        Complaint::Said(words) => words,
        Complaint::TooCostly => "컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다",
        Complaint::NoMain => {
            "`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다"
        }
        Complaint::NoProgram => "컴파일은 끝났지만 실행할 프로그램이 만들어지지 않았습니다",
    }
}

fn doubt(doubt: &Doubt, line: usize) -> String {
    match doubt {
        Doubt::LoneList => format!(
            "{line}번째 줄의 리스트만 찾았습니다. 체스판과 말 정보를 모두 숫자만 든 2차원 리스트로 적으세요"
        ),
        Doubt::CountsFromOne => format!(
            "{line}번째 줄의 말 정보는 1부터 센 값일 수도 있습니다. 행, 열, 방향은 0부터 세야 합니다. 0이 들어 \
             있는 예제를 넣거나 표준 입력에서 읽으세요"
        ),
        Doubt::Unpaired([_, cause]) => {
            format!("{cause}. 체스판과 말 정보만 함수에 넘기고 그 반환값을 출력하세요")
        }
        Doubt::SeveralGames => format!(
            "{line}번째 줄에 입력이 하나 더 있어서 어느 쪽을 푸는지 알 수 없습니다. 체스판과 말 정보를 \
             하나씩만 남기거나, 함수에 넘기고 그 반환값을 출력하세요"
        ),
        Doubt::SeveralFunctions => format!(
            "{line}번째 줄에서 다른 함수의 결과도 출력하고 있습니다. 채점할 함수의 결과만 출력하세요"
        ),
        Doubt::CountOrSize => format!(
            "{line}번째 줄의 숫자가 말의 개수인지, 체스판의 크기인지, 다른 상수인지 알 수 없습니다. 말의 \
             개수는 `k`, 크기는 `n`으로 이름을 바꾸고, 다른 상수는 쓰는 곳에 직접 적으세요"
        ),
    }
}

fn printed(output: Output<'_>, end: &End) -> String {
    let printed = match output {
        Output::Nothing => "없음",
        Output::Line(line) => line,
        Output::SeveralLines => "여러 줄",
    };
    let ending = match end {
        End::Normal => return printed.into(),
        End::Status(status) => format!("종료 코드 {} 끝났습니다", Euro.after(status)),
        End::Crash(it) => crash(*it),
        End::TimeLimit(limit) => format!("{}초가 지나도 끝나지 않았습니다", limit.as_secs_f64()),
        End::MemoryLimit => "메모리 제한을 넘었습니다".into(),
        End::OutputLimit(limit) => format!("출력이 {} MiB를 넘었습니다", limit / MIB),
    };
    format!("{printed} ({ending})")
}

fn crash(Crash { code, cause }: Crash) -> String {
    let cause = match cause {
        None => "비정상 종료했습니다",
        Some(Cause::BadAccess) => "잘못된 메모리에 접근했습니다. 배열 범위와 재귀를 확인하세요",
        Some(Cause::StackOverflow) => "스택 오버플로가 났습니다. 재귀와 큰 지역 배열을 확인하세요",
        Some(Cause::DamagedHeap) => "힙이 손상되었습니다. 배열 범위를 확인하세요",
        Some(Cause::DivisionByZero) => "0으로 나누었습니다",
        Some(Cause::DivisionOverflow) => "나눗셈에서 오버플로가 났습니다",
        Some(Cause::BadInstruction) => {
            "잘못된 명령을 실행했습니다. 값을 반환하지 않고 끝나는 함수가 있는지 확인하세요"
        }
        Some(Cause::Abort) => "실행을 스스로 중단했습니다",
        Some(Cause::Exception) => "처리되지 않은 C++ 예외가 발생했습니다",
        Some(Cause::Panic) => "패닉이 발생했습니다",
    };
    match code {
        Some(Code::Signal(signal)) => format!("시그널 {signal}: {cause}"),
        Some(Code::Windows(code)) => format!("오류 코드 {code:#X}: {cause}"),
        None => cause.into(),
    }
}

fn evidence(place: &Place, has_a_wrong_limit: bool) -> String {
    let Place { games, wrong, other_games, others_wrong, .. } = place;
    let others = match others_wrong {
        0 if has_a_wrong_limit => {
            format!("나머지 {other_games}개는 턴 제한 문제를 빼면 모두 맞았습니다.")
        }
        0 => format!("나머지 {other_games}개는 모두 맞았습니다."),
        _ => format!("나머지 {other_games}개 중에서도 {others_wrong}개를 틀렸습니다."),
    };
    format!("이런 이동이 나오는 테스트 {games}개 중 {wrong}개를 틀렸고, {others}")
}

fn note(note: Note) -> String {
    match note {
        Note::LastTurn { lowest, highest } if lowest == highest => {
            format!("코드의 턴 제한은 {lowest}턴입니다.")
        }
        Note::LastTurn { lowest, highest } => {
            format!("코드의 턴 제한은 {lowest}턴과 {highest}턴 사이입니다.")
        }
        Note::Varies { others, repeats } => {
            format!("이 입력으로 {repeats}번 더 실행했더니 그중 {others}번은 결과가 달랐습니다.")
        }
        Note::GivesUp { latest, quiet } => format!(
            "짧은 게임은 모두 맞고, {latest}턴에 끝나는 게임도 맞습니다. 같은 상태가 반복되거나 한동안 변화가 \
             없을 때 일찍 -1을 출력하는 코드가 있다면 그 조건을 확인하세요. 이 게임에는 말끼리 만나기까지 \
             {quiet}턴이 걸리는 구간이 있습니다."
        ),
        Note::HasSuchAMove => "이 반례에도 앞서 말한 이동이 나옵니다.".into(),
        Note::Endless => {
            "이 게임은 끝나지 않으므로 턴 제한으로만 멈출 수 있습니다. 어떤 말도 움직이지 \
                          못하는 턴에도 턴 제한을 검사하는지 확인하세요."
                .into()
        }
        Note::TooFewAnswers => {
            "제한 시간 안에 나온 답이 너무 적어 어떤 실수인지 알 수 없습니다.".into()
        }
        Note::NothingFits => {
            "알려진 실수 중에는 확인된 것이 없고, 언제 틀리는지도 찾지 못했습니다. 입력 읽기, 다음 칸 계산, \
             칸의 상태와 옮긴 말들의 위치 갱신, 종료 조건 검사처럼 모든 게임이 거치는 부분부터 확인하세요."
                .into()
        }
    }
}
