//! The errors in Korean.

use newgame_locale::{korean_cause, printable};

use super::{Error, MissingLibrary, quoted};
use crate::quoting::harmless;
use crate::source::ProgrammingLanguage;

pub(super) fn error(error: &Error) -> String {
    match error {
        Error::Source(path, cause) => {
            format!("{} 파일을 읽을 수 없습니다: {}", printable(path), korean_cause(cause))
        }
        Error::Language(path) => format!(
            "{} 파일의 언어를 확장자로 알 수 없습니다. {} 중 하나여야 합니다",
            printable(path),
            ProgrammingLanguage::usual_extensions(", ")
        ),
        Error::MissingTool { language, tool } => {
            format!("{language} 풀이를 채점하는 데 필요한 `{tool}` 명령이 PATH에 없습니다")
        }
        Error::Run(path, cause) => {
            let cause = match cause.get_ref().and_then(|cause| cause.downcast_ref()) {
                Some(MissingLibrary(code)) => {
                    format!("필요한 DLL이 없거나 버전이 맞지 않습니다 (코드 {code:#X})")
                }
                None => korean_cause(cause),
            };
            format!("`{}` 명령을 실행할 수 없습니다: {cause}", printable(path))
        }
        Error::AbsolutePath(path) => format!(
            "표준 입출력 대신 {} 파일을 사용하고 있어서 채점할 수 없습니다. 이 파일을 여는 줄을 지우세요",
            harmless(path)
        ),
        Error::Scratch(cause) => format!("임시 폴더를 쓸 수 없습니다: {}", korean_cause(cause)),
        Error::Cancelled => "중단되었습니다".into(),
        Error::BrokenTool { language, tool, complaints } => format!(
            "{language} 풀이를 채점할 수 없습니다. `{}` 명령이 빈 프로그램에서도 실패합니다{}",
            printable(tool),
            quoted(complaints)
        ),
    }
}
