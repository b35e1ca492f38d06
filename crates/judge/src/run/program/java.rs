//! Java.

mod names;

pub(super) use names::Names;
