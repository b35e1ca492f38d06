//! The reader's messages in English.

use super::Severity;
use super::facts::{Axis, Hint, Label, Message, Oversized, Part, Setting, Things, rule_names};

pub(super) const HELP: &str = "help";

pub(super) fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Note => "note",
        Severity::Warning => "warning",
        Severity::OverLimit | Severity::Error => "error",
    }
}

pub(super) fn place(line: usize, column: usize) -> String {
    format!("line {line}, column {column}")
}

pub(super) fn message(message: &Message) -> String {
    use Message::*;
    match message {
        Unreadable { english: cause, .. } => format!("cannot read the input: {cause}"),
        MixedEncodings { line } => {
            format!(
                "the file is in UTF-16, but a game in another encoding was appended at line {line}"
            )
        }
        Binary { line } => {
            format!("this is a binary file, not text: line {line} has control bytes")
        }
        TooLarge(Oversized::Line) => "this line is over the limit of 1 MiB".into(),
        TooLarge(Oversized::List) => "this list is over the limit of 1 MiB".into(),
        TooLarge(Oversized::Json) => "this JSON document is over the limit of 1 MiB".into(),
        Empty => "the input is empty".into(),
        NoGame => "there is no game in the input".into(),
        SeveralGames => "the input has more than one game".into(),
        GameCount { stated, found: Some(found) } => {
            format!("the count of games is {stated}, but the input has {found}")
        }
        GameCount { stated, found: None } => {
            format!("the count of games is {stated}, but the input has more")
        }
        LoneNumber => "a number stands alone where a game should start".into(),
        UnclosedComment => "this comment is never closed".into(),
        StrayNumbers => "these numbers look like a game, but cannot be read as one".into(),
        NotText => "this has a byte that is not UTF-8 text".into(),
        ExtraPiece => "this looks like one piece more than the game has".into(),
        EndsBefore(due) => format!("the input ends before {}", part(*due)),
        NotANumber(word, setting) => not_a_number(word, *setting),
        TooManyNumbers => "the game has more numbers than `N K` calls for".into(),
        RowWithoutHeader => "this looks like a board row, but no game has started".into(),
        TooFew(what, count) => format!("a game cannot have {count} {}", things(*what)),
        TooMany(what, count) => {
            format!("this game has {count} {}, and the limit is {}", things(*what), what.limit())
        }
        RowLength { row, is_long: true } => format!("row {row} of the board is too long"),
        RowLength { row, is_long: false } => format!("row {row} of the board is too short"),
        PieceLength { piece, is_long: true } => format!("piece {piece} has too many numbers"),
        PieceLength { piece, is_long: false } => format!("piece {piece} has too few numbers"),
        NotAColour(number) => format!("{number} is not a colour"),
        NotADirection(number) => format!("{number} is not a direction"),
        OffTheBoard { piece, axis: which, value } => {
            format!("piece {piece} is off the board, in {} {value}", axis(*which))
        }
        Unplayable(error) => error.to_string(),
        Breach(breach) => breach.to_string(),
        OtherAnswer { answer, pasted } => {
            format!("the answer is {answer}, but {pasted} is pasted after the game")
        }
        OtherRules { stored, asked } => {
            format!("this game is stored with the rules {stored}, not {asked}")
        }
        BadJson { parsers_words, .. } => format!("bad JSON game: {parsers_words}"),
        OtherRecord => "this record is not a game".into(),
        UnknownVersion(version) => {
            format!("version {version} of the JSON format is unknown to this release")
        }
        UnknownDirectionName => "this is not a direction".into(),
        UnknownRules => format!("unknown rules: they must be one of `{}`", rule_names()),
        MissingField(name) => format!("this object has no field `{name}`"),
        RepeatedField(name) => format!("this object has the field `{name}` twice"),
        RulesInOwnField(name) => {
            format!("the field `{name}` names a rule set, but only `rules` chooses one")
        }
        GameInOwnField(name) => {
            format!("the field `{name}` holds a game, which cannot be read there")
        }
        ListForm => "read as the zero-based list form".into(),
        OtherK { k, pieces } => format!("k is {k}, but the list has {pieces} pieces"),
        LoneList(Things::Rows) => "this could be a board, but no list of pieces follows it".into(),
        LoneList(Things::Pieces) => {
            "this could be a list of pieces, but no board comes before it".into()
        }
        RivalLists(what, (line, column)) => {
            let role = if *what == Things::Rows { "board" } else { "pieces" };
            format!(
                "this list and the one at {} could each be the game's {role}",
                place(*line, *column)
            )
        }
        ComputedList => "this list is computed, and a game needs it written out".into(),
        ChangedList(name) => {
            format!("`{name}` is a game's list, and this line computes or changes it")
        }
        UnclosedList => "this list is never closed".into(),
        BrokenList(word) => format!("`{word}` breaks this list of lists"),
    }
}

