//! Gives programs a stack far above the usual 1 to 8 MiB, as the contest did. Each system has its
//! own way.

use std::io;
use std::path::Path;

use super::MIB;

/// Half of the contest's memory, so that endless recursion is a crash and not Memory limit.
const SIZE: u64 = 256 * MIB;

/// On macOS the linker must set the size, as the system allows no limit above 64 MiB.
pub(super) fn linker_flag() -> Option<String> {
    cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{SIZE:#x}"))
}

/// Raises this process's limit as far as it may, for its children to inherit. Returns the bytes of
/// stack that an interpreter then has.
#[cfg(unix)]
pub(super) fn raise_limit() -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current: Some(current), maximum } = getrlimit(Resource::Stack) else {
        return SIZE;
    };
    let wanted = SIZE.min(maximum.unwrap_or(SIZE)).max(current);
    let raised = setrlimit(Resource::Stack, Rlimit { current: Some(wanted), maximum });
    raised.map_or(current, |()| wanted)
}

/// Windows has no such limit. This is the size that Node is linked with.
#[cfg(windows)]
pub(super) fn raise_limit() -> u64 {
    8 * MIB
}

/// Sets the size in the header of a Windows executable, and leaves any other alone. That works
/// whichever linker made it, where a flag would have to know.
pub(super) fn reserve_in(executable: &Path) -> io::Result<()> {
    /// Where the file says at which offset its PE header starts.
    const HEADER_OFFSET: usize = 0x3C;
    /// Where `SizeOfStackReserve` is in that header, for 32 bits and for 64.
    const STACK_RESERVE: usize = 96;

    let mut bytes = std::fs::read(executable)?;
    let offset = bytes.get(HEADER_OFFSET..).and_then(<[u8]>::first_chunk).copied();
    let header = offset.and_then(|offset| bytes.get_mut(u32::from_le_bytes(offset) as usize..));
    let header = header.filter(|header| header.starts_with(b"PE\0\0"));
    let Some(field) = header.and_then(|it| it.get_mut(STACK_RESERVE..STACK_RESERVE + 4)) else {
        return Ok(());
    };
    field.copy_from_slice(&(SIZE as u32).to_le_bytes());
    std::fs::write(executable, bytes)
}
