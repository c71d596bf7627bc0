//! What the descriptions say of each operation.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::attribute::AttributeSpec;
use super::predicate::{Classes, Predicate, short_class};
use super::record::Record;
use super::spelling;
use crate::Error;

/// Traits of operations that cannot stand in the middle of just any function, or whose region
/// cannot hold just anything.
const UNPLACEABLE: [&str; 6] =
    ["Terminator", "HasParent", "ParentOneOf", "Symbol", "SymbolTable", "LinalgStructuredInterface"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arity {
    One,
    Optional,
    Variadic,
}

/// An operand or a result.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub name: String,
    pub arity: Arity,
    pub predicate: Predicate,
}

#[derive(Clone, Debug)]
pub(super) struct Description {
    pub name: String,
    pub operands: Vec<Slot>,
    pub results: Vec<Slot>,
    pub attributes: Vec<AttributeSpec>,
    pub regions: usize,
    /// The names of its traits and of their classes.
    pub traits: BTreeSet<String>,
    /// Names of slots that must have one type.
    pub matching: Vec<Vec<String>>,
    /// The types and attributes in its documentation.
    pub examples: Vec<String>,
}

impl Description {
    pub fn dialect(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }
}

/// Operations, types and attributes as TableGen files describe them.
#[derive(Clone, Debug, Default)]
pub struct Descriptions {
    pub(super) operations: BTreeMap<String, Description>,
    /// Operations that can end a block with no operands.
    pub(super) terminators: BTreeSet<String>,
    pub(super) classes: Classes,
    /// Instances of dialects' types and attributes.
    pub(crate) spellings: BTreeSet<String>,
    /// The code in their documentation.
    pub(crate) examples: BTreeSet<String>,
}

impl Descriptions {
    /// Adds what `llvm-tblgen --dump-json` printed for one file, and says how many operations it defines.
    pub fn add_json(&mut self, json: &str) -> Result<usize, Error> {
        let all: Map<String, Value> =
            serde_json::from_str(json).map_err(|error| Error::Descriptions(error.to_string()))?;
        if !all.contains_key("!instanceof") {
            return Err(Error::Descriptions("it has no `!instanceof`".into()));
        }
        for definition in Record::all_of(&all, "TypeDef") {
            let Some(name) = spelling::name(definition).filter(|name| !name.starts_with("builtin.")) else {
                continue;
            };
            self.classes.insert(short_class(definition.text("cppType")), format!("!{name}"));
            self.spellings.extend(spelling::instances('!', definition));
        }
        let enumerations = Record::all_of(&all, "AttrDef").filter(|it| it.record("enum").is_some());
        self.spellings.extend(enumerations.flat_map(|definition| spelling::instances('#', definition)));
        for record in ["AttrOrTypeDef", "Op"].into_iter().flat_map(|class| Record::all_of(&all, class)) {
            self.examples.extend(super::examples::code_in(record.text("description")));
            let examples = spelling::examples(record.text("description"));
            self.spellings.extend(examples.filter(|text| text.starts_with(['!', '#'])).map(String::from));
        }
        let operations: Vec<_> = Record::all_of(&all, "Op").filter_map(describe).collect();
        let count = operations.len();
        for operation in operations {
            if operation.traits.contains("Terminator")
                && operation.operands.iter().all(|slot| slot.arity != Arity::One)
            {
                self.terminators.insert(operation.name);
            } else if !UNPLACEABLE.iter().any(|&name| operation.traits.contains(name)) {
                self.operations.insert(operation.name.clone(), operation);
            }
        }
        Ok(count)
    }

    /// The dialects that have described operations.
    pub fn dialects(&self) -> BTreeSet<String> {
        self.operations.values().map(|operation| operation.dialect().into()).collect()
    }

    /// Forgets the operations of every dialect that `keeps` does not want.
    pub fn retain_dialects(&mut self, keeps: impl Fn(&str) -> bool) {
        self.operations.retain(|_, operation| keeps(operation.dialect()));
    }
}

fn describe(op: Record) -> Option<Description> {
    let name = format!("{}.{}", op.record("opDialect")?.text("name"), op.text("opName"));
    if op.arguments("successors").next().is_some() {
        return None;
    }
    let mut traits: Vec<_> = op.records("traits").collect();
    let mut next = 0;
    while let Some(&outer) = traits.get(next) {
        traits.extend(outer.records("traits"));
        next += 1;
    }
    let names = traits.iter().flat_map(|each| each.texts("!superclasses").chain([each.text("!name")]));
    let matching = traits.iter().filter(|each| each.is("AllTypesMatch"));
    let constraints =
        |field: &str| op.arguments(field).filter_map(|(name, record)| Some((name, record.ok()?)));
    let slots = |field: &str| {
        constraints(field).filter(|(_, record)| record.is("TypeConstraint")).map(slot).collect()
    };
    let attributes = constraints("arguments").filter(|(_, record)| record.is("Attr"));
    Some(Description {
        name,
        operands: slots("arguments"),
        results: slots("results"),
        attributes: attributes.map(|(name, record)| AttributeSpec::read(name, record)).collect(),
        regions: constraints("regions").filter(|(_, region)| !region.is("VariadicRegion")).count(),
        traits: names.map(String::from).collect(),
        matching: matching.map(|each| each.texts("values").map(String::from).collect()).collect(),
        examples: spelling::examples(op.text("description")).map(String::from).collect(),
    })
}

fn slot((name, constraint): (&str, Record)) -> Slot {
    let arity = match (constraint.is("Variadic"), constraint.is("Optional")) {
        (true, _) => Arity::Variadic,
        (_, true) => Arity::Optional,
        _ => Arity::One,
    };
    let predicate = constraint.record("predicate").map_or(Predicate::All(Vec::new()), Predicate::read);
    Slot { name: name.into(), arity, predicate }
}
