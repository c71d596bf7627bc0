//! Where the failure is in LLVM, goes on there: to LLVM IR, a line of `llc` or `opt` that fails alike, and its pass.

mod levels;
mod lines;
mod reduce;

use std::fmt;

use harness::{Case, Command, Harness, Kind, Mode, Signature};
use judge::{Answer, Failure};
use serde::Serialize;

use crate::{Result, pattern};
use lines::Lowered;

/// A failure as LLVM alone shows it. It prints as a phrase that says whose bug it is.
#[derive(Clone, Debug, Serialize)]
pub struct HandOver {
    /// The LLVM IR, and the command that fails on it.
    #[serde(skip)]
    pub case: Case,
    /// How it fails there.
    #[serde(skip)]
    pub signature: Signature,
    /// That command, with `%s` for the file.
    pub command: String,
    /// LLVM's pass, by the name that LLVM prints.
    pub pass: Option<String>,
    /// Whose bug it is.
    pub owner: Owner,
    /// LLVM's name for the target, such as `X86`.
    pub back_end: String,
    /// For [`Owner::Pipeline`], the passes of LLVM's that were left out.
    pub missing_passes: Vec<String>,
    /// Whether `llvm-reduce` has been over the IR.
    pub reduced: bool,
}

/// Whose bug a failure in LLVM is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Owner {
    /// The IR is valid, and the code generator fails on it alone.
    BackEnd,
    /// The IR is valid, and `opt` fails on it.
    Optimizer,
    /// The IR needs passes that even `-O0` runs, and the command has none.
    Pipeline,
    /// What MLIR gave does not verify.
    Translation,
}

impl HandOver {
    /// `None` unless `case`, which fails with `signature`, does so in LLVM and an installed LLVM shows that.
    pub fn of(case: &Case, signature: &Signature, harness: &Harness) -> Result<Option<Self>> {
        let is_wrong = signature.kind == Kind::WrongResult && case.reference.is_some();
        if !is_wrong && !signature.kind.is_crash() && signature.kind != Kind::Diagnostic {
            return Ok(None);
        }
        let Some(lowered) = Lowered::of(case, signature, harness)? else { return Ok(None) };
        if is_wrong {
            return levels::search(case, &lowered, harness);
        }
        for command in lowered.lines() {
            let tool = command.stages.last().map(|stage| stage.name().into()).unwrap_or_default();
            let candidate = Case::new(lowered.module.clone(), command);
            // A host has an LLVM of its own, whose frames are others.
            let frames = if lowered.last.host().is_some() && !signature.message.is_empty() {
                Vec::new()
            } else {
                signature.frames.clone()
            };
            let failure = Failure::stored(&candidate, Signature { tool, frames, ..signature.clone() })?;
            let recheck = failure.recheck(&candidate, harness, Mode::Plain)?;
            if let Some(sighting) = recheck.sighting.filter(|_| recheck.answer == Answer::Same) {
                let mut found =
                    Self::new(candidate, sighting.signature, running_pass(&sighting.output), &lowered);
                found.find_owner(&lowered, harness)?;
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn new(case: Case, signature: Signature, pass: Option<String>, lowered: &Lowered) -> Self {
        let owner = if signature.tool.starts_with("opt") { Owner::Optimizer } else { Owner::BackEnd };
        let (command, back_end) = (case.command.to_string(), lowered.back_end(&case.command));
        Self { case, signature, command, pass, owner, back_end, missing_passes: Vec::new(), reduced: false }
    }

    fn find_owner(&mut self, lowered: &Lowered, harness: &Harness) -> Result<()> {
        let (Some(opt), [llc]) = (&lowered.opt, &self.case.command.stages[..]) else { return Ok(()) };
        if !harness
            .run(&opt.stage(["-passes=verify", "-disable-output"]).into(), &self.case.module)?
            .verdict
            .passed()
        {
            self.owner = Owner::Translation;
        } else if self.owner == Owner::BackEnd {
            let mandatory = opt.stage(["-O0", "-print-changed=quiet"]);
            let outcome = harness.run_with(
                &lines::piped(mandatory, llc.clone()),
                &self.case.module,
                &harness.options().with_all_output(),
            )?;
            let (said, dump) = (outcome.stderr(), pattern(r"IR Dump After (\w+)"));
            for pass in dump
                .captures_iter(&said)
                .map(|found| found[1].to_owned())
                .filter(|_| outcome.verdict.passed())
            {
                self.owner = Owner::Pipeline;
                if !self.missing_passes.contains(&pass) {
                    self.missing_passes.push(pass);
                }
            }
        }
        Ok(())
    }

    /// The IR under a `; RUN:` line.
    pub fn file(&self) -> Vec<u8> {
        [format!("; RUN: {}\n", self.command).as_bytes(), &self.case.module].concat()
    }

    /// The command, for a file of this name.
    pub fn line_for(&self, file: &str) -> String {
        Command::line_for(&self.case.command, file)
    }
}

/// The innermost of LLVM's stack dump.
fn running_pass(stderr: &str) -> Option<String> {
    Some(pattern(r#"Running pass ['"]([^'"]+)['"]"#).captures_iter(stderr).last()?[1].to_owned())
}

impl fmt::Display for HandOver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let in_pass = self.pass.as_ref().map(|pass| format!(", in the pass '{pass}'")).unwrap_or_default();
        let unless = if self.signature.kind == Kind::WrongResult {
            ", unless the LLVM IR has undefined behaviour"
        } else {
            ""
        };
        let (back_end, missing) = (&self.back_end, self.missing_passes.join(", "));
        match self.owner {
            Owner::BackEnd => write!(f, "LLVM's {back_end} back end{in_pass}{unless}"),
            Owner::Optimizer => write!(f, "LLVM's optimizer{in_pass}{unless}"),
            Owner::Translation => f.write_str("the translation to LLVM IR, whose output does not verify"),
            Owner::Pipeline => {
                let step = if missing.contains("CoroSplit") {
                    "its coroutines were never split"
                } else {
                    "it left out a step"
                };
                write!(
                    f,
                    "the pipeline: {step}. The code generator dies{}, and succeeds after `opt -O0` has run {missing}",
                    in_pass.trim_start_matches(',')
                )
            }
        }
    }
}
