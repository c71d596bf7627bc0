//! Type constraints. Their leaves are C++, of which we read the usual phrases and guess at the rest.

use std::collections::BTreeMap;

use ir::syntax::{Shaped, is_float};

use super::record::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Answer {
    No,
    Maybe,
    Yes,
}

impl From<bool> for Answer {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Predicate {
    All(Vec<Predicate>),
    Any(Vec<Predicate>),
    Not(Box<Predicate>),
    /// Of the element type.
    Element(Box<Predicate>),
    /// `isa<A, B>`, with the classes' last two components.
    IsA(Vec<String>),
    /// A method of the type and what follows it, with no spaces: `getRank()==2`.
    Phrase(String),
}

/// The head of each dialect's type, such as `!llvm.ptr`, by the last two components of its class.
pub(super) type Classes = BTreeMap<String, String>;

pub(super) fn short_class(class: &str) -> String {
    let mut parts: Vec<_> =
        class.trim().rsplit("::").take(2).filter(|part| !matches!(*part, "mlir" | "")).collect();
    parts.reverse();
    parts.join("::")
}

impl Predicate {
    pub fn read(record: Record) -> Self {
        let mut children: Vec<_> = record.records("children").map(Self::read).collect();
        let wrapping = [record.text("replacement"), record.text("prefix"), record.text("suffix")].concat();
        match record.record("kind").map(|kind| kind.text("!name")) {
            None => Self::from_code(record.text("predExpr")),
            Some("PredCombinerOr") => Self::Any(children),
            Some("PredCombinerNot") => Self::Not(Self::All(children).into()),
            _ if wrapping.contains("getElementType") => Self::Element(Self::All(children).into()),
            _ if !wrapping.is_empty() => Self::Phrase(String::new()),
            _ if children.len() == 1 => children.remove(0),
            _ => Self::All(children),
        }
    }

    fn from_code(code: &str) -> Self {
        let code: String = code.split_whitespace().collect();
        let parts = |separator: &str| code.split(separator).map(Self::from_code).collect();
        match (code.contains("&&"), code.contains("||")) {
            (true, true) => return Self::Phrase(String::new()),
            (true, false) => return Self::All(parts("&&")),
            (false, true) => return Self::Any(parts("||")),
            (false, false) => {}
        }
        let code = code.trim_start_matches('(');
        if let Some(negated) = code.strip_prefix('!') {
            return Self::Not(Self::from_code(negated).into());
        }
        if code.contains("getElementType()") {
            return Self::Element(Self::from_code(&code.replace(".getElementType()", "")).into());
        }
        match code.split_once("isa<").and_then(|(_, rest)| rest.split_once('>')) {
            Some((classes, _)) => Self::IsA(classes.split(',').map(short_class).collect()),
            None => Self::Phrase(code.rsplit('.').next().unwrap_or_default().trim_end_matches(')').into()),
        }
    }

    pub fn holds(&self, ty: &Candidate, classes: &Classes) -> Answer {
        let of = |predicate: &Self| predicate.holds(ty, classes);
        match self {
            Self::All(all) => all.iter().map(of).min().unwrap_or(Answer::Yes),
            Self::Any(all) => all.iter().map(of).max().unwrap_or(Answer::No),
            Self::Not(inner) => [Answer::Yes, Answer::Maybe, Answer::No][of(inner) as usize],
            Self::Element(inner) => inner.holds(ty.element.as_deref().unwrap_or(ty), classes),
            Self::IsA(names) => names.iter().map(|name| ty.is_a(name, classes)).max().unwrap_or(Answer::No),
            Self::Phrase(phrase) => ty.answers(phrase).map_or(Answer::Maybe, Answer::from),
        }
    }
}

/// A type, taken apart once for the many questions that are asked of it.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub text: String,
    pub shaped: Option<Shaped>,
    pub element: Option<Box<Candidate>>,
}

impl Candidate {
    pub fn new(text: &str) -> Self {
        let shaped = Shaped::parse(text);
        let part = text.strip_prefix("complex<").and_then(|rest| rest.strip_suffix('>'));
        let element = shaped.as_ref().map(|shaped| shaped.element.as_str()).or(part);
        Self { text: text.into(), element: element.map(|element| Self::new(element).into()), shaped }
    }

    /// What stands before its parameters.
    pub fn head(&self) -> &str {
        self.text.split('<').next().unwrap_or_default()
    }

    /// The prefix and the width of an integer type.
    fn integer(&self) -> Option<(&str, u32)> {
        ["i", "si", "ui"]
            .into_iter()
            .find_map(|sign| Some((sign, self.text.strip_prefix(sign)?.parse().ok()?)))
    }

    fn is_ranked(&self) -> bool {
        self.shaped.as_ref().is_some_and(|shaped| shaped.dimensions != ["*"])
    }

