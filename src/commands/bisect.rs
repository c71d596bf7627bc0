//! `bisect`

use std::path::PathBuf;

use blame::bisect::{self, Bisection, History, Packages};
use harness::{Case, Compiler, Harness, Tool, printable};
use outputs::Outputs;

use crate::exit::{Exit, interrupt};
use crate::input::{CaseArguments, Loaded};
use crate::keep::ReferenceArguments;
use crate::stdout::print;

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs bisect reduced.mlir                            over the versions on PATH, or the releases of its wheel
  mlir-reduce-rs bisect reduced.mlir --pip iree-base-compiler
  mlir-reduce-rs bisect reduced.mlir --git ~/my-compiler --build 'cmake -B build -G Ninja && ninja -C build my-opt'

Exit codes: 0 a bad version was found, 1 none was, 2 error, 130 interrupted";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    case: CaseArguments,
    /// Search this package's releases; more packages, after commas, are installed at the same version
    #[arg(long, value_name = "PACKAGE", value_delimiter = ',', group = "source")]
    pip: Vec<String>,
    /// Skip a release if the dependencies that you lack for it have more megabytes than this
    #[arg(long, value_name = "MB", default_value_t = 500, requires = "pip")]
    max_dependencies: u64,
    /// Search the history of this checkout, in a worktree of its own
    #[arg(long, value_name = "DIR", requires = "build", group = "source")]
    git: Option<PathBuf>,
    /// The shell command that builds the case's tool, run at the top of that worktree
    #[arg(long, value_name = "COMMAND", requires = "git")]
    build: Option<String>,
    /// A commit without the bug [default: found by going back ever further]
    #[arg(long, value_name = "COMMIT", requires = "git")]
    good: Option<String>,
    /// A commit or release with the bug [default: HEAD, or the installed release]
    #[arg(long, value_name = "VERSION", requires = "source")]
    bad: Option<String>,
    /// Also write the answer as JSON; `-` prints that instead
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    json: Option<PathBuf>,
    #[command(flatten)]
    reference: ReferenceArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let outputs = arguments.case.outputs()?;
    outputs.reads_words(&arguments.build)?;
    arguments.git.iter().try_for_each(|checkout| outputs.reads(checkout.join(".git")))?;
    let json = outputs.answer("--json", arguments.json.as_deref())?;
    let history = arguments.git.as_ref().zip(arguments.build.as_ref());
    let history = history.map(|(folder, build)| History::open(folder, build, &interrupt())).transpose()?;
    let bisection = arguments.bisect(history.as_ref(), &outputs)?;
    json.write_json(&bisection)?;
    if json.is_stdout() {
        return Ok(Exit::Done);
    }
    let mut text = format!("failure:   {}\n{bisection}", bisection.signature);
    if let Some(history) = &history {
        for commit in [&bisection.first_bad].into_iter().chain(&bisection.fixed_in) {
            text += &format!("{commit:.12} {}\n", history.subject(commit)?);
        }
    }
    print(printable(&text)).map(|()| Exit::Done)
}

/// For a case that does not fail. It is only a hint, so whatever goes wrong in looking is passed over.
pub fn mention_failing_version(case: &Case, harness: &Harness) {
    if let Ok(Some((tool, signature))) = bisect::failing_elsewhere(case, harness.settings()) {
        eprintln!("note: it does fail with {}", harness::escaped(&format!("{}: {signature}", tool.program)));
        eprintln!("note: --tool {} takes that version, and `bisect` shows them all", tool.program);
    }
}

impl Arguments {
    fn bisect(&self, history: Option<&History>, outputs: &Outputs) -> anyhow::Result<Bisection> {
        let mut command = self.case.given_command()?;
        if let Some(history) = history
            && let Some(unbuilt) = command.take_if(|command| command.clone().find_tools(None).is_err())
        {
            command = Some(history.built_at(self.bad.as_deref().unwrap_or("HEAD"), unbuilt)?);
        }
        let Loaded { case, harness, .. } =
            self.reference.apply(self.case.load_with(command, self.reference.goal())?)?;
        outputs.reads_case(&case)?;
        let tolerance = case.tolerance_or(self.reference.tolerance())?;
        let case = case.with_tolerance(tolerance);
        let mut settings = harness.settings().clone();
        if self.case.timeout.is_none() {
            settings.limits.time = judge::stored_time_limit(&case)?.unwrap_or(settings.limits.time);
        }
        let notify = &mut |line: &str| eprintln!("{}", harness::escaped(line));
        let bad = self.bad.as_deref();
        let names = if self.pip.is_empty() { own_package(&case, &harness)? } else { self.pip.clone() };
        Ok(match history {
            Some(history) => history.bisect(&case, [self.good.as_deref(), bad], &settings, notify)?,
            None if names.is_empty() => bisect::installed(&case, &settings, notify)?,
            None => {
                let dependency_limit = self.max_dependencies.saturating_mul(1_000_000);
                bisect::pip(&case, &Packages { names: &names, bad, dependency_limit }, &settings, notify)?
            }
        })
    }
}

/// The package that the case's tool came with, unless other versions of that tool are on PATH.
fn own_package(case: &Case, harness: &Harness) -> anyhow::Result<Vec<String>> {
    let compiler = Compiler::of(&case.command.stages[0], harness)?;
    let is_alone = Tool::all_versions(compiler.tool().base_name()).len() < 2;
    Ok(triage::package_of(&compiler).filter(|_| is_alone).into_iter().collect())
}
