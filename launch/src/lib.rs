//! The one way in which a process is started, signalled and reaped. Describe it with a
//! [`std::process::Command`], and start it as a [`Child`], or with [`output`] if only its answer
//! matters. Neither it nor what it starts outlives us, even after `kill -9`. What the user did not
//! write is started through a [`Confinement`].
//!
//! ```
//! let answer = mlir_reduce_launch::output(std::process::Command::new("echo").arg("hello"))?;
//! assert_eq!(answer.stdout, b"hello\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod allowed;
mod attended;
mod child;
#[cfg_attr(not(target_os = "linux"), path = "confine/unsupported.rs")]
mod confine;
mod environment;
mod family;
mod interrupt;
mod output;
mod prepare;
mod watchdog;

pub use allowed::Allowed;
pub use attended::Attended;
pub use child::{Child, is_readable, kill_family, kill_group};
pub use confine::Confinement;
pub use environment::{is_public_variable, possible_settings};
pub use family::Family;
pub use interrupt::on_interrupt;
pub use output::{output, output_until};
pub use prepare::{die_with_us, keep_orphans, limit_files, open_streams, pass_descriptors};
pub use rustix::process::{Pid, Signal};
