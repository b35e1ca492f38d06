//! What differs from one person's machine to the next: the language of messages, and the encoding
//! of files. It knows nothing of the puzzle, so every layer may use it.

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
