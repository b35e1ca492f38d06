//! A report's sentences in Korean.

use newgame_io::Lang::Korean;
use newgame_io::Particle::Euro;

use super::{MIB, Output, Sentence};
use crate::output::Code;
use crate::report::{Complaint, Note};
use crate::{Cause, Crash, End, Place, Stage, Verdict};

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
        FailedOn { game } => format!(" ({game}번째 테스트). 찾아낸 반례 중 가장 작은 것입니다:"),
        Input => "입력".into(),
        Expected => "정답".into(),
        Got => "내 출력".into(),
        Right => "규칙대로".into(),
        Mistaken => "내 풀이".into(),
        AlsoFails(it) => format!("다른 이유로 실패하는 반례도 있습니다: {}", verdict(it)),
        TheError => "에러 내용".into(),
        EndOfErrors => "표준 에러의 마지막 부분".into(),
        CrashesAt { file, line } => format!("에러가 난 곳: {file}:{line}"),
        GoesWrongWhen(situation) => format!("{} 때 틀립니다", situation.describe(Korean)),
        ConsistentWith(mistakes) => format!("의심되는 실수: {}", mistakes.names().join(", ")),
        AlsoConsistentWith(mistake) => format!("함께 의심되는 실수: {}", mistake.id()),
        ThatMove { turn, piece, is_the_only_one: true } => {
            format!("이 반례에서는 {turn}턴에 {piece}번 말이 이동할 때가 그 경우입니다.")
        }
        ThatMove { turn, piece, is_the_only_one: false } => {
            format!("이 반례에서는 {turn}턴에 {piece}번 말이 이동할 때 그 경우가 처음 나옵니다.")
        }
        Printed(output, end) => printed(output, end),
        Complaint(it) => complaint(it).into(),
        Effect(mistake) => format!("{}.", mistake.effect_in(Korean)),
        Evidence { place, has_a_wrong_limit } => evidence(place, has_a_wrong_limit),
        JustThere(mistake) => format!(
            "이 경우에만 {} 실수를 하는 것으로 보입니다. {}. {}",
            mistake.id(),
            mistake.effect_in(Korean),
            mistake.advice_in(Korean)
        ),
        AlsoFits(mistakes) => {
            format!("{} 실수로도 같은 출력이 나옵니다.", mistakes.names().join(", "))
        }
        PlayedWithTheMistake => "채점기는 출력만 볼 수 있습니다. '내 풀이'는 같은 출력을 내는 이 실수를 넣어 재현한 것입니다.".into(),
        SuspectMove => "이런 이동에서 틀립니다. 코드가 이 이동을 어떻게 처리하는지 확인해 보세요.".into(),
        Note(it) => note(it),
        Slow { taken, allowed } => format!(
            "CPU 시간이 {:.2}초 걸린 테스트가 있습니다. 원래 문제의 시간 제한은 {}초입니다.",
            taken.as_secs_f64(),
            allowed.as_secs_f64()
        ),
        ReadsAFile(name) => format!(
            "입력을 {}파일에서 읽고 있습니다. 온라인 채점기에는 이 파일이 없으니 표준 입력에서 읽으세요.",
            name.map(|name| format!("{name} ")).unwrap_or_default()
        ),
    }
}

fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Building => "컴파일 중",
        Stage::Testing => "채점 중",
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
        Some(Cause::StackOverflow) => "스택이 넘쳤습니다. 재귀와 큰 지역 배열을 확인하세요",
        Some(Cause::DamagedHeap) => "힙이 손상되었습니다. 배열 범위를 확인하세요",
        Some(Cause::DivisionByZero) => "0으로 나누었습니다",
        Some(Cause::DivisionOverflow) => "나눗셈에서 오버플로가 났습니다",
        Some(Cause::BadInstruction) => {
            "잘못된 명령을 실행했습니다. 값을 반환하지 않는 함수가 있는지 확인하세요"
        }
        Some(Cause::Abort) => "`abort`로 중단되었습니다",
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
        _ => format!(
            "나머지 {other_games}개 중에서도 {others_wrong}개를 틀렸습니다. 버그가 더 있으니 이것부터 고치고 다시 채점하세요."
        ),
    };
    format!("이런 이동이 나오는 테스트 {games}개 중 {wrong}개를 틀렸고, {others}")
}

fn note(note: Note) -> String {
    match note {
        Note::LastTurn { lowest, highest } if lowest == highest => {
            format!("{lowest}턴까지 진행하고 있습니다.")
        }
        Note::LastTurn { lowest, highest } => {
            format!("마지막으로 진행하는 턴은 {lowest}턴과 {highest}턴 사이입니다.")
        }
        Note::Varies { others, repeats } => {
            format!("이 입력으로 {repeats}번 더 실행했더니 그중 {others}번은 결과가 달랐습니다.")
        }
        Note::TooManySuspects(count) => format!(
            "실수를 특정하지 못했습니다. 같은 출력을 내는 실수의 조합이 {count}가지인데, \
             이를 가려낼 입력을 찾지 못했습니다."
        ),
        Note::OutOfTime => {
            "실수를 특정하지 못했습니다. 제한 시간 안에 얻은 출력이 너무 적습니다.".into()
        }
        Note::NothingFits => "알려진 실수와 일치하지 않고, 버그의 위치도 찾지 못했습니다. \
                              말이 이동할 때마다 각 칸의 상태를 리플레이와 비교해 보세요."
            .into(),
    }
}
