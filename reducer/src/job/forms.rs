//! From the user's text to our tree and back. Each change of form is only a candidate: some failures
//! need bytecode, locations or the custom form.

use harness::{Command, Compiler, GENERIC_FORM, INPUT};
use ir::Module;

use super::Job;
use crate::error::Result;
use crate::search::Demand;
use harness::LOCATIONS;
use judge::source;
use judge::{Body, Candidate};

/// Since version 19, this lets a tool print what its verifier rejects or crashes on.
const UNVERIFIED: [&str; 3] =
    ["--mlir-very-unsafe-disable-verifier-on-parsing", "--verify-each=false", "--mlir-print-assume-verified"];

impl Job<'_> {
    /// Moves to the tree if that keeps the failure.
    pub(super) fn enter_tree(&mut self) -> Result<bool> {
        let input = self.search.best().clone();
        let bytes = input.body.print();
        let mut first_to_verify = None;
        let printers = Compiler::possible_readers(
            &input.command,
            self.options.opt.as_ref(),
            self.search.judge.tools.harness,
        )?;
        for printer in printers.iter().cloned() {
            self.search.judge.tools.printer = Some(printer.clone());
            let Some(tree) = self.print_tree_with_source(&bytes)? else { continue };
            first_to_verify.get_or_insert(printer);
            if self.adopt(&input, tree.clone())?
                || (self.follow_moving_crash(&input, &tree)? && self.adopt(&input, tree.clone())?)
                || self.adopt_with_locations(&input, tree)?
            {
                return Ok(true);
            }
        }
        if first_to_verify.is_some() {
            self.search.judge.tools.printer = first_to_verify;
            return Ok(false);
        }
        self.search.judge.tools.printer = printers.into_iter().next();
        self.adopt_unverified(&input, &bytes)
    }

    /// Whether the judge was loosened, because the tree dies elsewhere under the same callers.
    fn follow_moving_crash(&mut self, input: &Candidate, tree: &Module) -> Result<bool> {
        let respelled = input.with_body(Body::Tree(tree.clone()));
        let is_widened = self.options.strictness.is_none() && self.search.judge.widen(&respelled)?;
        if is_widened {
            self.search.observer.notice(
                "the crash moves with the memory layout, so crashes under the same callers count as the same",
            );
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
        let Some(tree) = tree else { return Ok(false) };
        Ok((source::may_have_locations(bytes)
            && self.adopt(input, self.search.judge.tools.hiding_locations(tree.clone()))?)
            || self.adopt(input, tree)?)
    }

    /// A tree that prints with no locations, but knows where its operations come from.
    fn print_tree_with_source(&mut self, module: &[u8]) -> Result<Option<Module>> {
        if source::may_have_locations(module)
            && let Some(located) = self.print_tree(&[LOCATIONS], module)?
        {
            return Ok(Some(self.search.judge.tools.hiding_locations(located)));
        }
        self.print_tree(&[], module)
    }

    fn print_tree(&mut self, flags: &[&str], module: &[u8]) -> Result<Option<Module>> {
        let tools = &self.search.judge.tools;
        let Some(command) = tools.printer_with(&[flags, &[GENERIC_FORM]].concat()) else { return Ok(None) };
        let outcome = tools.run(&command, module)?;
        if outcome.verdict.passed() && flags != UNVERIFIED {
            self.search.judge.note_that_input_verifies(&outcome);
        }
        Ok(String::from_utf8(outcome.stdout)
            .ok()
            .filter(|_| outcome.verdict.passed())
            .and_then(|text| Module::parse(text).ok()))
    }

    fn adopt(&mut self, input: &Candidate, tree: Module) -> Result<bool> {
        self.search.note_input_operations(tree.op_count());
        let tree = input.with_body(Body::Tree(tree));
        if self.search.judge.input_verifies() && self.search.judge.show_script_custom_form(true) {
            if self.search.accept("generic-form", &tree)? {
                return Ok(true);
            }
            self.search.judge.show_script_custom_form(false);
        }
        self.search.accept("generic-form", &tree)
    }

    /// The same case with a first stage that makes bytecode, so that the module itself can be text.
    fn through_bytecode(&self, input: &Candidate) -> Candidate {
        const FILE: &str = "%t.mlirbc";
        let mut command = input.command.clone();
        command.replace_word(INPUT, FILE);
        let writer = self.search.judge.tools.printer_with(&["--emit-bytecode", "-o", FILE]);
        input.with_command(Command {
            stages: writer.into_iter().flat_map(|writer| writer.stages).chain(command.stages).collect(),
        })
    }

    pub(super) fn explain_text_reduction(&self) {
        let (judge, stages) = (&self.search.judge, &self.search.best().command.stages);
        // An `*-opt` that rejects the input has found what is wrong with it, and so has any parser's crash.
        if !judge.input_verifies() && !self.search.judge.tools.compilers.is_opt(&stages[0]) {
            self.search.observer.notice(
                "no installed *-opt reads this module, so it is reduced as text, which is slower and leaves more; \
                 if you have one that knows its dialects, pass it with --tool",
            );
        }
    }

    /// Where nothing could go, printing the module anew may only have made it longer.
    pub(super) fn prefer_input_text(&mut self, input: &Candidate) -> Result<()> {
        let (before, best) = (self.search.input_size(), self.search.best().clone());
        if self.search.size().bytes > before.bytes
            && self.final_operations >= before.operations
            && !input.to_case().is_bytecode()
        {
            self.search.accept("custom-form", &best.with_body(input.body.clone()))?;
        }
        Ok(())
    }

    /// Only the tree knows where its operations come from.
    pub(super) fn note_source(&mut self) -> Result<()> {
        let (best, judge) = (self.search.best(), &self.search.judge);
        self.remaining_lines = best.module().map(|tree| judge.tools.source_of(tree)).unwrap_or_default();
        self.source = judge.lines_at_fault(best)?;
        Ok(())
    }

    /// Moves to the shortest spelling in the custom form that keeps the failure.
    pub(super) fn leave_tree(&mut self) -> Result<()> {
        let best = self.search.best().clone();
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
        self.note_source()?;
        let tools = &self.search.judge.tools;
        let mut flags = if self.search.judge.input_verifies() { Vec::new() } else { UNVERIFIED.to_vec() };
        flags.extend(
            module.ops().into_iter().any(|op| module[op].shown_location().is_some()).then_some(LOCATIONS),
        );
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
        self.search.judge.forget_error_place();
        self.search.accept_first("custom-form", Demand::AnySize, spellings.len(), make).map(drop)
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
