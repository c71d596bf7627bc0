//! A view of the records that `llvm-tblgen --dump-json` prints.

use serde_json::{Map, Value};

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    all: &'a Map<String, Value>,
    fields: &'a Value,
}

impl<'a> Record<'a> {
    /// The records of `class`, by name.
    pub fn all_of(all: &'a Map<String, Value>, class: &str) -> impl Iterator<Item = Self> + use<'a> {
        let names = all.get("!instanceof").and_then(|classes| classes[class].as_array());
        names
            .into_iter()
            .flatten()
            .filter_map(move |name| Some(Self { all, fields: all.get(name.as_str()?)? }))
    }

    fn follow(self, reference: &Value) -> Option<Self> {
        Some(Self { fields: self.all.get(reference["def"].as_str()?)?, ..self })
    }

    pub fn is(self, class: &str) -> bool {
        self.fields["!superclasses"]
            .as_array()
            .is_some_and(|classes| classes.iter().any(|name| name == class))
    }

    /// A string field, which is empty if it is unset.
    pub fn text(self, field: &str) -> &'a str {
        self.fields[field].as_str().unwrap_or_default()
    }

    pub fn number(self, field: &str) -> Option<i64> {
        self.fields[field].as_i64()
    }

    pub fn record(self, field: &str) -> Option<Self> {
        self.follow(&self.fields[field])
    }

    fn items(self, field: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.fields[field].as_array().into_iter().flatten()
    }

    pub fn records(self, field: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.items(field).filter_map(move |item| self.follow(item))
    }

    pub fn texts(self, field: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.items(field).filter_map(Value::as_str)
    }

    /// The named arguments of a dag such as `(ins I32:$a, "int":$b)`: a record or else a string.
    pub fn arguments(self, field: &str) -> impl Iterator<Item = (&'a str, Result<Self, &'a str>)> + use<'a> {
        self.fields[field]["args"].as_array().into_iter().flatten().map(move |pair| {
            let record = self.follow(&pair[0]).map(|record| record.record("constraint").unwrap_or(record));
            (pair[1].as_str().unwrap_or_default(), record.ok_or(pair[0].as_str().unwrap_or_default()))
        })
    }
}
