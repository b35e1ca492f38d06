//! The instruction sets that the batch path can run on.

use core::fmt;

use fearless_simd::Level;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use fearless_simd::Simd;

/// An instruction set that this processor is known to have.
///
/// With the `std` feature the processor is asked at run time. Without it, only what the compiler
/// was told to assume is known.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(pub(super) Level);

impl SimdLevel {
    /// The fastest level.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self(Level::baseline()))
    }

    /// Every level, fastest first. AVX-512 is not one: it measured no faster than AVX2 on this code.
    pub fn available() -> impl Iterator<Item = Self> {
        let widest = Level::try_detect().unwrap_or(Level::baseline());
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            widest.as_avx2().map(Simd::level),
            widest.as_sse4_2().map(Simd::level),
            widest.as_sse2().map(Simd::level),
            widest.is_fallback().then_some(widest),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(widest)];
        levels.into_iter().flatten().map(Self)
    }

    /// A short name, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "portable",
        }
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
