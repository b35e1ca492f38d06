//! The system's errors in Korean. The standard library words them in English on most systems.

use std::io::{self, ErrorKind};

/// A rare error is left in the system's words.
pub fn korean_cause(error: &io::Error) -> String {
    let words = match error.kind() {
        ErrorKind::NotFound => "그런 파일이 없습니다",
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory => "경로 중간에 폴더가 아닌 것이 있습니다",
        ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다. 기존 파일은 덮어쓰지 않습니다",
        ErrorKind::PermissionDenied => "권한이 없습니다",
        ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
        ErrorKind::StorageFull => "디스크에 남은 공간이 없습니다",
        _ => return error.to_string(),
    };
    words.into()
}
