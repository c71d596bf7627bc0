//! When two failures are the same bug. The reducer asks whether a failure is still the one it began
//! with; this asks whether a maintainer would close one as a duplicate of the other.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use harness::{Frame, Kind, Signature, Strictness};
use regex::Regex;
use serde::{Deserialize, Serialize};

/// How a bug shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symptom {
    /// The failure. Wrong results in one pass are told apart by the operations that its message names.
    pub signature: Signature,
    /// The name of the pass that fails, without dashes in front or options.
    pub pass: Option<String>,
}

/// Code that dies on what its caller hands it, and so says little about whose bug it is.
static HELPER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:\S+ )?(?:std::|llvm::(?:AP|Small|Dense|String|cast|dyn_cast|isa|detail|function_ref|ilist|hash)|mlir::(?:detail::)?(?:\w*(?:Type|Attr|AttrInterface|TypeInterface|Attribute|Range|Builder|Storage\w*)|Value\w*|Op(?:Result|Operand)\w*|Operation\w*|Block|Region|Affine\w*(?:Expr|Map)|RewriterBase|MLIRContext)::)",
    )
});
/// Code that runs every pass and pattern.
static DRIVER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:\S+ )?mlir::(?:detail::)?(?:PatternApplicator|OpToOpPassAdaptor|PassManager|OperationConverter|apply\w*(?:Greedily|Conversion)|walk|MlirOptMain|splitAndProcess|ConversionPattern::)",
    )
});

pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

fn is_in(frame: &Frame, code: &Regex) -> bool {
    frame.function.as_ref().is_some_and(|function| code.is_match(function))
}

impl Symptom {
    /// A failure, in a pass if one is to blame.
    pub fn new(signature: Signature, pass: Option<&str>) -> Self {
        Self { signature, pass: pass.map(String::from) }
    }

    /// Whether the two come from one bug, whichever pass reached it and whichever build ran.
    pub fn is_same_bug(&self, other: &Self) -> bool {
        let (a, b) = (&self.signature, &other.signature);
        let same_pass =
            self.pass == other.pass && (self.pass.is_some() || family(&a.tool) == family(&b.tool));
        let runs_away = |kind| matches!(kind, Kind::Hang | Kind::OutOfMemory | Kind::OutputFlood);
        if runs_away(a.kind) || runs_away(b.kind) {
            // Which limit an endless loop meets first depends on the machine.
            return same_pass && runs_away(a.kind) && runs_away(b.kind);
        }
        if a.kind != b.kind {
            return false;
        }
        if a.kind == Kind::HeapCorruption {
            // The allocator notices long after the damage, anywhere.
            return same_pass;
        }
        if a.kind == Kind::WrongResult {
            let [a, b] = [a, b].map(named_operations);
            return same_pass && a.is_empty() == b.is_empty() && (a.is_subset(&b) || b.is_subset(&a));
        }
        if a.kind == Kind::InvalidIr && !same_pass {
            return rare_complaint(a).is_some_and(|complaint| rare_complaint(b) == Some(complaint));
        }
        let same_words =
            if same_pass { gist(a) == gist(b) } else { a.masked_message() == b.masked_message() };
        if !same_words {
            false
        } else if !a.cycle.is_empty() || !b.cycle.is_empty() {
            let renamed = Signature { tool: a.tool.clone(), ..b.clone() };
            let both_overflow = !a.cycle.is_empty() && !b.cycle.is_empty();
            both_overflow && (a.matches(&renamed, Strictness::Frames) || (same_pass && a.tool != b.tool))
        } else if a.frames.is_empty() || b.frames.is_empty() {
            same_pass
        } else if same_pass {
            self.has_culprit_of(other) || self.has_names_of(other)
        } else {
            self.has_stack_of(other)
        }
    }

    /// Whether a later run of the same case shows the same bug. With the input unchanged that is
    /// the likely reason for a like failure, so only names that differ count against it.
    pub(crate) fn recurs_as(&self, signature: &Signature) -> bool {
        let later = Self { signature: signature.clone(), pass: self.pass.clone() };
        let [old, new] = [self, &later].map(|symptom| symptom.telling_functions().collect::<Vec<_>>());
        let names_agree = old.is_empty() || new.is_empty() || old.iter().any(|name| new.contains(name));
        let kinds = [self.signature.kind, signature.kind];
        // A build with assertions stops just before the fault that one without runs into.
        let is_one_silent = kinds.iter().all(|kind| kind.is_crash())
            && kinds.iter().any(|kind| matches!(kind, Kind::Signal | Kind::HeapCorruption));
        let mut gists = [&self.signature, signature].map(gist);
        gists.sort_by_key(String::len);
        // A later version may have more to say in the same complaint.
        let is_extended =
            kinds[0] == Kind::InvalidIr && !gists[0].is_empty() && gists[1].starts_with(&gists[0]);
        let is_alike = kinds[0] == kinds[1] && (gists[0] == gists[1] || is_extended);
        self.is_same_bug(&later)
            || kinds == [Kind::WrongResult; 2]
            || (names_agree && (is_alike || is_one_silent))
    }

