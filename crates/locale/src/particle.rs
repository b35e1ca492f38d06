//! Korean particles after numbers. Each has two forms, chosen by the sound that the number ends in.

use std::fmt::Display;

/// A particle, named by its form after a consonant.
#[derive(Clone, Copy, Debug)]
pub enum Particle {
    /// 이 or 가
    I,
    /// 은 or 는
    Eun,
    /// 으로 or 로
    Euro,
}

#[derive(PartialEq, Eq)]
enum LastSound {
    Vowel,
    Rieul,
    OtherConsonant,
}

impl Particle {
    /// The text with this particle after it. The text must end in a number, perhaps in brackets.
    pub fn after(self, text: impl Display) -> String {
        let text = text.to_string();
        let particle = match (self, last_sound(&text)) {
            (Self::I, LastSound::Vowel) => "가",
            (Self::I, _) => "이",
            (Self::Eun, LastSound::Vowel) => "는",
            (Self::Eun, _) => "은",
            (Self::Euro, LastSound::OtherConsonant) => "으로",
            (Self::Euro, _) => "로",
        };
        text + particle
    }
}

fn last_sound(text: &str) -> LastSound {
    let number = text.trim_end_matches(|character: char| !character.is_ascii_digit());
    let zeros = number.len() - number.trim_end_matches('0').len();
    match number.chars().next_back() {
        // These are read 이, 사, 오 and 구.
        Some('2' | '4' | '5' | '9') => LastSound::Vowel,
        // These are read 일, 칠 and 팔.
        Some('1' | '7' | '8') => LastSound::Rieul,
        // A number with 12 to 15 zeros ends in 조.
        _ if (12..16).contains(&zeros) => LastSound::Vowel,
        // The rest end in 영, 삼, 육, 십, 백, 천, 만 or 억.
        _ => LastSound::OtherConsonant,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_sound_of_its_number() {
        let numbers = ["0", "1", "2", "3", "6", "8", "10", "-1", "(2,5)", "1000", "1000000000000"];
        let all = |particle: Particle| numbers.map(|number| particle.after(number)).join(" ");
        assert_eq!(
            all(Particle::I),
            "0이 1이 2가 3이 6이 8이 10이 -1이 (2,5)가 1000이 1000000000000가"
        );
        assert_eq!(
            all(Particle::Eun),
            "0은 1은 2는 3은 6은 8은 10은 -1은 (2,5)는 1000은 1000000000000는"
        );
        assert_eq!(
            all(Particle::Euro),
            "0으로 1로 2로 3으로 6으로 8로 10으로 -1로 (2,5)로 1000으로 1000000000000로"
        );
    }
}
