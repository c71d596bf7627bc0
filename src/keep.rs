//! The flags that say what to keep, for every subcommand that judges a case.

use anyhow::Context;
use harness::{Bar, Command, Strictness, Tolerance};
use judge::Test;
use reducer::Options;

use crate::input::{CaseArguments, Goal, Loaded};

const HEADING: &str = "What to keep";

#[derive(clap::Args)]
pub struct KeepArguments {
    /// Keep a candidate if this exits with 0, given the run's stdout and stderr on its stdin
    #[arg(long, value_name = "COMMAND", help_heading = HEADING, group = "keeps")]
    interesting: Option<String>,
    /// Keep a candidate if this llvm-reduce, C-Vise or Shrink Ray script exits with 0
    #[arg(long, value_name = "SCRIPT", help_heading = HEADING, group = "keeps", conflicts_with_all = ["cmd", "words"])]
    test: Option<String>,
    /// The script was written for mlir-reduce: keep a candidate if it does not exit with 0
    #[arg(long, help_heading = HEADING, requires = "test")]
    nonzero_is_interesting: bool,
    /// How alike a failure must be to count as the same [default: frames]
    #[arg(long = "match", value_name = "LEVEL", help_heading = HEADING, group = "keeps")]
    strictness: Option<Match>,
    #[command(flatten)]
    pub cost: CostArguments,
    #[command(flatten)]
    pub reference: ReferenceArguments,
    /// Keep this symbol, with its name and signature
    #[arg(long, value_name = "@SYMBOL", help_heading = HEADING, value_delimiter = ',')]
    keep: Vec<String>,
}

/// The flags that make a case a compile that costs too much.
#[derive(clap::Args)]
pub struct CostArguments {
    /// A compile that takes more CPU time than this, such as 2s
    #[arg(long, value_name = "DURATION", help_heading = HEADING, group = "keeps", value_parser = Bar::parse_time)]
    slower_than: Option<Bar>,
    /// A compile that holds more memory than this, such as 500M
    #[arg(long, value_name = "SIZE", help_heading = HEADING, group = "keeps", value_parser = Bar::parse_memory)]
    larger_than: Option<Bar>,
}

impl CostArguments {
    pub fn bar(&self) -> Option<Bar> {
        self.slower_than.or(self.larger_than)
    }
}

/// The flags that make a case a wrong result.
#[derive(clap::Args)]
pub struct ReferenceArguments {
    /// A wrong result: both commands succeed, and this one prints what is right
    #[arg(long, value_name = "COMMAND", help_heading = HEADING, group = "keeps")]
    reference_cmd: Option<String>,
    /// A wrong result, with the interpreter or a model's framework as the reference, or else the plainest lowering
    #[arg(long, help_heading = HEADING, group = "keeps")]
    wrong_result: bool,
    #[command(flatten)]
    tolerance: ToleranceArguments,
}

/// The flags that say how far two outputs may differ.
#[derive(clap::Args)]
pub struct ToleranceArguments {
    /// Numbers this close, as a share of the reference's, are the same [default: the case's, or 0]
    #[arg(long, value_name = "X", help_heading = HEADING, value_parser = parse_tolerance)]
    rtol: Option<f64>,
    /// Numbers this close are the same [default: the case's, or 0]
    #[arg(long, value_name = "X", help_heading = HEADING, value_parser = parse_tolerance)]
    atol: Option<f64>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Match {
    /// Any crash in the same pass
    Crash,
    /// Also the kind of failure and the signal
    Kind,
    /// Also the message, with numbers and names masked
    Message,
    /// Also the top four frames
    Frames,
    /// Also twelve frames, and the message to the letter
    Exact,
}

impl From<Match> for Strictness {
    fn from(level: Match) -> Self {
        match level {
            Match::Crash => Self::Crash,
            Match::Kind => Self::Kind,
            Match::Message => Self::Message,
            Match::Frames => Self::Frames,
            Match::Exact => Self::Exact,
        }
    }
}

fn interesting(line: &str) -> anyhow::Result<Test> {
    let test = Test::interesting(line)?;
    if let Test::Judged(command) = &test {
        anyhow::ensure!(
            command.clone().find_tools(None).is_ok(),
            "--interesting takes a command, and this one is not installed; to look for text, use 'grep {line}'"
        );
    }
    Ok(test)
}

fn parse_tolerance(text: &str) -> anyhow::Result<f64> {
    text.parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
        .context("give a number from 0 up, such as 1e-5")
}

impl KeepArguments {
    /// The case, with the test script as its command or with its reference.
    pub fn load(&self, case: &CaseArguments) -> anyhow::Result<Loaded> {
        let mut loaded = match &self.test {
            Some(script) => case.load_with(Some(Test::script_command(script)?), Goal::Own)?,
            None if self.interesting.is_some() || self.cost.bar().is_some() => {
                case.load_with(case.given_command()?, Goal::Own)?
            }
            None => case.load_with(case.given_command()?, self.reference.goal())?,
        };
        if let Some(line) = &self.interesting {
            loaded.drop_check();
            if let Test::Judged(command) = interesting(line)? {
                loaded.harness.settings().trust.note_typed(&command);
            }
        }
        self.reference.apply(loaded)
    }