    /// The named functions of the trace that belong to the bug, innermost first.
    pub(crate) fn telling_functions(&self) -> impl Iterator<Item = &str> {
        let own = self.signature.frames.iter().take_while(|frame| !is_in(frame, &DRIVER));
        own.filter(|frame| !is_in(frame, &HELPER)).filter_map(|frame| frame.function.as_deref())
    }

    /// The telling functions, or failing those the one that died.
    pub(crate) fn landmarks(&self) -> impl Iterator<Item = &str> {
        let top = self.signature.frames.first().and_then(|frame| frame.function.as_deref());
        self.telling_functions().chain(top.filter(|_| self.telling_functions().next().is_none()))
    }

    /// The depth of the first frame that is no helper.
    fn culprit(&self) -> usize {
        self.signature.frames.iter().position(|frame| !is_in(frame, &HELPER)).unwrap_or(0)
    }

    /// In one pass, one faulty function is one bug, whichever helper it took down.
    fn has_culprit_of(&self, other: &Self) -> bool {
        self.signature.frames[self.culprit()].is_same_place(&other.signature.frames[other.culprit()])
    }

    /// Addresses mean nothing in another build, which leaves the names.
    fn has_names_of(&self, other: &Self) -> bool {
        let (a, b) = (&self.signature, &other.signature);
        let is_other_build = a.tool != b.tool || a.frames[0].module != b.frames[0].module;
        is_other_build && self.landmarks().next().is_some_and(|name| other.landmarks().next() == Some(name))
    }

    /// Two passes share a bug if they die in the same code, called from the same place. A death in
    /// the driver or the verifier is only the aftermath of what each pass did to the IR.
    fn has_stack_of(&self, other: &Self) -> bool {
        let (a, b) = (&self.signature.frames, &other.signature.frames);
        // Where the stack is damaged the trace ends early, on an address in no module.
        let top = |frames: &[Frame]| {
            let is_real = |frame: &&Frame| !frame.module.is_empty() || frame.function.is_some();
            frames.iter().take(self.culprit() + 2).take_while(is_real).count()
        };
        let depth = top(a);
        let is_verifying = |frame: &Frame| frame.function.as_deref() == Some("mlir::verify");
        !is_in(&a[self.culprit()], &DRIVER)
            && !a.iter().chain(b).any(is_verifying)
            && depth > self.culprit()
            && depth == top(b)
            && a.iter().zip(b).take(depth).all(|(a, b)| a.is_same_place(b))
    }
}

/// `mlir-opt` for `mlir-opt-19`.
pub(crate) fn family(tool: &str) -> &str {
    tool.rsplit_once('-').filter(|(_, version)| version.parse::<f32>().is_ok()).map_or(tool, |(name, _)| name)
}

/// A campaign names those that the pass rewrites, and `findings add` all that the case needs.
fn named_operations(signature: &Signature) -> BTreeSet<&str> {
    signature.message.split([' ', ',']).filter(|word| word.contains('.')).collect()
}

/// The complaint without the operation and the types that it happens to be about.
fn gist(signature: &Signature) -> String {
    static PARTICULARS: LazyLock<Regex> = LazyLock::new(|| pattern(r"'[^']*'|`[^`]*`|,? but .*| must be .*"));
    match signature.kind {
        Kind::InvalidIr | Kind::LlvmError => {
            let general = PARTICULARS.replace_all(&signature.message, "");
            Signature::new(signature.kind, "", &general).masked_message()
        }
        _ => signature.masked_message(),
    }
}

