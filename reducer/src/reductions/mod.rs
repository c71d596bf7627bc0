//! The reductions. Each proposes edits, and can run no tool unless it asks for [`Tools`] with
//! [`Propose::TreeByRunning`] or [`Edit::by_running`]. To add one, write a file with a `REDUCTION`
//! and give it a line in [`TABLE`].

mod command;
mod draft;
mod meaning;
mod repair;
mod structure;
#[cfg(test)]
mod testing;
mod text;
mod types;
mod values;

use harness::{Command, Compilers, Signature};
use ir::{Module, OpId};

pub use command::plain_lowering::PLAIN as PLAIN_LOWERING;
pub use draft::{Draft, Edit};

use crate::Options;
use crate::error::{Error, Result};
use judge::Judge;
use judge::Tools;
use judge::{Body, Candidate};

/// Within a phase they run in this order: most gain for each run first.
static TABLE: &[&Reduction] = &[
    &text::splat_large_data::REDUCTION,
    &text::drop_comments::REDUCTION,
    &command::expand_pipelines::REDUCTION,
    &command::isolate_pass::REDUCTION,
    &structure::keep_named_slice::REDUCTION,
    &structure::delete_unobserved::REDUCTION,
    &values::bypass_idle_operations::REDUCTION,
    &command::delete_idle_passes::REDUCTION,
    &structure::delete_symbols::REDUCTION,
    &values::print_first_difference::REDUCTION,
    &values::print_earlier_values::REDUCTION,
    &structure::delete_sinks::REDUCTION,
    &values::observed_constants::REDUCTION,
    &values::forward_operands::REDUCTION,
    &structure::unwrap_regions::REDUCTION,
    &structure::delete_operations::REDUCTION,
    &text::delete_statements::REDUCTION,
    &structure::straighten_branches::REDUCTION,
    &structure::merge_blocks::REDUCTION,
    &structure::delete_blocks::REDUCTION,
    &structure::drop_results::REDUCTION,
    &structure::drop_arguments::REDUCTION,
    &command::delete_passes::REDUCTION,
    &command::drop_stages::REDUCTION,
    &command::delete_dialects::REDUCTION,
    &command::fold_prefix::REDUCTION,
    &structure::drop_carried_values::REDUCTION,
    &structure::drop_block_arguments::REDUCTION,
    &structure::end_blocks_early::REDUCTION,
    &structure::empty_regions::REDUCTION,
    &command::descend_into_module::REDUCTION,
    &structure::hoist_modules::REDUCTION,
    &structure::inline_calls::REDUCTION,
    &structure::delete_slices::REDUCTION,
    &values::return_earlier_values::REDUCTION,
    &values::return_instead::REDUCTION,
    &values::values_to_arguments::REDUCTION,
    &values::merge_values::REDUCTION,
    &values::values_to_constants::REDUCTION,
    &structure::drop_operands::REDUCTION,
    &text::unwrap_statements::REDUCTION,
    &text::delete_statement_slices::REDUCTION,
    &command::tool_cleanups::REDUCTION,
    &command::drop_pass_options::REDUCTION,
    &command::drop_flags::REDUCTION,
    &command::drop_variables::REDUCTION,
    &command::passes_to_flags::REDUCTION,
    &command::plain_lowering::REDUCTION,
    &types::drop_locations::REDUCTION,
    &types::splat_data::REDUCTION,
    &types::drop_resources::REDUCTION,
    &types::drop_attributes::REDUCTION,
    &types::inline_aliases::REDUCTION,
    &types::simplify_types::REDUCTION,
    &types::drop_dimensions::REDUCTION,
    &types::shrink_sizes::REDUCTION,
    &types::simplify_element_types::REDUCTION,
    &types::simplify_affine_maps::REDUCTION,
    &types::drop_list_items::REDUCTION,
    &types::shrink_numbers::REDUCTION,
    &types::rename_symbols::REDUCTION,
    &structure::unwrap_functions::REDUCTION,
    &text::delete_tokens::REDUCTION,
];

pub struct Reduction {
    pub name: &'static str,
    pub description: &'static str,
    pub phase: Phase,
    pub batching: Batching,
    pub safety: Safety,
    pub propose: Propose,
}

/// When a reduction runs. `job/schedule.rs` has the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Once, at the start: a guess that pays for everything after it.
    Opening,
    /// Removes operations and passes in bulk.
    Cutting,
    /// Changes structure, which may let more be cut.
    Reshaping,
    /// Shortens what is left.
    Polishing,
    /// Only where a job asks for it by name.
    OnDemand,
}

/// How many edits go into the first candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batching {
    /// All of them: usually none matters.
    AllFirst,
    /// As many as are likely to succeed together: most do not matter, but some must stay.
    ByOdds,
    /// One: most fail, or they are alternatives to each other.
    OneByOne,
}