fn not_a_number(word: &str, setting: Setting) -> String {
    match setting {
        Setting::Header => format!("`{word}` stands in a game's first line"),
        Setting::Part(due) => format!("`{word}` is not a whole number, and {} is due", part(due)),
        Setting::AfterTheGame => format!("`{word}` follows the game's last number"),
        Setting::Json => format!("`{word}` is not a whole number"),
    }
}

pub(super) fn label(label: Label) -> String {
    use Label::*;
    match label {
        Header => "expected the board size and the number of pieces, `N K`".into(),
        Colour => "expected a colour: 0 white, 1 red or 2 blue".into(),
        Piece => "expected a row, a column and a direction".into(),
        Missing(part) => format!("{}, after this", self::label(part.label())),
        EndOfLine => "expected the end of the line".into(),
        NextGame => "expected the next game's `N K`, or the end of the input".into(),
        Amount(what) => format!("expected 1 to {} {}", what.limit(), things(what)),
        RowLength(size) => format!("expected {size} colours in each row"),
        Direction { first } => {
            let [right, left, up, down] = [0, 1, 2, 3].map(|index| first + index);
            format!("expected {right} right, {left} left, {up} up or {down} down")
        }
        Coordinate { axis: which, first, last } => {
            format!("expected a {} from {first} to {last}", axis(which))
        }
        GameRecord => r#"expected "game""#.into(),
        Version(version) => format!("expected {version}"),
        DirectionName => r#"expected "right", "left", "up" or "down""#.into(),
        CommaOrBracket => "expected `,` or `]`".into(),
        CountsFromZero => {
            "rows and columns count from 0; directions are 0 right, 1 left, 2 up, 3 down".into()
        }
        ReadAsAnswer => "read as the expected answer".into(),
        ReadAsCount => "read as the number of games".into(),
    }
}

pub(super) fn hint(hint: &Hint) -> &str {
    use Hint::*;
    match hint {
        Given(words) => words,
        SaveAsText => "save the whole file as plain text or CSV, in one encoding such as UTF-8",
        HowAGameStarts => {
            "a game starts with a line `N K`, or is two Python lists, or is a JSON object that starts a line"
        }
        MendOrCommentOut => {
            "if it is a game, remove all but its numbers; if not, put `#` before each line"
        }
        UseAReader => "a `Reader` reads any number",
        MendTheCount => "correct it or remove it; if it is a title, put `#` before it",
        WhereLoneNumbersGo => {
            "a count may stand before the first game, and one answer after each game"
        }
        LetterForADigit => "a letter may stand for the digit 0 or 1",
        HeadingInside => {
            "headings may stand between games, not inside one; a comment starts with `#`"
        }
        MarkTheAnswer => "if this is the answer, put `->` before it",
        RaiseK => "raise K in the game's first line, or remove this line",
        RowTooMany => "the board may have a row too many",
        LooksZeroBased => {
            "it looks zero-based, but this format counts rows, columns and directions from 1"
        }
        LooksOneBased => "it looks one-based, but lists count rows, columns and directions from 0",
        CallItRules => "rename it to `rules`, or remove it",
        Unwrap => "write the games one after another, or in an array of their own",
        MendK => "correct `k`, or the list",
        WriteItOut => {
            "the code is not run: write out the board and the pieces, and put `#` before the rest"
        }
        OneListOfEach => {
            "give each game its own board and then its pieces, and put `#` before any other table"
        }
        BoardThenPieces => {
            "a game is a board and then its pieces, as [[row, column, direction], ...]; put `#` before any other table"
        }
        LeaveOutRules => "leave out `--rules`, or change this field",
    }
}

fn part(part: Part) -> String {
    match part {
        Part::Row { number, of } => format!("row {number} of {of}"),
        Part::Piece { number, of } => format!("piece {number} of {of}"),
    }
}

fn things(things: Things) -> &'static str {
    match things {
        Things::Rows => "rows",
        Things::Pieces => "pieces",
    }
}

fn axis(axis: Axis) -> &'static str {
    match axis {
        Axis::Row => "row",
        Axis::Column => "column",
    }
}
