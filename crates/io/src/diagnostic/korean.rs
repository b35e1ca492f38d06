//! The reader's messages in Korean. A word of the input comes last or before a noun, so that it
//! needs no particle.

use newgame_core::{Breach, MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE, SetupError};
use newgame_locale::Particle::{Eun, Euro, I};

use super::Severity;
use super::facts::{
    Axis, Hint, JsonError, Label, Message, Oversized, Part, Setting, Things, rule_names,
};

pub(super) const HELP: &str = "도움말";

pub(super) fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Note => "참고",
        Severity::Warning => "경고",
        Severity::OverLimit | Severity::Error => "오류",
    }
}

pub(super) fn place(line: usize, column: usize) -> String {
    format!("{line}번째 줄 {column}번째 글자")
}

pub(super) fn message(message: &Message) -> String {
    use Message::*;
    match message {
        Unreadable { korean: cause, .. } => format!("입력을 읽을 수 없습니다: {cause}"),
        MixedEncodings { line } => {
            format!("UTF-16 파일의 {line}번째 줄에 인코딩이 다른 게임이 덧붙어 있습니다")
        }
        Binary { line } => {
            format!("텍스트가 아닌 바이너리 파일입니다. {line}번째 줄에 제어 문자가 있습니다")
        }
        TooLarge(Oversized::Line) => "이 줄이 크기 제한 1 MiB를 넘습니다".into(),
        TooLarge(Oversized::List) => "이 리스트가 크기 제한 1 MiB를 넘습니다".into(),
        TooLarge(Oversized::Json) => "이 JSON 문서가 크기 제한 1 MiB를 넘습니다".into(),
        Empty => "입력이 비어 있습니다".into(),
        NoGame => "입력에서 게임을 찾지 못했습니다".into(),
        SeveralGames => "입력에 게임이 둘 이상 있습니다".into(),
        GameCount { stated, found: Some(found) } => {
            format!("게임 수가 {} 적혀 있는데 실제로는 {found}개입니다", Euro.after(stated))
        }
        GameCount { stated, found: None } => {
            format!("게임 수가 {} 적혀 있는데 실제로는 더 많습니다", Euro.after(stated))
        }
        LoneNumber => "게임이 시작될 자리에 수가 하나만 있습니다".into(),
        UnclosedComment => "주석이 닫히지 않았습니다".into(),
        StrayNumbers => "게임 입력인 것 같은데 형식이 맞지 않아 읽을 수 없습니다".into(),
        NotText => "UTF-8로 읽을 수 없는 바이트가 있습니다".into(),
        ExtraPiece => "말이 K개보다 하나 더 적힌 것 같습니다".into(),
        EndsBefore(due) => format!("{}이 나오기 전에 입력이 끝났습니다", part(*due)),
        NotANumber(word, setting) => not_a_number(word, *setting),
        TooManyNumbers => "`N K`에 비해 입력된 값이 너무 많습니다".into(),
        RowWithoutHeader => "`N K` 줄 없이 체스판의 행부터 나온 것 같습니다".into(),
        TooFew(what, count) => format!("{}이 {count}개일 수는 없습니다", things(*what)),
        TooMany(what, count) => {
            format!("{}이 {count}개입니다. {}개까지만 가능합니다", things(*what), what.limit())
        }
        RowLength { row, is_long: true } => format!("체스판의 {row}행이 너무 깁니다"),
        RowLength { row, is_long: false } => format!("체스판의 {row}행이 너무 짧습니다"),
        PieceLength { piece, is_long: true } => format!("{piece}번 말의 정보에 값이 너무 많습니다"),
        PieceLength { piece, is_long: false } => format!("{piece}번 말의 정보에 값이 모자랍니다"),
        NotAColour(number) => format!("{} 올바른 색 번호가 아닙니다", Eun.after(number)),
        NotADirection(number) => format!("{} 올바른 방향 번호가 아닙니다", Eun.after(number)),
        OffTheBoard { piece, axis: which, value } => {
            format!("{piece}번 말의 위치({value}{})가 체스판을 벗어납니다", axis(*which))
        }
        Unplayable(error) => unplayable(*error),
        Breach(which) => breach(*which),
        OtherAnswer { answer, pasted } => {
            format!("정답은 {answer}인데 게임 뒤에는 {} 적혀 있습니다", I.after(pasted))
        }
        OtherRules { stored, asked } => {
            format!("이 게임은 {asked} 규칙이 아니라 {stored} 규칙으로 저장되어 있습니다")
        }
        BadJson { kind, .. } => bad_json(kind),
        OtherRecord => "이 레코드는 게임이 아닙니다".into(),
        UnknownVersion(version) => {
            format!("JSON 형식 버전 {} 이 릴리스에서 읽을 수 없습니다", Eun.after(version))
        }
        UnknownDirectionName => "올바른 방향이 아닙니다".into(),
        UnknownRules => format!("알 수 없는 규칙입니다. `{}` 중 하나여야 합니다", rule_names()),
        MissingField(name) => format!("JSON에 `{name}` 필드가 없습니다"),
        RepeatedField(name) => format!("JSON에 `{name}` 필드가 두 번 나옵니다"),
        RulesInOwnField(name) => {
            format!("`{name}` 필드에 규칙 이름이 있는데, 규칙은 `rules` 필드로만 정할 수 있습니다")
        }
        GameInOwnField(name) => format!("`{name}` 필드 안에 든 게임은 읽을 수 없습니다"),
        ListForm => "0부터 세는 리스트 형식으로 읽었습니다".into(),
        OtherK { k, pieces } => format!("k는 {k}인데 리스트에 있는 말은 {pieces}개입니다"),
        LoneList(Things::Rows) => "체스판으로 보이지만 뒤에 말 리스트가 없습니다".into(),
        LoneList(Things::Pieces) => "말 리스트로 보이지만 앞에 체스판이 없습니다".into(),
        RivalLists(what, (line, column)) => {
            let role = if *what == Things::Rows { "체스판" } else { "말 리스트" };
            format!(
                "이 리스트와 {}의 리스트 중 어느 쪽이 {role}인지 알 수 없습니다",
                place(*line, *column)
            )
        }
        ComputedList => "게임에 필요한 리스트가 값이 아니라 식으로 적혀 있습니다".into(),
        ChangedList(name) => {
            format!("게임에 쓰인 `{name}` 리스트를 이 줄에서 다시 계산하거나 바꿉니다")
        }
        UnclosedList => "리스트의 괄호가 닫히지 않았습니다".into(),
        BrokenList(word) => format!("`{word}` 때문에 2차원 리스트를 읽을 수 없습니다"),
    }
}