/// Whether a reduction may be used on a program whose output matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// Any undefined behaviour that it brings in is of a kind that the judge checks for.
    KeepsDefined,
    CrashesOnly,
    WrongResultsOnly,
    /// Only for wrong results, and meant to change nothing that the program does.
    KeepsMeaning,
}

/// What a reduction edits, and its function that lists the edits.
pub enum Propose {
    Tree(fn(&Module, &Subject) -> Vec<Edit>),
    /// The edits come from what a run of the tools shows.
    TreeByRunning(fn(&Module, &Subject, &Tools) -> Vec<Edit>),
    Text(fn(&str, &Subject) -> Vec<Edit>),
    Command(fn(&Subject) -> Vec<Edit>),
}

/// What is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Failure,
    WrongResult,
    /// A cost over a bar. Several passes share it, so none is the failing one.
    Cost,
    /// A script's verdict. The command is that script, and is not ours to edit.
    Script,
}

impl Goal {
    pub fn of(judge: &Judge, options: &Options) -> Self {
        match judge.wrong_result() {
            Some(_) => Self::WrongResult,
            None if options.test.is_script() => Self::Script,
            None if judge.failure().bar.is_some() => Self::Cost,
            None => Self::Failure,
        }
    }
}

/// What holds for a whole reduction.
pub struct Context {
    pub goal: Goal,
    pub signature: Option<Signature>,
    /// For a failure, the last pass of the last stage. It is never deleted, or the result could
    /// show a like failure in another pass.
    pub failing_pass: Option<String>,
    /// Symbols whose name and signature stay.
    pub keep: Vec<String>,
    /// For a wrong result, the reference that says what is right while the case's own is cut down.
    pub reference: Option<Command>,
    /// Whether a wrong result's program is interpreted, which checks its bounds.
    pub has_checks: bool,
}

/// The best candidate so far, as reductions see it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub case: &'a Candidate,
    pub context: &'a Context,
    pub compilers: &'a Compilers,
}

impl Subject<'_> {
    /// Whether `op` is an entry point or a kept symbol, whose signature must stay.
    pub fn is_frozen(&self, module: &Module, op: OpId) -> bool {
        module[op].symbol().is_some_and(|name| {
            self.context.keep.iter().any(|kept| kept == name) || self.case.starts_at(name)
        })
    }
}

impl Reduction {
    fn is_only_for_wrong_results(&self) -> bool {
        matches!(self.safety, Safety::WrongResultsOnly | Safety::KeepsMeaning)
    }

    pub fn edits_command(&self) -> bool {
        matches!(self.propose, Propose::Command(_))
    }

    pub fn propose(&self, case: &Candidate, context: &Context, tools: &Tools) -> Vec<Edit> {
        let subject = Subject { case, context, compilers: &tools.compilers };
        match (&self.propose, &case.body) {
            _ if context.goal == Goal::WrongResult && self.safety == Safety::CrashesOnly => Vec::new(),
            _ if context.goal != Goal::WrongResult && self.is_only_for_wrong_results() => Vec::new(),
            (Propose::Tree(propose), Body::Tree(module)) => propose(module, &subject),
            (Propose::TreeByRunning(propose), Body::Tree(module)) => propose(module, &subject, tools),
            (Propose::Text(propose), Body::Text(text)) => {
                str::from_utf8(&text.source).map_or(Vec::new(), |text| propose(text, &subject))
            }
            (Propose::Command(propose), _)
                if context.goal != Goal::Script && case.command.stages[0].script().is_none() =>
            {
                propose(&subject)
            }
            _ => Vec::new(),
        }
    }
}

/// The name and description of every reduction.
pub fn list_reductions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let in_table = TABLE.iter().map(|reduction| (reduction.name, reduction.description));
    in_table.chain([(crate::cut_out::NAME, crate::cut_out::DESCRIPTION)])
}

pub fn command_reductions() -> Vec<String> {
    TABLE
        .iter()
        .filter(|reduction| reduction.edits_command())
        .map(|reduction| reduction.name.into())
        .collect()
}

pub fn select(only: &[String], skip: &[String]) -> Result<Vec<&'static Reduction>> {
    if let Some(unknown) =
        only.iter().chain(skip).find(|name| !list_reductions().any(|(known, _)| known == *name))
    {
        return Err(Error::UnknownReduction(unknown.clone()));
    }
    let has = |names: &[String], reduction: &Reduction| names.iter().any(|name| name == reduction.name);
    Ok(TABLE
        .iter()
        .copied()
        .filter(|reduction| (only.is_empty() || has(only, reduction)) && !has(skip, reduction))
        .collect())
}

/// What every reduction's file needs.
mod prelude {
    pub use ir::{Module, OpId};

    #[cfg(test)]
    pub use super::testing::after;
    pub use super::{Batching, Draft, Edit, Phase, Propose, Reduction, Safety, Subject};
    pub use judge::Tools;
}
