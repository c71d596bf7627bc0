//! Which functions of an unmodified tool have run, from one-shot breakpoints. Only a harness that
//! is given to [`Coverage::watch`] has any, and only in its runs on the fork server.

mod blocks;
mod code;
mod image;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use crate::{Compiler, Harness, INPUT, Mode, Settings, Stage, Tool};
pub use code::function_starts;
use image::{Image, MAX_PROBES, MAX_SEGMENTS};

/// Why a tool's coverage cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum NoCoverage {
    /// Another processor or system.
    #[error("breakpoints work only on x86-64 Linux")]
    Platform,
    /// A script, or a binary without unwind tables.
    #[error(
        "{0} is not a binary with a table of its functions; if it is a wrapper, name the binary behind it"
    )]
    NoFunctions(String),
    /// The tool does not take the shim, or the system forbids running shared memory.
    #[error("{0} did not stop at a breakpoint; it must be linked dynamically, and be no sanitizer build")]
    NotReached(String),
    /// The copy of the tool's code could not be made.
    #[error("cannot share the tool's code: {0}")]
    Memory(#[from] std::io::Error),
    /// The tool could not be run.
    #[error(transparent)]
    Run(#[from] crate::Error),
}

/// The breakpoints on one tool, shared by all the harnesses that it watches.
pub struct Coverage {
    image: Arc<Image>,
    build: String,
    probes: AtomicU64,
    restored: usize,
}

/// Counts the code that one harness was the first to reach.
pub struct Probe {
    image: Arc<Image>,
    number: u64,
    taken: u64,
}

/// The functions reached so far, for a later [`Coverage::restore`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reached {
    build: String,
    functions: Vec<u32>,
}

impl Coverage {
    /// Arms `tool` and proves with one run that it works, so the error says why it does not.
    pub fn new(tool: &Tool) -> Result<Self, NoCoverage> {
        Self::arm(tool, Stage::new(&tool.program, [""; 0]), &[])
    }

    /// The same for a compiler, with its variables and its plugins.
    pub fn of(compiler: &Compiler) -> Result<Self, NoCoverage> {
        let mut start = compiler.with_flags([""; 0]);
        start.arguments.truncate(start.leading_arguments().len());
        Self::arm(compiler.tool(), start, &compiler.plugins())
    }

    fn arm(tool: &Tool, given: Stage, plugins: &[String]) -> Result<Self, NoCoverage> {
        if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
            return Err(NoCoverage::Platform);
        }
        let no_functions = || NoCoverage::NoFunctions(tool.program.clone());
        let mut harness = Harness::new(Settings { mode: Mode::Fast, ..Settings::default() })?;
        let start = harness.wrapped(&given)?.unwrap_or_else(|| given.clone());
        let binary = Tool::find(&start.program)?;
        let binaries = match start.host() {
            Some(_) => code::libraries_of_host(start, &harness)?,
            None if binary.is_script() => return Err(no_functions()),
            None => code::binaries(&binary, plugins, start.variables, &harness)?,
        };
        let segments = binaries.iter().filter_map(|(path, file)| code::code_in(path, file));
        let image = Image::new(segments.flatten().take(MAX_SEGMENTS).collect())?;
        if image.breakpoint_count == 0 {
            return Err(no_functions());
        }
        let sizes: Vec<_> = binaries.iter().map(|(_, file)| file.len()).collect();
        let build = format!("{} functions in {} bytes", image.breakpoint_count, sizes.iter().sum::<usize>());
        let coverage = Self { image: Arc::new(image), build, probes: 0.into(), restored: 0 };
        let mut probe = coverage.watch(&mut harness);
        // A host runs none of MLIR to say its version.
        let word = if given.host().is_some() { INPUT } else { "--version" };
        let mut trial = given;
        trial.arguments.push(word.into());
        let outcome = harness.run(&trial.into(), b"")?;
        let has_crashed = outcome.verdict.signature().is_some_and(|signature| signature.kind.is_crash());
        if has_crashed || probe.take_new() == 0 {
            return Err(NoCoverage::NotReached(tool.program.clone()));
        }
        Ok(coverage)
    }

    /// Puts the breakpoints into the fork servers that `harness` starts from now on.
    pub fn watch(&self, harness: &mut Harness) -> Probe {
        let number = self.probes.fetch_add(1, Relaxed) % MAX_PROBES;
        harness.set_coverage(number, self.image.file());
        Probe { image: self.image.clone(), number, taken: 0 }
    }

    /// How many functions have a breakpoint, or had one.
    pub fn functions(&self) -> usize {
        self.image.breakpoint_count
    }

    /// How many of them have run.
    pub fn reached_count(&self) -> usize {
        let counts = self.image.probes(0, self.probes.load(Relaxed).min(MAX_PROBES)).unwrap_or_default();
        self.restored + counts.into_iter().map(|count| count as u32 as usize).sum::<usize>()
    }

    /// From now on each basic block of those counts as new code too. A pass is a few functions, and many branches.
    pub fn watch_blocks(&self) {
        // Functions still guide.
        let _ = self.image.arm_blocks();
    }

    /// Which of them have run.
    pub fn reached(&self) -> Reached {
        Reached { build: self.build.clone(), functions: self.image.reached().unwrap_or_default() }
    }

    /// Takes up where an earlier campaign stopped, unless that was on another build.
    pub fn restore(&mut self, reached: &Reached) {
        if reached.build == self.build {
            self.restored += self.image.disarm(&reached.functions).unwrap_or(0);
        }
    }
}

impl Probe {
    /// How many functions and blocks ran for the first time since the last call.
    pub fn take_new(&mut self) -> usize {
        let total = self
            .image
            .probes(self.number, 1)
            .map_or(self.taken, |counts| (counts[0] >> 32) + (counts[0] & 0xffff_ffff));
        (total - std::mem::replace(&mut self.taken, total)) as usize
    }
}
