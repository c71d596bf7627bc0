//! The oracles on how a module leaves the tool: printed, or translated.

use harness::{Command, Kind};
use ir::Module;

use super::Worker;
use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::chain::Chain;
use crate::suspect::Suspect;
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Oracle, Result};

impl Worker<'_> {
    pub(super) fn check_round_trip(&mut self, input: &Verified) -> Result<()> {
        if !self.campaign.options.asks(Oracle::RoundTrip) || !self.may_print() {
            return Ok(());
        }
        let counts = |kind: Kind| kind.is_crash() || kind == Kind::Diagnostic;
        self.report_if_fails(Oracle::RoundTrip, self.campaign.target.round_trip(), input, &input.text, counts)
    }

    /// The same for what `chain` has made of `input`. If not even that text can be read, the case needs the passes.
    pub(super) fn check_round_trip_after(
        &mut self,
        input: &Verified,
        chain: &Chain,
        after: &Verified,
    ) -> Result<()> {
        let Campaign { target, options, budget, .. } = self.campaign;
        if !options.asks(Oracle::RoundTrip) || !self.may_print() {
            return Ok(());
        }
        let reading =
            budget.spend(Expense::Printing, || self.run_tool(Phase::Print, target.print(), &after.text))?;
        if reading.outcome.verdict.passed() {
            return self.check_round_trip(after);
        }
        let command = target.read_again(target.command(&chain.written()));
        self.report_if_fails(Oracle::RoundTrip, command, input, &chain.input(&input.text), |kind| {
            kind == Kind::Diagnostic
        })
    }

    /// Translates the module if it is in the dialects of some target.
    pub(super) fn check_translation(&mut self, input: &Verified) -> Result<()> {
        let tool = self.campaign.target.translate.as_ref();
        let Some(tool) = tool.filter(|_| self.campaign.options.asks(Oracle::Translate) && self.may_print())
        else {
            return Ok(());
        };
        let is_mostly = |dialect: &str| {
            let own = input.counts.iter().filter(|(name, _)| name.starts_with(dialect));
            let count: usize = own.map(|(_, count)| count).sum();
            count > 0 && 2 * count + 3 >= input.counts.values().sum()
        };
        let (flags, text): (&[_], _) = match alone(&input.tree, "spirv.module") {
            Some(text) => (&["--no-implicit-module", "--serialize-spirv"], text),
            None if input.has("llvm.func") && !input.has("func.func") => {
                (&["--mlir-to-llvmir"], input.text.to_string())
            }
            None if is_mostly("emitc.") => (&["--mlir-to-cpp"], input.text.to_string()),
            None => return Ok(()),
        };
        self.report_if_fails(
            Oracle::Translate,
            tool.stage(flags.iter().copied()).into(),
            input,
            &text,
            Kind::is_crash,
        )
    }

    fn may_print(&self) -> bool {
        let Campaign { budget, options, .. } = self.campaign;
        let asks_for_no_more =
            options.oracles.iter().all(|oracle| matches!(oracle, Oracle::RoundTrip | Oracle::Translate));
        asks_for_no_more || self.is_resuming || budget.allows(Expense::Printing)
    }

    fn report_if_fails(
        &mut self,
        oracle: Oracle,
        command: Command,
        input: &Verified,
        text: &str,
        counts: impl Fn(Kind) -> bool,
    ) -> Result<()> {
        let budget = &self.campaign.budget;
        let run = budget.spend(Expense::Printing, || self.run_tool(Phase::Print, &command, text))?;
        match run.outcome.verdict.signature().filter(|signature| counts(signature.kind)) {
            Some(signature) => self.investigator.report(Suspect {
                oracle: Some(oracle),
                is_real: input.is_real,
                ..Suspect::new(text, command, signature, Vec::new())
            }),
            // Printers and parsers are run by any module, so only a translation makes this one special.
            None if oracle == Oracle::Translate => {
                self.keep(input, None, self.merit(run.new_code, [].into_iter()))
            }
            None => Ok(()),
        }
    }
}

/// The first operation called `name`, as a file of its own.
fn alone(module: &Module, name: &str) -> Option<String> {
    let op = module.ops().into_iter().find(|&op| module[op].name == name)?;
    let mut file = module.clone();
    file[Module::TOP].ops.clear();
    file.append(Module::TOP, op);
    Some(file.to_string())
}
