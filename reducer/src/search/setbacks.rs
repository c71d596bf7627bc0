//! Edits that have failed, so that they are not tried again after every success elsewhere. An edit is known by
//! what it does to which operations, and an operation by its name and its neighbours' names: once those change,
//! the edit gets another try.

use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

use ir::{Module, OpId, Uses, ValueId};
use judge::{Answer, Candidate};
use regex::Regex;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::reductions::Phase;

/// In a larger module, edits seldom come round again before their neighbours change.
const MAX_OPERATIONS: usize = 400;
/// These only take operations away, so what one of them cannot take, none can.
const DELETING: [&str; 6] = [
    "delete-symbols",
    "delete-sinks",
    "delete-operations",
    "delete-slices",
    "empty-regions",
    "keep-named-slice",
];

/// Where this many other reductions have lost the failure with some operations, whatever they put in their place,
/// the failure is in those.
const WITNESSES: usize = 2;
/// These replace operations that were needed only as users, so the failure can outlive those.
const KEEPING_ALIVE: [&str; 2] = ["return-instead", "return-earlier-values"];

fn family(reduction: &str) -> &str {
    if DELETING.contains(&reduction) { DELETING[0] } else { reduction }
}

/// What an edit does to a module.
#[derive(Clone, Default, PartialEq)]
pub struct Footprint {
    removed: FxHashSet<u64>,
    /// Each operation that is new or changed, with what it has become.
    changed: FxHashSet<u64>,
}

struct Setback {
    reduction: &'static str,
    footprint: Footprint,
    /// Whether the module was not even valid, as it may be with more edits.
    is_rejection: bool,
}

#[derive(Default)]
pub struct Setbacks {
    /// Of the commands and the judge's rules that they were met under.
    circumstances: u64,
    list: Vec<Setback>,
    /// Those of the best's operations. Empty if it is text or large.
    identities: FxHashMap<OpId, u64>,
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Setbacks {
    /// Gets ready for edits of `best`, under rules that have changed so many times.
    pub fn turn_to(&mut self, best: &Candidate, revision: usize) {
        let circumstances = hash((&best.command, &best.reference, revision));
        if std::mem::replace(&mut self.circumstances, circumstances) != circumstances {
            self.list.clear();
        }
        let small = best.module().filter(|module| module.op_count() <= MAX_OPERATIONS);
        self.identities = small.map(identities).unwrap_or_default();
    }

    /// `None` where it cannot be told. `edited` has to come of `best` by edits in place.
    pub fn footprint(&self, best: &Candidate, edited: &Candidate, phase: Phase) -> Option<Footprint> {
        let (before, after) = best.module().zip(edited.module()).filter(|_| !self.identities.is_empty())?;
        let mut footprint = Footprint::default();
        footprint
            .removed
            .extend(self.identities.iter().filter(|(op, _)| !after.contains(**op)).map(|(_, it)| it));
        for op in after.ops() {
            let (identity, contents) = (self.identities.get(&op), self.contents(after, op, phase));
            if identity.is_none() || contents != self.contents(before, op, phase) {
                footprint.changed.insert(hash((identity, contents)));
            }
        }
        let is_whole = best.commands().eq(edited.commands())
            && (after.aliases.iter().all(|alias| before.aliases.contains(alias))
                && before.resources == after.resources);
        Some(footprint).filter(|it| is_whole && *it != Footprint::default())
    }

    /// Only polishing is about sizes and element types, and no edit stands or falls with the names of symbols.
    fn contents(&self, module: &Module, op: OpId, phase: Phase) -> u64 {
        static SIZES: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[\d?]+x|(?:[su]?i|b?f)\d+|index").expect("it is valid"));
        let spelled = |text: &ir::Text| match phase {
            Phase::Polishing => hash(module.resolve_alias(text)),
            _ => hash(SIZES.replace_all(module.resolve_alias(text), "")),
        };
        let own = &module[op];
        let types = |values: &[ValueId]| {
            hash(values.iter().map(|&value| spelled(&module[value].ty)).collect::<Vec<_>>())
        };
        let source = |&value: &ValueId| match module[value].definition {
            ir::Definition::Result(producer) => hash(self.identities.get(&producer)),
            ir::Definition::Argument(block) => {
                hash(module[block].arguments.iter().position(|&it| it == value))
            }
        };
        let is_name = |it: &ir::Attribute| it.name == "sym_name" || it.value.starts_with('@');
        let attributes = own.properties.iter().chain(&own.attributes);
        let attributes: Vec<_> =
            attributes.map(|it| (&it.name, (!is_name(it)).then(|| spelled(&it.value)))).collect();
        let operands: Vec<_> = own.operands.iter().map(source).collect();
        let blocks: Vec<_> = own.blocks().map(|block| types(&module[block].arguments)).collect();
        hash((
            &own.name,
            attributes,
            operands,
            types(&own.operands),
            types(&own.results),
            blocks,
            &own.successors,
            &own.location,
        ))
    }

    /// Whether an edit has failed that did no more than this one.
    pub fn foretell_failure(&self, reduction: &str, footprint: &Footprint) -> bool {
        let removes_as_much = |known: &&Setback| known.footprint.removed.is_subset(&footprint.removed);
        let mut witnesses = FxHashSet::default();
        for known in self.list.iter().filter(removes_as_much) {
            let is_same = family(known.reduction) == family(reduction);
            let has_lost_it = !known.is_rejection && !known.footprint.removed.is_empty();
            let is_repeat = match known.is_rejection {
                true => is_same && known.footprint == *footprint,
                false if has_lost_it && DELETING.contains(&reduction) => is_same,
                false => is_same && known.footprint.changed.is_subset(&footprint.changed),
            };
            if is_repeat {
                return true;
            }
            witnesses.extend((has_lost_it && !is_same).then(|| family(known.reduction)));
        }
        witnesses.len() >= WITNESSES && !KEEPING_ALIVE.contains(&reduction)
    }

    pub fn note(&mut self, reduction: &'static str, footprint: Footprint, answer: &Answer) {
        let is_rejection = *answer != Answer::Absent;
        self.list.push(Setback { reduction, footprint, is_rejection });
    }
}

fn identities(module: &Module) -> FxHashMap<OpId, u64> {
    let (ops, uses) = (module.ops(), Uses::new(module));
    let name = |op: OpId| &module[op].name;
    let surroundings = |&op: &OpId| {
        let producers: Vec<_> =
            module[op].operands.iter().map(|&value| module.producer(value).map(name)).collect();
        let users: Vec<_> =
            module[op].results.iter().flat_map(|&result| uses.of(result)).map(|it| name(it.op)).collect();
        hash((name(op), module.parent(op).map(name), producers, users))
    };
    // Operations that are alike in all that are told apart by their order, for as long as none of them goes and
    // their operands keep their users. One that has come to do what another does can go.
    let mut alike: FxHashMap<u64, Vec<OpId>> = FxHashMap::default();
    ops.iter().for_each(|op| alike.entry(surroundings(op)).or_default().push(*op));
    let sharing =
        |op: OpId| module[op].operands.iter().map(|&value| uses.of(value).len()).collect::<Vec<_>>();
    let numbered = alike.iter().flat_map(|(key, ops)| {
        let identity = move |at, op| hash((key, at, ops.len(), (ops.len() > 1).then(|| sharing(op))));
        ops.iter().enumerate().map(move |(at, &op)| (op, identity(at, op)))
    });
    numbered.collect()
}
