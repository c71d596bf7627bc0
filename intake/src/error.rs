//! Why a file gives no case.

use std::io;
use std::path::PathBuf;

/// The intake's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The reproducer was written by another tool or version.
    #[error("{tool} cannot read the reproducer's module: {message}\nName the tool that wrote it with --tool")]
    ForeignReproducer {
        /// The tool that was tried.
        tool: String,
        /// Its diagnostic.
        message: String,
    },
    /// The file cannot be read.
    #[error("cannot read {}: {cause}\nGive the path of a file, or - for stdin", path.display())]
    Read {
        /// As given.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// There is nothing but white space.
    #[error("the input is empty\nCheck the step that wrote it")]
    Empty,
    /// The file is over [`MAX_SIZE`](crate::MAX_SIZE).
    #[error(
        "the input is larger than the limit of {} GiB\n\
         Print it with --mlir-elide-elementsattrs-if-larger=64 and --mlir-elide-resource-strings-if-larger=64",
        crate::MAX_SIZE >> 30
    )]
    TooLarge,
    /// Braces nest deeper than [`ir::MAX_DEPTH`].
    #[error(
        "line {line}: braces nest deeper than the limit of {}\nRemove some of the outer levels first",
        ir::MAX_DEPTH
    )]
    TooDeep {
        /// Where the limit is passed.
        line: usize,
    },
    /// The file is in another format.
    #[error("the input is {format}, not MLIR\n{advice}")]
    NotMlir {
        /// What it is.
        format: &'static str,
        /// How to get MLIR from it.
        advice: &'static str,
    },
    /// No line of the text looks like MLIR.
    #[error(
        "found no MLIR in the input\n\
         To get the module into a log, add --mlir-print-ir-before-all --mlir-print-ir-module-scope \
         --mlir-disable-threading. For a program that compiles it, use `capture -- PROGRAM`. To have the file taken as it is, name it *.mlir"
    )]
    NoModule,
    /// The text is a Python program, or a report that holds one, and has no MLIR.
    #[error(
        "found a Python program in the input, but no MLIR\n\
         Read it, save it as a script, and have the compile that fails recorded:\n  \
         mlir-reduce-rs capture -- python SCRIPT"
    )]
    OnlyPython,
    /// The text has a command, and its module is elsewhere: in an attachment, or behind a link.
    #[error(
        "found a command in the input, but no MLIR:\n  {0}\nGive the module as the input, and that command with --cmd"
    )]
    OnlyCommand(String),
    /// The reproducer's pipeline has passes that no tool at hand takes by name.
    #[error("the reproducer runs the pass `{pass}`, which {tool} does not have\n{advice}")]
    UnknownPass {
        /// The tool that knows most of its passes.
        tool: String,
        /// The first that it lacks.
        pass: String,
        /// What to run instead.
        advice: String,
    },
    /// A `RUN:` line uses a substitution that only its project's lit configuration knows.
    #[error(
        "line {line}: `{name}` is defined by the test's lit configuration, which is not read\n\
         Give the command with --cmd; `lit -a` prints it in full"
    )]
    Substitution {
        /// Of the `RUN:` line.
        line: usize,
        /// The substitution.
        name: String,
    },
    /// A `RUN:` line has an `%if` that lit could not read either.
    #[error(
        "line {line}: cannot read its `%if`\nWrite `%if FEATURE %{{ … %}} %else %{{ … %}}`, or give the command with --cmd"
    )]
    Condition {
        /// Of the `RUN:` line.
        line: usize,
    },
    /// A command from the file runs a project's tool that is not here.
    #[error(
        "the command from {origin} runs `{tool}`, which is not installed\n\
         Put it on PATH, or name a build that has its dialects and passes with --tool"
    )]
    NotInstalled {
        /// Where in the file it is.
        origin: String,
        /// The program.
        tool: String,
    },
    /// There are several ways to read the file, and nothing to choose by.
    #[error("{why}:\n{readings}\nChoose one with --pick N, or give the command that fails with --cmd")]
    Ambiguous {
        /// Why none was chosen.
        why: String,
        /// A numbered line for each.
        readings: String,
    },
    /// A command cannot be read or run.
    #[error(transparent)]
    Harness(#[from] harness::Error),
}