    /// The outputs of a job that these flags judge.
    pub fn outputs(&self, case: &CaseArguments) -> anyhow::Result<outputs::Outputs> {
        let outputs = case.outputs()?;
        if let Test::Judged(command) = self.options()?.test {
            outputs.reads_command(&command)?;
        }
        Ok(outputs)
    }

    pub fn options(&self) -> anyhow::Result<Options> {
        let test = match (&self.interesting, &self.test) {
            (Some(line), _) => interesting(line)?,
            (_, Some(_)) if self.nonzero_is_interesting => Test::ScriptFails,
            (_, Some(_)) => Test::ScriptSucceeds,
            _ => self.cost.bar().map_or(Test::SameFailure, Test::Costs),
        };
        Ok(Options {
            test,
            strictness: self.strictness.map(Strictness::from),
            keep: self.keep.iter().map(|symbol| symbol.trim_start_matches('@').to_owned()).collect(),
            tolerance: self.reference.tolerance(),
            ..Options::default()
        })
    }

    /// What tells this job from another on the same case. Unfinished results hold a hash of this very text.
    pub fn job(&self) -> String {
        format!("{:?}", (&self.interesting, self.nonzero_is_interesting, self.strictness, &self.keep))
            + &self.cost.bar().map(|bar| bar.to_string()).unwrap_or_default()
    }
}

impl ReferenceArguments {
    /// Gives the case the reference that the flags ask for, if they do.
    pub fn apply(&self, mut loaded: Loaded) -> anyhow::Result<Loaded> {
        if self.reference_cmd.is_some() || self.wrong_result {
            loaded.drop_check();
        }
        let has_pasted_reference = loaded.origin == intake::Origin::Text && loaded.case.reference.is_some();
        if let Some(line) = &self.reference_cmd {
            let mut reference = Command::parse_typed(line)?.with_input();
            reference.find_tools(loaded.opt.as_ref())?;
            loaded.harness.settings().trust.note_typed(&reference);
            loaded.case.reference = Some(reference);
        } else if self.wrong_result && !has_pasted_reference {
            let notify = |note: &str| eprintln!("note: {note}");
            loaded.case = loaded.model.compare(loaded.case, &loaded.harness)?.or_else(|case| {
                judge::as_wrong_result(case, &loaded.harness, loaded.opt.as_ref(), self.tolerance(), &notify)
            })?;
        }
        if self.tolerance.asks_for_none() {
            loaded.case = loaded.case.with_tolerance(Tolerance::default());
        } else if self.tolerance() == Tolerance::default()
            && self.reference_cmd.is_none()
            && self.wrong_result
        {
            loaded.case = loaded.model.with_usual_tolerance(loaded.case)?;
        }
        Ok(loaded)
    }

    pub fn goal(&self) -> Goal {
        match self.reference_cmd {
            Some(_) => Goal::WrongResult,
            None if self.wrong_result => Goal::WrongMeaning,
            None => Goal::Failure,
        }
    }

    pub fn is_given(&self) -> bool {
        self.reference_cmd.is_some() || self.wrong_result
    }

    pub fn tolerance(&self) -> Tolerance {
        self.tolerance.get()
    }
}

impl ToleranceArguments {
    /// Zero is also what no flag gives, which leaves a case its own tolerance.
    fn asks_for_none(&self) -> bool {
        self.rtol.or(self.atol).is_some() && self.get() == Tolerance::default()
    }

    pub fn get(&self) -> Tolerance {
        Tolerance { relative: self.rtol.unwrap_or(0.0), absolute: self.atol.unwrap_or(0.0) }
    }
}
