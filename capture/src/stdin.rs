//! Copies the module that a tool reads from stdin. A tool that does not read it leaves it to the program.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;
use std::process::Command;

/// Our stdin, on its way to a tool and to a copy.
pub enum Tap {
    /// The tool has the file itself, which was at this offset.
    File(File, u64),
    /// The tool has a pipe that we fill.
    Stream,
}

impl Tap {
    /// Whether our stdin can be looked at without taking from it.
    pub fn is_possible() -> bool {
        let kind = stdin().and_then(|stdin| stdin.metadata()).map(|metadata| metadata.file_type());
        kind.is_ok_and(|kind| {
            kind.is_file() || (cfg!(target_os = "linux") && (kind.is_fifo() || kind.is_socket()))
        })
    }

    /// Makes what `command` reads from stdin also go to the file `copy`.
    pub fn on(command: &mut Command, copy: &Path) -> io::Result<Self> {
        let (mut stdin, mut copy) = (stdin()?, File::create(copy)?);
        if stdin.metadata()?.is_file() {
            let start = stdin.stream_position()?;
            // On Linux this has an offset of its own, which other readers do not see.
            let mut own = File::open("/dev/stdin")?;
            own.seek(io::SeekFrom::Start(start))?;
            let copied = io::copy(&mut own, &mut copy);
            own.seek(io::SeekFrom::Start(start))?;
            return copied.map(|_| Self::File(stdin, start));
        }
        let (reader, writer) = io::pipe()?;
        let writer = File::from(std::os::fd::OwnedFd::from(writer));
        lending::prepare(&writer)?;
        command.stdin(reader);
        // Nobody waits for this thread: a tool that has ended has read all that it wants.
        std::thread::spawn(move || pass_on(stdin, writer, copy));
        Ok(Self::Stream)
    }

    /// Whether the copy has more than the tool has read.
    pub fn went_unread(&mut self) -> bool {
        match self {
            Self::File(file, start) => file.stream_position().is_ok_and(|now| now == *start),
            Self::Stream => false,
        }
    }
}

/// Without the buffer of `io::stdin`, which reads ahead.
fn stdin() -> io::Result<File> {
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

fn pass_on(mut stdin: File, mut tool: File, mut copy: File) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    if !lending::is_first_byte_taken(&stdin, &tool)? {
        return Ok(());
    }
    // MLIR reads to the end once it has begun.
    let mut lent = 1;
    loop {
        // The program may have made its end non-blocking.
        while !launch::is_readable(&stdin, std::time::Duration::from_secs(3600))? {}
        let count = stdin.read(&mut buffer)?;
        if count == 0 {
            return Ok(());
        }
        // A full disk must not keep the module from the tool.
        let _ = copy.write_all(&buffer[..count]);
        tool.write_all(&buffer[std::mem::take(&mut lent)..count])?;
    }
}

#[cfg(target_os = "linux")]
mod lending {
    use std::fs::File;
    use std::io::{self, Write};
    use std::net::TcpStream;
    use std::os::fd::OwnedFd;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::{Errno, retry_on_intr};
    use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, tee};

    const PIPE_SIZE: usize = 1 << 16;

    /// The smallest pipe is full with one byte, so that `poll` tells when that has been read.
    pub fn prepare(tool: &File) -> io::Result<()> {
        Ok(fcntl_setpipe_size(tool, 1).map(drop)?)
    }

    /// Gives the tool the first byte of `stdin`, which also stays there, and waits until it reads that or ends.
    pub fn is_first_byte_taken(stdin: &File, mut tool: &File) -> io::Result<bool> {
        wait_for(stdin, PollFlags::IN)?;
        let lent = match tee(stdin, tool, 1, SpliceFlags::empty()) {
            Err(Errno::INVAL) => {
                let mut first = [0];
                // This peeks at a socket of any family.
                let count = TcpStream::from(OwnedFd::from(stdin.try_clone()?)).peek(&mut first)?;
                tool.write(&first[..count])?
            }
            lent => lent?,
        };
        let is_taken = lent > 0 && wait_for(tool, PollFlags::OUT)?.contains(PollFlags::OUT);
        // A small pipe is only slower.
        let _ = fcntl_setpipe_size(tool, PIPE_SIZE);
        Ok(is_taken)
    }

    fn wait_for(file: &File, event: PollFlags) -> io::Result<PollFlags> {
        let mut files = [PollFd::new(file, event)];
        retry_on_intr(|| poll(&mut files, None))?;
        Ok(files[0].revents())
    }
}

#[cfg(not(target_os = "linux"))]
mod lending {
    use std::fs::File;
    use std::io::{ErrorKind, Result};

    pub fn prepare(_: &File) -> Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn is_first_byte_taken(_: &File, _: &File) -> Result<bool> {
        Ok(false)
    }
}
