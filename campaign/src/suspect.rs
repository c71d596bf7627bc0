//! A failure as a worker met it.

use harness::{Case, Cause, Command, Compiler, Evidence, Kind, Signature};

use crate::Oracle;

#[derive(Clone)]
pub struct Suspect {
    pub case: Case,
    pub signature: Signature,
    /// The passes of which one is to blame.
    pub passes: Vec<String>,
    /// The oracle that it falls under. `None` if it is no bug.
    pub oracle: Option<Oracle>,
    /// Whether the tool accepted the module.
    pub is_valid: bool,
    /// Whether a real pipeline could produce the module.
    pub is_real: bool,
}

impl Suspect {
    /// A failure on a module that verifies.
    pub fn new(module: &str, command: Command, signature: &Signature, passes: Vec<String>) -> Self {
        let (case, oracle) = (Case::new(module, command), Oracle::of(signature.kind));
        Self { case, signature: signature.clone(), passes, oracle, is_valid: true, is_real: false }
    }

    /// A failure to parse or verify a module.
    pub fn of_unverified(module: &str, command: Command, signature: &Signature) -> Self {
        Self { is_valid: false, ..Self::new(module, command, signature, Vec::new()) }
    }

    /// A case whose passes change its meaning, or whose command does not put out what its reference does.
    pub fn of_wrong_result(case: Case, passes: Vec<String>) -> Self {
        let signature = Signature::new(Kind::WrongResult, case.command.stages[0].name(), "");
        Self { case, signature, passes, oracle: Some(Oracle::WrongResult), is_valid: true, is_real: false }
    }

    /// One for each pass that may be to blame.
    pub fn causes(&self, compiler: &Compiler) -> Vec<Cause> {
        let cause =
            Cause::new(self.signature.clone(), None).with_evidence(Evidence::on(&self.signature, compiler));
        let in_pass = |pass: Option<&str>| cause.clone().in_pass(pass);
        match self.passes.is_empty() {
            true => vec![in_pass(None)],
            false => self.passes.iter().map(|pass| in_pass(Some(pass))).collect(),
        }
    }
}
