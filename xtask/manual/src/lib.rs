//! The manual's Rust, as doctests. A published crate cannot include files from outside its folder.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/representations.md")]
#[doc = include_str!("../../../docs/judge.md")]
#[doc = include_str!("../../../docs/embedded.md")]
struct Today;

/// A program that follows a release's docs must keep compiling, whatever today's docs say.
#[cfg(doctest)]
#[doc = include_str!("../stored/1ef3891.md")]
struct Released;