    fn is_a(&self, class: &str, classes: &Classes) -> Answer {
        let head = self.head();
        let name = class.rsplit("::").next().unwrap_or(class);
        if let Some(known) = classes.get(class).or_else(|| classes.get(name)) {
            return (head == known).into();
        }
        Answer::from(match class {
            "IntegerType" => self.integer().is_some(),
            "IndexType" => head == "index",
            "FloatType" => is_float(head),
            "ComplexType" => head == "complex",
            "NoneType" => head == "none",
            "TupleType" => head == "tuple",
            "FunctionType" => head.starts_with('('),
            "VectorType" => head == "vector",
            "TensorType" | "TensorLikeType" | "bufferization::TensorLikeType" => head == "tensor",
            "BaseMemRefType" | "BufferLikeType" | "bufferization::BufferLikeType" => head == "memref",
            "RankedTensorType" => head == "tensor" && self.is_ranked(),
            "MemRefType" => head == "memref" && self.is_ranked(),
            "UnrankedTensorType" => head == "tensor" && !self.is_ranked(),
            "UnrankedMemRefType" => head == "memref" && !self.is_ranked(),
            "ShapedType" => self.shaped.is_some(),
            _ if name.contains("Float") && !class.contains("::") => {
                head.replacen("bf", "BFloat", 1).replacen('f', "Float", 1) + "Type" == name
            }
            // A class with no description, or an interface: some type of its namespace may be one.
            _ => {
                let dialect = head.strip_prefix('!').and_then(|head| head.split('.').next());
                let is_related = |dialect: &str| {
                    class.split_once("::").is_none_or(|(space, _)| space.eq_ignore_ascii_case(dialect))
                };
                return if dialect.is_some_and(is_related) { Answer::Maybe } else { Answer::No };
            }
        })
    }

    fn answers(&self, phrase: &str) -> Option<bool> {
        let (method, rest) = phrase.split_once('(').unwrap_or((phrase, ""));
        let is_integer = |signs: &[&str]| {
            self.integer().is_some_and(|(sign, bits)| {
                signs.contains(&sign) && (rest.is_empty() || rest.parse() == Ok(bits))
            })
        };
        let sizes = self.shaped.as_ref().map_or(&[][..], |shaped| &shaped.dimensions);
        let size = |size: &String| size.trim_matches(['[', ']']).parse::<u64>().ok();
        let compare = |actual: Option<u64>| {
            let comparison = rest.strip_prefix(')')?;
            let (operator, number) = comparison.split_at(comparison.find(|c: char| c.is_ascii_digit())?);
            let order = actual.map(|actual| number.parse().map(|number: u64| actual.cmp(&number)));
            let Some(order) = order else { return Some(false) };
            Some(operator.contains(["<", "=", ">"][(order.ok()? as i8 + 1) as usize]) != (operator == "!="))
        };
        Some(match method {
            "true" => true,
            "isInteger" => is_integer(&["i", "si", "ui"]),
            "isSignlessInteger" => is_integer(&["i"]),
            "isSignedInteger" => is_integer(&["si"]),
            "isUnsignedInteger" => is_integer(&["ui"]),
            "isIndex" => self.text == "index",
            "isSignlessIntOrIndex" => is_integer(&["i"]) || self.text == "index",
            "isSignlessIntOrFloat" => is_integer(&["i"]) || is_float(&self.text),
            "isF16" | "isF32" | "isF64" | "isF80" | "isF128" | "isBF16" | "isTF32" => {
                self.text.eq_ignore_ascii_case(&method[2..])
            }
            "hasRank" => self.is_ranked(),
            "hasStaticShape" => self.shaped.as_ref().is_some_and(Shaped::is_static),
            "isScalable" => sizes.iter().any(|size| size.starts_with('[')),
            "allDimsScalable" => sizes.iter().all(|size| size.starts_with('[')),
            "getRank" => compare(self.is_ranked().then_some(sizes.len() as u64))?,
            "getNumElements" => {
                compare(sizes.iter().try_fold(1u64, |count, text| count.checked_mul(size(text)?)))?
            }
            "getShape" => {
                let wanted = rest.split_once('{')?.1.split('}').next()?.split(',');
                wanted.map(|text| text.parse().ok()).eq(sizes.iter().map(size))
            }
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_phrases_are_read_and_others_are_left_open() {
        let classes = Classes::from([("LLVM::LLVMPointerType".into(), "!llvm.ptr".into())]);
        for (code, ty, answer) in [
            ("$_self.isSignlessInteger(32)", "i32", Answer::Yes),
            ("$_self.isSignlessInteger(32)", "si32", Answer::No),
            (
                "::llvm::isa<::mlir::VectorType>($_self) && ::llvm::cast<VectorType>($_self).getRank() > 1",
                "vector<4xf32>",
                Answer::No,
            ),
            (
                "::llvm::cast<::mlir::ShapedType>($_self).getNumElements()\n == 8",
                "vector<2x[4]xi8>",
                Answer::Yes,
            ),
            ("!::llvm::isa<::mlir::LLVM::LLVMPointerType>($_self)", "!llvm.ptr<3>", Answer::No),
            ("isCompatibleOuterType($_self)", "f32", Answer::Maybe),
        ] {
            assert_eq!(Predicate::from_code(code).holds(&Candidate::new(ty), &classes), answer, "{code}");
        }
    }
}
