//! What differs from one person's machine to the next: the language of messages, and the encoding
//! of files. It knows nothing of the puzzle, so every layer may use it.
//!
//! # The terms of the Korean messages
//!
//! | English | Korean | Note |
//! |---|---|---|
//! | Board, cell | 체스판, 칸 | |
//! | Row, column | 행, 열 | `2행`, `3열` |
//! | The edge | 벽 | |
//! | Piece | 말 | `3번 말` |
//! | Rider | 업힌 말 | The piece that carries it is `차례인 말` |
//! | Stack | 쌓인 말 | `스택` is only the program's own |
//! | Turn | 턴 | `3턴`, never `3번째 턴` |
//! | Move | 이동 | Counted in `회`, since `번` numbers a piece |
//! | Bounce | 돌아서다, 방향을 바꾸다 | The first in a trace, the second of code |
//! | Turn upside down | 순서를 뒤집다 | |
//! | Height test | 종료 조건 검사 | |
//! | Loop | 반복, 반복문 | A game's, and a program's |
//! | The program | 풀이, 코드, 프로그램 | What was handed in; the subject of a mistake; the subject in a trace |
//! | Mistake, form | 실수, 유형 | What the code does ends in `합니다`; what it should do, in `해야 합니다` |
//! | Answer | 답, 정답 | `정답` only for the right one |
//! | A game that the judge gives | 테스트 | `8번째 테스트` |
//! | Counterexample | 반례 | |
//! | Line | 줄 | `3번째 줄`; a game's first is `첫 줄` |
//! | The contest's limits | 문제의 제한 | |
//! | Trace, replay | 진행 과정, 리플레이 | |
//!
//! [`Particle`] picks the particle after a number. After any other text, put a noun first.

mod cause;
mod encoding;
mod lang;
mod particle;
mod printable;

pub use cause::korean_cause;
pub use encoding::decode;
pub use lang::Lang;
pub use particle::Particle;
pub use printable::printable;
