//! From the user's text to our tree and back. Each change of form is only a candidate: some failures
//! need bytecode, locations or the custom form.

use harness::{Case, Command, GENERIC_FORM, INPUT};
use ir::Module;

use super::Job;
use crate::candidate::{Body, Candidate};
use crate::error::Result;
use crate::oracle::Judgement;
use crate::search::Demand;

const LOCATIONS: &str = "--mlir-print-debuginfo";
/// Since version 19, this lets a tool print what its verifier rejects or crashes on.
const UNVERIFIED: [&str; 3] =
    ["--mlir-very-unsafe-disable-verifier-on-parsing", "--verify-each=false", "--mlir-print-assume-verified"];

impl Job<'_> {
    /// Moves to the tree if that keeps the failure.
    pub(super) fn enter_tree(&mut self) -> Result<bool> {
        let input = self.search.best().clone();
        let bytes = input.body.print();
        let mut first_to_verify = None;
        for printer in self.search.context.tools.printers(&input.command, self.options.opt.as_ref()) {
            self.search.context.tools.printer = Some(printer.clone());
            let Some(tree) = self.print_tree(&[], &bytes)? else { continue };
            self.search.oracle.input_verifies = true;
            first_to_verify.get_or_insert(printer);
            if self.adopt(&input, tree.clone())?
                || (self.follow_moving_crash(&input, &tree)? && self.adopt(&input, tree.clone())?)
                || self.adopt_with_locations(&input, tree)?
            {
                return Ok(true);
            }
        }
        if first_to_verify.is_some() {
            self.search.context.tools.printer = first_to_verify;
            return Ok(false);
        }
        self.adopt_unverified(&input, &bytes)
    }

    /// Whether the oracle was widened, because the tree dies elsewhere under the same callers.
    fn follow_moving_crash(&mut self, input: &Candidate, tree: &Module) -> Result<bool> {
        let respelled = input.with_body(Body::Tree(tree.clone()));
        let is_widened = self.options.strictness.is_none()
            && self.search.oracle.widen(&self.search.context.tools, &respelled)?;
        if is_widened {
            self.search.observer.notice(
                "the crash moves with the memory layout, so crashes under the same callers count as the same",
            );
            self.search.forget_judgements();
        }
        Ok(is_widened)
    }

    /// For a failure that needs locations, or that needs them and bytecode.
    fn adopt_with_locations(&mut self, input: &Candidate, plain: Module) -> Result<bool> {
        let located = self.print_tree(&[LOCATIONS], &input.body.print())?.unwrap_or(plain);
        Ok(self.adopt(input, located.clone())?
            || (input.to_case().is_bytecode() && self.adopt(&self.through_bytecode(input), located)?))
    }

    fn adopt_unverified(&mut self, input: &Candidate, bytes: &[u8]) -> Result<bool> {
        let as_written = std::str::from_utf8(bytes).ok().and_then(|text| Module::parse(text).ok());
        let tree = as_written.map_or_else(|| self.print_tree(&UNVERIFIED, bytes), |tree| Ok(Some(tree)))?;
        tree.map_or(Ok(false), |tree| self.adopt(input, tree))
    }

    fn print_tree(&self, flags: &[&str], module: &[u8]) -> Result<Option<Module>> {
        let tools = &self.search.context.tools;
        let Some(command) = tools.printer_with(&[flags, &[GENERIC_FORM]].concat()) else { return Ok(None) };
        let outcome = tools.run(&command, module)?;
        self.search.oracle.patience.learn(&outcome);
        Ok(String::from_utf8(outcome.stdout)
            .ok()
            .filter(|_| outcome.verdict.passed())
            .and_then(|text| Module::parse(text).ok()))
    }

    fn adopt(&mut self, input: &Candidate, tree: Module) -> Result<bool> {
        self.before.operations.get_or_insert(tree.op_count());
        let candidate = input.with_body(Body::Tree(tree));
        self.enable_checks(&candidate)?;
        self.search.accept("generic-form", &candidate)
    }

    /// Run-time checks for undefined behaviour are used if the input itself gets through them.
    fn enable_checks(&mut self, tree: &Candidate) -> Result<()> {
        let (oracle, tools) = (&mut self.search.oracle, &self.search.context.tools);
        let Some(wrong_result) = &mut oracle.wrong_result else { return Ok(()) };
        wrong_result.checks.is_enabled = true;
        if wrong_result.judge(tools, tree, &tree.body.print(), &tools.options().with_all_output())?
            != Judgement::Interesting
        {
            wrong_result.checks.is_enabled = false;
            self.search.observer.notice(
                "the input does not run with checks for bounds, division and shifts: it has undefined behaviour, or the \
                 reference cannot lower them. Going on without; read the result with care",
            );
        }
        Ok(())
    }

    /// The same case with a first stage that makes bytecode, so that the module itself can be text.
    fn through_bytecode(&self, input: &Candidate) -> Candidate {
        const FILE: &str = "%t.mlirbc";
        let mut command = input.command.clone();
        command.replace_word(INPUT, FILE);
        let writer = self.search.context.tools.printer_with(&["--emit-bytecode", "-o", FILE]);
        input.with_command(Command {
            stages: writer.into_iter().flat_map(|writer| writer.stages).chain(command.stages).collect(),
        })
    }

    /// From now on the failure has to survive the custom form, if it does so far.
    pub(super) fn hold_on_to_custom_form(&mut self) -> Result<()> {
        let (best, oracle, tools) = (self.search.best(), &self.search.oracle, &self.search.context.tools);
        if !oracle.keeps_custom_form && oracle.wrong_result.is_none() && best.module().is_some() {
            let judgement = oracle.judge_custom_form(tools, best, &best.body.print(), &tools.cancel)?;
            self.search.oracle.keeps_custom_form = judgement == Judgement::Interesting;
            self.search.forget_interesting();
        }
        Ok(())
    }

    /// Moves to the shortest spelling in the custom form that keeps the failure.
    pub(super) fn leave_tree(&mut self) -> Result<()> {
        let (best, tools) = (self.search.best().clone(), &self.search.context.tools);
        let Some(module) = best.module() else {
            let text =
                String::from_utf8(best.body.print().to_vec()).ok().map(|text| unindented(&text).into_bytes());
            return self
                .search
                .accept_first("custom-form", Demand::Smaller, 1, |_, _| {
                    Some(best.with_body(Body::text(text.clone()?)))
                })
                .map(drop);
        };
        self.final_operations = Some(module.op_count());
        let mut flags = if self.search.oracle.input_verifies { Vec::new() } else { UNVERIFIED.to_vec() };
        flags.extend(module.ops().into_iter().any(|op| module[op].location.is_some()).then_some(LOCATIONS));
        let generic = module.to_string();
        let print = |more: &[&str]| {
            tools
                .printer_with(&[&flags, more].concat())
                .map_or(Ok(None), |command| tools.output(&command, generic.as_bytes()))
        };
        let (with_aliases, inline) = rayon::join(|| print(&[]), || print(&["--mlir-print-local-scope"]));
        let printed = [with_aliases?, inline?.filter(|_| module.resources.is_none())];
        let mut spellings: Vec<_> = printed
            .into_iter()
            .flatten()
            .flat_map(|text| [without_outer_module(&text), format!("{}\n", text.trim_end())])
            .collect();
        spellings.sort_by_cached_key(|text| ir::syntax::tokens(text).count());
        spellings.dedup();
        let make =
            |_: &_, index: usize| Some(best.with_body(Body::text(spellings[index].clone().into_bytes())));
        // The lines of the input's error say nothing about these.
        self.search.oracle.forget_error_place();
        self.search.accept_first("custom-form", Demand::AnySize, spellings.len(), make).map(drop)
    }

    /// The best, and for a wrong result what both commands print.
    pub(super) fn commented_case(&self) -> Case {
        const MAX_LINES: usize = 20;
        let mut case = self.search.best().to_case();
        let Some(reference) = &case.reference else { return case };
        let mut comments = String::new();
        for (label, command) in [("prints:  ", &case.command), ("expected:", reference)] {
            let output = self.search.context.tools.output(command, &case.module).ok().flatten();
            let lines =
                output.iter().flat_map(|output| if output.is_empty() { "(nothing)" } else { output }.lines());
            comments.extend(
                lines
                    .take(MAX_LINES)
                    .map(|line| format!("// {label} {}\n", line.replace(char::is_control, " "))),
            );
        }
        case.module.splice(0..0, comments.into_bytes());
        case
    }
}

/// Tools put back a `module { … }` that has no name and no attributes.
pub fn without_outer_module(text: &str) -> String {
    let (mut bare, mut is_inside, mut was_inside) = (String::new(), false, false);
    for line in text.trim_end().lines() {
        match line {
            "module {" if !was_inside => (is_inside, was_inside) = (true, true),
            "}" if is_inside => is_inside = false,
            _ => bare.extend([if is_inside { line.strip_prefix("  ").unwrap_or(line) } else { line }, "\n"]),
        }
    }
    bare
}

fn unindented(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let margin = lines.clone().map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    lines.flat_map(|line| [line[margin..].trim_end(), "\n"]).collect()
}