fn not_a_number(word: &str, setting: Setting) -> String {
    match setting {
        Setting::Header => format!("게임의 첫 줄에 정수가 아닌 값이 있습니다: `{word}`"),
        Setting::Part(due) => {
            format!("{}이 올 자리에 정수가 아닌 값이 있습니다: `{word}`", part(due))
        }
        Setting::AfterTheGame => format!("게임의 마지막 수 뒤에 다른 내용이 있습니다: `{word}`"),
        Setting::Json => format!("정수가 아닙니다: `{word}`"),
    }
}

fn unplayable(error: SetupError) -> String {
    match error {
        SetupError::BoardSize => format!("체스판의 크기는 1 이상 {MAX_SIZE} 이하여야 합니다"),
        SetupError::PieceCount => format!("말은 1개 이상 {MAX_PIECES}개 이하여야 합니다"),
        SetupError::OffBoard(piece) => format!("{piece}번 말이 체스판 밖에 있습니다"),
        SetupError::Crowded(piece) => format!(
            "{piece}번 말을 놓으면 한 칸에 4개가 됩니다. 처음에는 한 칸에 3개까지만 놓을 수 있습니다"
        ),
    }
}

fn breach(breach: Breach) -> String {
    match breach {
        Breach::SmallBoard(size) => {
            format!("체스판이 {size}×{size}입니다. 문제의 제한은 {MIN_SIZE}×{MIN_SIZE} 이상입니다")
        }
        Breach::FewPieces(count) => {
            format!("말이 {count}개입니다. 문제의 제한은 {MIN_PIECES}개 이상입니다")
        }
        Breach::SharedCell(piece) => format!(
            "{piece}번 말이 다른 말 위에서 시작합니다. 문제의 제한대로라면 시작 칸이 모두 달라야 합니다"
        ),
    }
}

fn bad_json(message: &JsonError) -> String {
    match message {
        JsonError::CutShort => "JSON이 중간에 끊겼습니다".into(),
        JsonError::Syntax(wanted) if wanted.is_empty() => "JSON 문법에 맞지 않습니다".into(),
        JsonError::Syntax(wanted) => {
            format!("JSON 문법에 맞지 않습니다. `{}` 기호가 올 자리입니다", wanted.join("` 또는 `"))
        }
        JsonError::WrongType => "이 자리에 올 수 없는 형태의 JSON 값입니다".into(),
    }
}

