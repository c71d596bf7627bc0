//! The one way in which a process is started, signalled and reaped. Describe it with a
//! [`std::process::Command`], and start it as a [`Child`], or with [`output`] if only its answer
//! matters. Neither it nor what it starts outlives us, even after `kill -9`.
//!
//! ```
//! let answer = mlir_reduce_launch::output(std::process::Command::new("echo").arg("hello"))?;
//! assert_eq!(answer.stdout, b"hello\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod child;
mod family;
mod output;
mod prepare;
mod watchdog;

pub use child::{Child, is_readable, kill_family, kill_group};
pub use family::Family;
pub use output::{output, output_until};
pub use prepare::{limit_files, pass_descriptors};
pub use rustix::process::{Pid, Signal};
