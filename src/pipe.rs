//! Pipes that carry many cases.

/// Asks for a larger buffer if the stream is a pipe: the default is less than one batch, so both
/// ends would keep waiting for each other. A refusal only costs speed.
#[cfg(target_os = "linux")]
pub(crate) fn widened<Stream: std::os::fd::AsFd>(stream: Stream) -> Stream {
    let _ = rustix::pipe::fcntl_setpipe_size(&stream, 1 << 20);
    stream
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn widened<Stream>(stream: Stream) -> Stream {
    stream
}