pub(super) fn label(label: Label) -> String {
    use Label::*;
    match label {
        Header => "체스판의 크기와 말의 개수 `N K`가 올 자리입니다".into(),
        Colour => "칸의 색은 0(흰색), 1(빨간색), 2(파란색) 중 하나입니다".into(),
        Piece => "말의 행, 열, 이동 방향이 올 자리입니다".into(),
        Missing(Part::Row { .. }) => "이 뒤에 칸의 색이 더 나와야 합니다".into(),
        Missing(Part::Piece { .. }) => "이 뒤에 말의 행, 열, 이동 방향이 더 나와야 합니다".into(),
        EndOfLine => "이 앞에서 줄이 끝나야 합니다".into(),
        NextGame => "다음 게임의 `N K`가 오거나 입력이 끝나야 합니다".into(),
        Amount(what) => format!("{}은 1개 이상 {}개 이하여야 합니다", things(what), what.limit()),
        RowLength(size) => format!("한 행은 {size}칸이어야 합니다"),
        Direction { first } => {
            let [right, left, up, down] = [0, 1, 2, 3].map(|index| first + index);
            format!("{right}(오른쪽), {left}(왼쪽), {up}(위), {down}(아래) 중 하나여야 합니다")
        }
        Coordinate { axis: which, first, last } => {
            format!("{} 번호는 {first}부터 {last}까지입니다", axis(which))
        }
        GameRecord => r#""game"이어야 합니다"#.into(),
        Version(version) => format!("읽을 수 있는 버전은 {version}입니다"),
        DirectionName => r#""right", "left", "up", "down" 중 하나여야 합니다"#.into(),
        CommaOrBracket => "`,` 또는 `]` 기호가 올 자리입니다".into(),
        CountsFromZero => {
            "행과 열은 0부터 세고, 방향은 0(오른쪽), 1(왼쪽), 2(위), 3(아래)입니다".into()
        }
        ReadAsAnswer => "이 수를 예상 출력으로 읽었습니다".into(),
        ReadAsCount => "이 수를 게임의 개수로 읽었습니다".into(),
    }
}

pub(super) fn hint(hint: &Hint) -> &str {
    use Hint::*;
    match hint {
        Given(words) => words,
        SaveAsText => "파일 전체를 UTF-8 같은 한 가지 인코딩의 일반 텍스트나 CSV로 저장하세요",
        HowAGameStarts => {
            "`N K` 줄로 시작하는 입력, 파이썬 리스트 두 개, 줄 맨 앞에서 시작하는 JSON 객체를 읽을 수 있습니다"
        }
        MendOrCommentOut => "게임이라면 숫자만 남기고, 아니라면 각 줄 앞에 `#`을 붙이세요",
        UseAReader => "여러 게임은 `Reader`로 읽으세요",
        MendTheCount => "이 수를 고치거나 지우세요. 제목이라면 앞에 `#`을 붙이세요",
        WhereLoneNumbersGo => {
            "수 하나만 쓸 수 있는 곳은 맨 앞(게임의 개수)과 각 게임의 바로 뒤(정답)뿐입니다"
        }
        LetterForADigit => "숫자 0이나 1 대신 알파벳을 쓴 것 같습니다",
        HeadingInside => "제목은 게임과 게임 사이에만 쓸 수 있습니다. 주석은 `#`으로 시작합니다",
        MarkTheAnswer => "정답을 적은 것이라면 앞에 `->`를 붙이세요",
        RaiseK => "첫 줄의 K를 늘리거나 이 줄을 지우세요",
        RowTooMany => "체스판의 행이 하나 더 적힌 것 같습니다",
        LooksZeroBased => "0부터 센 것 같습니다. 이 형식에서는 행, 열, 방향을 1부터 셉니다",
        LooksOneBased => "1부터 센 것 같습니다. 리스트 형식에서는 행, 열, 방향을 0부터 셉니다",
        CallItRules => "필드 이름을 `rules`로 바꾸거나 필드를 지우세요",
        Unwrap => "게임 객체를 바깥으로 꺼내 차례로 적거나 배열 하나로 적으세요",
        MendK => "`k` 값이나 리스트를 고치세요",
        WriteItOut => {
            "코드는 실행하지 않습니다. 체스판과 말을 값으로 직접 적고, 나머지는 `#`으로 주석 처리하세요"
        }
        OneListOfEach => "게임마다 체스판과 말을 하나씩 적고, 다른 표는 `#`으로 주석 처리하세요",
        BoardThenPieces => {
            "체스판 다음에 말을 [[행, 열, 방향], ...] 형태로 적고, 다른 표는 `#`으로 주석 처리하세요"
        }
        LeaveOutRules => "`--rules` 옵션을 빼거나 이 필드를 고치세요",
    }
}

/// These words end in a consonant, as do those of `things`, so the sentences can use a fixed
/// particle.
fn part(part: Part) -> String {
    match part {
        Part::Row { number, of } => format!("{of}×{of} 체스판의 {number}행"),
        Part::Piece { number, of } => format!("말 {of}개 중 {number}번 말"),
    }
}

fn things(things: Things) -> &'static str {
    match things {
        Things::Rows => "행",
        Things::Pieces => "말",
    }
}

fn axis(axis: Axis) -> &'static str {
    match axis {
        Axis::Row => "행",
        Axis::Column => "열",
    }
}