/// What two passes that share a faulty pattern have in common: the dialect, the complaint and the
/// offending type. `None` for what any pass can break: calls, returns, branches and dominance.
fn rare_complaint(signature: &Signature) -> Option<[String; 3]> {
    static COMMON: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^'(?:builtin|func|cf|scf)\.|dominate|defined outside|terminator|null operand|block")
    });
    let message = &signature.message;
    let dialect =
        message.strip_prefix('\'').and_then(|rest| rest.split_once('.')).map_or("", |(name, _)| name);
    let offender =
        message.split_once("but got").and_then(|(_, rest)| rest.split('<').next()).unwrap_or_default();
    let offender = Signature::new(signature.kind, "", offender).masked_message();
    (!COMMON.is_match(message)).then(|| [dialect.into(), gist(signature), offender])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A frame is a name, or the offset of one without a name.
    fn crash(tool: &str, pass: &str, frames: &[&str]) -> Symptom {
        let frame = |text: &&str| Frame {
            module: format!("lib{tool}"),
            function: text.parse::<u16>().is_err().then(|| text.to_string()),
            page_offset: text.parse().unwrap_or(text.bytes().map(u16::from).sum()),
        };
        let frames = frames.iter().map(frame).collect();
        Symptom::new(Signature { frames, ..Signature::new(Kind::Signal, tool, "") }, Some(pass))
    }

    fn said(kind: Kind, pass: &str, message: &str) -> Symptom {
        Symptom::new(Signature::new(kind, "opt", message), Some(pass))
    }

    fn same(a: &Symptom, b: &Symptom) -> bool {
        assert_eq!(a.is_same_bug(b), b.is_same_bug(a));
        a.is_same_bug(b)
    }

    #[test]
    fn a_folder_that_crashes_is_one_bug_in_every_pass() {
        let stack = |caller| ["mlir::Type::getContext", "mlir::vector::ExtractOp::fold", "7", caller];
        assert!(same(&crash("opt", "canonicalize", &stack("1")), &crash("opt", "sccp", &stack("2"))));
    }

    #[test]
    fn a_shared_helper_does_not_join_bugs() {
        let stack = |caller| ["mlir::Type::getContext", "mlir::TypeAttr::get", caller, "9"];
        assert!(!same(&crash("opt", "a", &stack("1")), &crash("opt", "a", &stack("2"))));
        assert!(!same(&crash("opt", "a", &stack("1")), &crash("opt", "b", &stack("2"))));
    }

    #[test]
    fn different_helpers_do_not_split_a_bug() {
        let stack = |helper| [helper, "mlir::tosa::lower", "9"];
        let (a, b) = (stack("mlir::Type::getContext"), stack("mlir::ShapedType::getShape"));
        assert!(same(&crash("opt", "a", &a), &crash("opt", "a", &b)));
    }

    #[test]
    fn a_crash_in_the_verifier_belongs_to_the_pass_before_it() {
        let stack = ["1", "2", "mlir::verify"];
        assert!(!same(&crash("opt", "a", &stack), &crash("opt", "b", &stack)));
    }

    #[test]
    fn builds_are_compared_by_names() {
        let old = crash("opt-19", "a", &["1", "mlir::affine::unroll", "2"]);
        assert!(same(&old, &crash("opt-22", "a", &["3", "4", "mlir::affine::unroll"])));
        assert!(!same(&old, &crash("opt-22", "a", &["1", "mlir::affine::tile"])));
    }

    #[test]
    fn invalid_ir_is_told_apart_by_the_complaint() {
        let invalid = |pass, message| said(Kind::InvalidIr, pass, message);
        let add = invalid("a", "'arith.addi' op operand #0 must be integer, but got 'f32'");
        assert!(same(&add, &invalid("a", "'arith.mulf' op operand #1 must be float, but got 'i1'")));
        assert!(same(&add, &invalid("b", "'arith.addi' op operand #1 must be integer, but got 'f64'")));
        assert!(!same(&add, &invalid("a", "'arith.addi' op requires one result")));
        let array = |pass, op| {
            said(Kind::InvalidIr, pass, &format!("'{op}' op operand #0 must be {op}, but got '!x.array<4>'"))
        };
        assert!(same(&array("a", "x.and"), &array("b", "x.div")));
        assert!(!same(&array("a", "x.and"), &invalid("b", "'x.and' op operand #0 must be y, but got 'i1'")));
        let body = "expected add/mul op in the body";
        assert!(same(&invalid("a", body), &invalid("b", body)));
        let late = "operand #0 does not dominate this use";
        assert!(!same(&invalid("a", late), &invalid("b", late)));
    }

    #[test]
    fn wrong_results_are_told_apart_by_their_operations() {
        let wrong = |pass, message| said(Kind::WrongResult, pass, message);
        let found = wrong("a", "in rewriting index.sub");
        assert!(same(&found, &wrong("a", "index.cmp index.sub")));
        assert!(!same(&found, &wrong("a", "in rewriting scf.for")));
        assert!(!same(&found, &wrong("a", "")));
        assert!(!same(&found, &wrong("b", "in rewriting index.sub")));
    }

    #[test]
    fn a_complaint_that_grew_is_still_the_same() {
        let old = said(Kind::InvalidIr, "a", "'llvm.call' op 'f' does not reference a valid function");
        let recurs = |message| old.recurs_as(&Signature::new(Kind::InvalidIr, "opt", message));
        assert!(recurs("'llvm.call' op 'f' does not reference a valid function or IFunc"));
        assert!(!recurs("'llvm.call' op 'f' has too few operands"));
    }

    #[test]
    fn a_runaway_is_one_bug_for_each_pass() {
        assert!(same(&said(Kind::Hang, "a", ""), &said(Kind::OutOfMemory, "a", "")));
        assert!(!same(&said(Kind::Hang, "a", ""), &said(Kind::Hang, "b", "")));
    }
}
