//! A generated program, and which ingredient wrote each of its lines.

use std::fmt::Write;

use ir::syntax::{Shaped, group_end, tokens};

/// Something whose weight the verifier's answers change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Ingredient {
    Recipe(usize),
    /// An operation of the profile, from TableGen.
    Described(usize),
    Mutation(usize),
    /// A line of `surroundings.txt`.
    Surroundings(usize),
}

/// The text of one module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// What to give the tool.
    pub text: String,
    origins: Origins,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Origins {
    ByLine(Vec<Option<Ingredient>>),
    Anywhere(Vec<Ingredient>),
}

impl Program {
    pub(crate) fn made_of(text: String, ingredients: Vec<Ingredient>) -> Self {
        Self { text, origins: Origins::Anywhere(ingredients) }
    }

    /// The same in a module of its own, so that it can stand beside others.
    pub fn nested(self, number: usize) -> Self {
        Self::made_of(format!("module @m{number} {{\n{}}}\n", self.text), self.ingredients())
    }

    /// The same with the type that the verifier's `message` asks for, in place of that of the result on `line`,
    /// which counts from 0. That carries an edit of a stride or a size along, whatever the dialect.
    pub fn with_inferred_type(&self, line: usize, message: &str) -> Option<Self> {
        let (operation, old) = self.text.lines().nth(line)?.rsplit_once(") -> ")?;
        let container = Shaped::parse(old)?.container;
        let starts = tokens(&message.replace('\'', " "))
            .filter(|it| it.text == container)
            .map(|it| it.start)
            .collect::<Vec<_>>();
        let mut named =
            starts.into_iter().filter_map(|at| Some(&message[at..group_end(message, at + container.len())?]));
        let new = named.find(|&ty| ty != old && ty.ends_with('>') && !operation.contains(ty))?;
        Some(Self { text: self.text.replace(old, new), ..self.clone() })
    }

    pub(crate) fn ingredients(&self) -> Vec<Ingredient> {
        let mut all = match &self.origins {
            Origins::ByLine(lines) => lines.iter().flatten().copied().collect(),
            Origins::Anywhere(all) => all.clone(),
        };
        all.sort();
        all.dedup();
        all
    }

    /// The ingredient of the line that `diagnostic` points at, or failing that all of them.
    pub(crate) fn suspects(&self, diagnostic: &str) -> Vec<Ingredient> {
        let culprit = || {
            let Origins::ByLine(lines) = &self.origins else { return None };
            let line: usize = diagnostic.split_once(": error")?.0.rsplit(':').nth(1)?.parse().ok()?;
            *lines.get(line.checked_sub(1)?)?
        };
        culprit().map_or_else(|| self.ingredients(), |culprit| vec![culprit])
    }
}

/// Lines that each start with a mark for their ingredient, so that regions can nest as plain text.
#[derive(Default)]
pub(crate) struct Listing(String);

const MARK_END: char = '\u{1}';

impl Listing {
    pub fn push(&mut self, ingredient: Option<Ingredient>, text: &str) {
        let _ = match ingredient {
            Some(Ingredient::Recipe(index)) => write!(self.0, "r{index}"),
            Some(Ingredient::Described(index)) => write!(self.0, "d{index}"),
            _ => Ok(()),
        };
        let _ = writeln!(self.0, "{MARK_END}{}", text.trim_end());
    }

    pub fn into_region(self) -> String {
        format!("{{\n{}}}", self.0)
    }

    /// Removes the marks and indents.
    pub fn into_program(self) -> Program {
        let (mut text, mut origins, mut depth) = (String::new(), Vec::new(), 0usize);
        for line in self.0.lines() {
            let (mark, line) = line.split_once(MARK_END).unwrap_or(("", line));
            origins.push(match mark.split_at_checked(1) {
                Some(("r", index)) => index.parse().ok().map(Ingredient::Recipe),
                Some((_, index)) => index.parse().ok().map(Ingredient::Described),
                None => None,
            });
            depth = depth.saturating_sub(line.starts_with('}').into());
            let indent = 2 * depth.saturating_sub(line.starts_with('^').into());
            let _ = writeln!(text, "{:indent$}{line}", "");
            depth += usize::from(line.ends_with('{'));
        }
        Program { text, origins: Origins::ByLine(origins) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_gets_the_type_that_the_verifier_names() {
        let text = |ty: &str| {
            format!("%0 = \"a.join\"(%a) : (tensor<3xf32>) -> {ty}\n\"a.use\"(%0) : ({ty}) -> ()\n")
        };
        let program = Program::made_of(text("tensor<8xf32>"), Vec::new());
        let mended = |message| program.with_inferred_type(0, message).map(|it| it.text);
        let message = "'a.join' op 'tensor<3xf32>' doesn't give 'tensor<8xf32>' but 'tensor<6xf32>'";
        assert_eq!(mended(message), Some(text("tensor<6xf32>")));
        assert_eq!(mended("'a.join' op takes no tensor like this"), None);
    }
}
