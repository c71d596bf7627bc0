//! The edits that know which statements the reduced IR comes from, and what type each variable has.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use tree_sitter::Node;

use super::Edit;
use crate::Language;
use crate::syntax::names::{assignment_in, is_definition};
use crate::syntax::{Syntax, ancestors};

/// What a host's front end has seen of a program's values.
#[derive(Default, Deserialize)]
pub struct Values {
    /// A statement that keeps the value in place of its `{}` alive.
    observer: String,
    stand_ins: Vec<StandIn>,
}

#[derive(Deserialize)]
struct StandIn {
    line: usize,
    name: String,
    expression: String,
}

/// Statements are known by their first line, which stays as it is until expressions are edited.
pub struct Focus {
    /// The one at fault comes first.
    lines: Vec<String>,
    spares_fault: bool,
    observer: String,
    /// For a statement and each variable that it assigns, expressions of the same type.
    stand_ins: HashMap<String, BTreeMap<String, Vec<String>>>,
}

impl Focus {
    /// `rows` count from 0.
    pub fn new(syntax: &Syntax, rows: &[usize], values: Values) -> Self {
        let statements = syntax.statements();
        let on_row = |row: usize| {
            let is_on_row = |it: &&Node| {
                (it.start_position().row..=it.start_position().row + syntax.of(**it).matches('\n').count())
                    .contains(&row)
            };
            statements.iter().rfind(is_on_row).map(|&statement| first_line(syntax, statement).to_owned())
        };
        let mut stand_ins = HashMap::<_, BTreeMap<_, Vec<_>>>::new();
        for StandIn { line, name, expression } in values.stand_ins {
            if let Some(statement) = on_row(line.saturating_sub(1)) {
                stand_ins.entry(statement).or_default().entry(name).or_default().push(expression);
            }
        }
        let lines = rows.iter().filter_map(|&row| on_row(row)).collect();
        Self { lines, spares_fault: true, observer: values.observer, stand_ins }
    }

    pub fn stop_sparing(&mut self) {
        self.spares_fault = false;
    }

    /// Whether `candidate` has the statement at fault, as far as it should.
    pub fn is_spared_in(&self, candidate: &Syntax, best: &Syntax) -> bool {
        let fault = self.lines.first().filter(|fault| self.spares_fault && best.text.contains(*fault));
        fault.is_none_or(|fault| candidate.text.contains(fault))
    }

    fn is_in(&self, syntax: &Syntax, statement: Node) -> bool {
        self.lines.iter().any(|line| syntax.of(statement).contains(line))
    }
}

fn first_line<'a>(syntax: &'a Syntax, statement: Node) -> &'a str {
    syntax.of(statement).lines().next().unwrap_or_default().trim()
}

/// Deletes at once all that the reduced IR has nothing of, but for what the rest may need.
pub fn without_other_effects(syntax: &Syntax, focus: &Focus) -> Vec<Edit> {
    let is_effect = |statement: Node| match syntax.language {
        Language::Python => {
            let is_in_kernel = ancestors(statement)
                .any(|outer| outer.kind() == "function_definition" && focus.is_in(syntax, outer));
            is_in_kernel && statement.kind() == "expression_statement" && assignment_in(statement).is_none()
        }
        Language::Fortran => {
            let declares = [
                "declaration",
                "definition",
                "use_",
                "implicit",
                "parameter",
                "interface",
                "module",
                "preproc",
            ];
            !declares.iter().any(|word| statement.kind().contains(word))
                && !ancestors(statement)
                    .any(|outer| ["derived_type_definition", "interface"].contains(&outer.kind()))
        }
    };
    let mut others = syntax.statements();
    others.retain(|&statement| is_effect(statement) && !focus.is_in(syntax, statement));
    if focus.lines.is_empty() || others.is_empty() { Vec::new() } else { vec![syntax.deleting(&others)] }
}

/// Ends the function after the statement at fault, and keeps what that assigns alive.
pub fn ending_at_the_fault(syntax: &Syntax, focus: &Focus) -> Vec<Edit> {
    let names = syntax.names();
    let is_at_fault =
        |statement: Node| focus.lines.first().is_some_and(|line| line == first_line(syntax, statement));
    let statements = syntax.statements();
    let Some(&fault) = statements.iter().find(|&&statement| is_at_fault(statement)) else {
        return Vec::new();
    };
    let Some(function) = ancestors(fault).find(|&outer| is_definition(outer)) else { return Vec::new() };
    let is_later = |other: &Node| (fault.end_byte()..function.end_byte()).contains(&other.start_byte());
    let later: Vec<_> = statements.iter().copied().filter(is_later).collect();
    let end = syntax.lines_of(fault).end;
    let observing = |name: &str| {
        (end..end, format!("{}{}\n", syntax.indentation(fault), focus.observer.replace("{}", name)))
    };
    let assigned =
        names.all.iter().filter(|it| it.binds && it.statement == fault && !focus.observer.is_empty());
    let observers = assigned.map(|mention| observing(mention.name));
    observers.map(|observer| [vec![observer], syntax.deleting(&later)].concat()).collect()
}

/// Replaces a statement by fresh values of the same types, so that all it was computed from can go. The last first.
pub fn stand_ins(syntax: &Syntax, focus: &Focus) -> Vec<Edit> {
    let mut edits = Vec::new();
    let names = syntax.names();
    for statement in syntax.statements().into_iter().rev() {
        // A store needs pointers and masks, and only has to keep one value alive.
        if statement.kind() == "expression_statement"
            && assignment_in(statement).is_none()
            && !focus.observer.is_empty()
        {
            let is_assigned =
                |name| names.called(name).any(|it| it.binds && assignment_in(it.statement).is_some());
            let read = names
                .all
                .iter()
                .filter(|it| it.statement == statement && it.function.is_some() && is_assigned(it.name));
            edits.extend(
                read.rev().map(|it| vec![(statement.byte_range(), focus.observer.replace("{}", it.name))]),
            );
        }
        let Some(variables) = focus.stand_ins.get(first_line(syntax, statement)) else { continue };
        for variant in 0..variables.values().map(Vec::len).max().unwrap_or(0).min(2) {
            let line = |(name, expressions): (&String, &Vec<String>)| {
                format!(
                    "{}{name} = {}\n",
                    syntax.indentation(statement),
                    expressions[variant.min(expressions.len() - 1)]
                )
            };
            edits.push(vec![(syntax.lines_of(statement), variables.iter().map(line).collect())]);
        }
    }
    edits
}
