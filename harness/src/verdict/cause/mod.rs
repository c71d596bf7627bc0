//! The identity of a bug. A [`Signature`] asks whether a run still fails as the last one did; a
//! [`Cause`] asks whether a maintainer would close one failure as a duplicate of another.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::complaint::Complaint;
use super::function::is_same_template;
use super::{Frame, Kind, Signature};
use crate::{Compiler, Tool};

/// What reducing and blaming a failure add to its signature. What is not known is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    /// The rewrite pattern at fault, or the fold. Two failures that name different ones are two bugs.
    pub pattern: Option<String>,
    /// The operations of the reduced case, but for those that only hold, feed or show the others.
    pub operations: Option<BTreeSet<String>>,
    /// For a wrong result, those of them that the pass takes away.
    pub rewritten: Option<BTreeSet<String>>,
    /// The [fingerprint](Compiler::fingerprint) of the tool. Only within one build do lines tell
    /// bugs apart.
    pub build: Option<String>,
}

impl Evidence {
    /// What is known before any reduction of a failure that `compiler` showed.
    pub fn on(signature: &Signature, compiler: &Compiler) -> Self {
        // A library or a plugin can be rebuilt while the program that loads it stays as it is.
        let is_in_binary = signature
            .trace()
            .first()
            .is_some_and(|top| compiler.binary().path.ends_with(&top.module) && !top.module.is_empty());
        Self { build: is_in_binary.then(|| compiler.fingerprint()), ..Self::default() }
    }
}

/// A failure with all that is known about whose fault it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    signature: Signature,
    pass: Option<String>,
    evidence: Evidence,
    complaint: Complaint,
    stack: Stack,
}

/// What is read from the frames, once.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Stack {
    /// The innermost frame of the trace that is no helper, and how deep it is.
    culprit: Option<Frame>,
    depth: usize,
    /// The method of LLVM's `IRBuilder` that the culprit called, if any.
    builder: Option<String>,
    /// How many more frames have to agree because, with no names, the culprit may be a helper too.
    doubt: usize,
    /// Whether a failed check is itself in the code at fault.
    is_site_at_fault: bool,
    /// A death in the driver or the verifier is only the aftermath of what a pass did to the IR.
    is_aftermath: bool,
}

impl Stack {
    fn of(signature: &Signature) -> Self {
        let (trace, depth) = (signature.trace(), signature.culprit_depth());
        let (culprit, callee) = (trace.get(depth), trace[..depth].last());
        let is_nameless = |frame: &Frame| frame.function.is_none();
        let is_in_helper = signature.site().is_some_and(Frame::is_helper);
        let doubt = match signature.kind {
            // The top frame may be `report_fatal_error` under no name or a wrong one.
            Kind::LlvmError if culprit.is_some_and(|frame| frame.module.starts_with("libLLVM")) => 1,
            _ if !culprit.is_some_and(is_nameless) => 0,
            Kind::Signal => usize::from(trace.iter().all(is_nameless)),
            _ => 2 * usize::from(is_in_helper || trace.iter().all(is_nameless)),
        };
        Self {
            culprit: culprit.cloned(),
            depth,
            builder: callee
                .filter(|frame| frame.is_named(&["llvm::IRBuilder"]))
                .and_then(|frame| frame.function.clone()),
            doubt,
            is_site_at_fault: !is_in_helper && signature.site().is_some_and(|site| site.function.is_some()),
            is_aftermath: culprit.is_some_and(Frame::is_driver)
                || trace.iter().any(|frame| frame.function.as_deref() == Some("mlir::verify")),
        }
    }
}

fn is_silent_crash(kind: Kind) -> bool {
    matches!(kind, Kind::Signal | Kind::HeapCorruption)
}

/// Whether one of two sets, neither empty, holds the other.
fn are_nested(a: &BTreeSet<String>, b: &BTreeSet<String>) -> bool {
    !a.is_empty() && !b.is_empty() && (a.is_subset(b) || b.is_subset(a))
}

impl Cause {
    /// A failure, in a pass if one is to blame: its name, without dashes in front or options.
    pub fn new(signature: Signature, pass: Option<&str>) -> Self {
        let (complaint, stack) = (Complaint::of(&signature), Stack::of(&signature));
        Self { signature, pass: pass.map(String::from), evidence: Evidence::default(), complaint, stack }
    }

    /// The same, with what reducing and blaming it showed.
    pub fn with_evidence(self, evidence: Evidence) -> Self {
        Self { evidence, ..self }
    }

    /// The same failure, as if `pass` had shown it.
    pub fn in_pass(self, pass: Option<&str>) -> Self {
        Self { pass: pass.map(String::from), ..self }
    }

    /// How it fails.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// The pass that fails.
    pub fn pass(&self) -> Option<&str> {
        self.pass.as_deref()
    }

    /// What reducing and blaming it showed.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// Whether the two come from one bug, whichever pass reached it and whichever build ran.
    pub fn is_same_bug(&self, other: &Self) -> bool {
        let (a, b) = (&self.signature, &other.signature);
        let patterns = self.evidence.pattern.as_ref().zip(other.evidence.pattern.as_ref());
        if self.rules_out(other) {
            return false;
        }
        let same_pass = self.pass == other.pass
            && (self.pass.is_some() || Tool::without_version(&a.tool) == Tool::without_version(&b.tool));
        // One pattern is one piece of code, whichever pass applies it.
        let same_code = same_pass || patterns.is_some();
        match [a.kind, b.kind] {
            kinds if kinds.into_iter().any(Kind::is_endless) => {
                same_code && kinds.into_iter().all(Kind::is_endless)
            }
            [Kind::WrongResult, Kind::WrongResult] => {
                patterns.is_some() || (same_pass && self.miscompiles_as(other))
            }
            // The allocator notices long after the damage, anywhere, and now and then something else does first.
            [Kind::HeapCorruption, Kind::HeapCorruption] if same_code => true,
            kinds if kinds.into_iter().all(is_silent_crash) && kinds.contains(&Kind::HeapCorruption) => {
                (same_code || self.shares_culprit(other)) && self.needs_operations_of(other)
            }
            // A sanitizer puts into words what another build dies of in silence.
            [Kind::Sanitizer, Kind::Signal] | [Kind::Signal, Kind::Sanitizer] => {
                same_code && self.shares_culprit(other)
            }
            [one, another] if one != another => false,
            [Kind::InvalidIr, _] => self.breaks_ir_as(other, same_code),
            // What a parser says of one faulty printer depends on the operands and types.
            [Kind::Diagnostic, _] => match self.operations_and(other) {
                Some((a, b)) if !a.is_empty() && !b.is_empty() => same_code && are_nested(a, b),
                _ => same_code && self.complaint.gist == other.complaint.gist,
            },
            _ => self.says_as(other, same_code) && self.dies_as(other, same_code),
        }
    }

    /// Whether the two are known to be different bugs, whatever else either of them is like: they name
    /// different patterns, or different checks in one build.
    pub fn rules_out(&self, other: &Self) -> bool {
        let patterns = self.evidence.pattern.as_ref().zip(other.evidence.pattern.as_ref());
        let sites = || self.signature.site().zip(other.signature.site());
        patterns.is_some_and(|(a, b)| a != b)
            || (self.is_same_build(other) && sites().is_some_and(|(a, b)| a != b))
    }

    fn is_same_build(&self, other: &Self) -> bool {
        self.evidence.build.is_some() && self.evidence.build == other.evidence.build
    }

    /// Whether a later run of the same case, perhaps by another version, shows the same bug. With the
    /// input unchanged that is the likely reason for a like failure, so only names that differ count against it.
    pub fn recurs_as(&self, signature: &Signature) -> bool {
        let later = Self::new(signature.clone(), self.pass());
        let [old, new] = [&self.signature, signature].map(|one| one.own_functions().collect::<Vec<_>>());
        let is_shared = |name: &&str| new.iter().any(|other| is_same_template(name, other));
        let names_agree = old.is_empty() || new.is_empty() || old.iter().any(is_shared);
        let kinds = [self.signature.kind, signature.kind];
        // A build with assertions stops just before the fault that one without runs into.
        let is_one_silent = kinds.into_iter().all(Kind::is_crash) && kinds.into_iter().any(is_silent_crash);
        let mut gists = [&self.complaint.gist, &later.complaint.gist];
        gists.sort_by_key(|gist| gist.len());
        // A later version may have more to say in the same complaint.
        let is_extended =
            kinds[0] == Kind::InvalidIr && !gists[0].is_empty() && gists[1].starts_with(gists[0]);
        let is_alike = kinds[0] == kinds[1] && (gists[0] == gists[1] || is_extended);
        self.is_same_bug(&later)
            || kinds == [Kind::WrongResult; 2]
            || (names_agree && (is_alike || is_one_silent))
    }

    fn operations_and<'a>(&'a self, other: &'a Self) -> Option<(&'a BTreeSet<String>, &'a BTreeSet<String>)> {
        self.evidence.operations.as_ref().zip(other.evidence.operations.as_ref())
    }

    /// Whether both are reduced, and one needs no operation that the other does not.
    fn needs_operations_of(&self, other: &Self) -> bool {
        self.operations_and(other).is_some_and(|(a, b)| are_nested(a, b))
    }

    /// A wrong result has no trace, so until it is reduced it is like no other.
    fn miscompiles_as(&self, other: &Self) -> bool {
        let [a, b] = [self, other].map(|cause| {
            let Evidence { rewritten, operations, .. } = &cause.evidence;
            (rewritten.as_ref().filter(|names| !names.is_empty()), operations.as_ref())
        });
        match (a, b) {
            ((Some(a), _), (Some(b), _)) => are_nested(a, b),
            ((_, Some(a)), (_, Some(b))) => a == b || are_nested(a, b),
            ((Some(rewritten), _), (_, Some(needed))) | ((_, Some(needed)), (Some(rewritten), _)) => {
                rewritten.is_subset(needed)
            }
            _ => false,
        }
    }

    /// Two passes that share a faulty pattern offend one dialect with one type, or on the same operations.
    fn breaks_ir_as(&self, other: &Self, same_code: bool) -> bool {
        let (a, b) = (&self.complaint, &other.complaint);
        let needs_the_same = || self.operations_and(other).is_some_and(|(a, b)| !a.is_empty() && a == b);
        a.gist == b.gist
            && (same_code
                || (a.offence.is_some() && a.offence == b.offence)
                || (a.masked == b.masked && needs_the_same()))
    }

    /// Whether the two say the same, and from the same place.
    fn says_as(&self, other: &Self, same_code: bool) -> bool {
        let (a, b) = (&self.complaint, &other.complaint);
        let errors = a.preceding_error.as_ref().zip(b.preceding_error.as_ref());
        (if same_code { a.gist == b.gist } else { a.masked == b.masked })
            && errors.is_none_or(|(a, b)| a == b)
            && self
                .signature
                .site()
                .zip(other.signature.site())
                .is_none_or(|(a, b)| self.is_same_site(other, a, b))
    }

    fn is_same_site(&self, other: &Self, a: &Frame, b: &Frame) -> bool {
        let file = |site: &Frame| site.source().map(|(file, _)| file.to_owned());
        // Compilers and versions spell template arguments differently, and clang puts a lambda's line in them.
        let is_same_function = |(a, b): (&str, &str)| match self.signature.tool == other.signature.tool {
            true => a.split(':').filter(is_no_number).eq(b.split(':').filter(is_no_number)),
            false => is_same_template(a, b),
        };
        fn is_no_number(part: &&str) -> bool {
            !part.starts_with(|c: char| c.is_ascii_digit())
        }
        file(a) == file(b) && a.function.as_deref().zip(b.function.as_deref()).is_none_or(is_same_function)
    }

    fn dies_as(&self, other: &Self, same_code: bool) -> bool {
        let (a, b) = (&self.signature, &other.signature);
        if !a.cycle.is_empty() || !b.cycle.is_empty() {
            let both_overflow = !a.cycle.is_empty() && !b.cycle.is_empty();
            both_overflow && (a.has_cycle_of(b) || (same_code && a.tool != b.tool))
        } else if self.stack.culprit.is_none() || other.stack.culprit.is_none() {
            same_code
        } else if same_code {
            // One faulty function is one bug, whichever helper it took down.
            (self.stack.is_site_at_fault && other.stack.is_site_at_fault)
                || self.shares_culprit(other)
                || self.shares_landmark(other)
                || self.follows_pointer_as(other)
        } else {
            // Code that several passes share has another caller in each, and takes the same operation.
            self.shares_culprit(other) && (self.needs_operations_of(other) || self.shares_caller(other))
        }
    }

    fn shares_culprit(&self, other: &Self) -> bool {
        let (a, b) = (&self.stack, &other.stack);
        let Some((one, another)) = a.culprit.as_ref().zip(b.culprit.as_ref()) else { return false };
        // One function translates every operation to LLVM IR, each with a call of its own.
        if a.builder.is_some() && b.builder.is_some() && a.builder != b.builder {
            return false;
        }
        // The same addresses are the same bug, even if only one trace has the names that show its culprit.
        (a.doubt + b.doubt == 0 && one.is_same_place(another))
            || self.signature.shares_frames(&other.signature, 1 + (a.depth + a.doubt).max(b.depth + b.doubt))
    }

    /// A wild pointer is followed for a few instructions, until it meets an address that cannot be read.
    fn follows_pointer_as(&self, other: &Self) -> bool {
        let is_wild = self.signature.kind == Kind::Signal;
        matches!(
            (self.signature.trace(), other.signature.trace()),
            ([a, a_caller, ..], [b, b_caller, ..]) if is_wild && a.is_next_to(b) && a_caller.is_same_place(b_caller)
        )
    }

    /// Addresses mean nothing in another build, which leaves the names.
    fn shares_landmark(&self, other: &Self) -> bool {
        let (a, b) = (&self.signature, &other.signature);
        let is_other_build = a.tool != b.tool || a.trace()[0].module != b.trace()[0].module;
        is_other_build && a.landmarks().next().is_some_and(|name| b.landmarks().next() == Some(name))
    }

    /// Whether the two die in the same code, called from the same place.
    fn shares_caller(&self, other: &Self) -> bool {
        // Where the stack is damaged the trace ends early, on an address in no module.
        let caller = |cause: &'_ Self| {
            let caller = cause.signature.trace().get(cause.stack.depth + 1);
            caller.filter(|frame| !frame.module.is_empty() || frame.function.is_some()).cloned()
        };
        let is_same_caller = match (caller(self), caller(other)) {
            (Some(a), Some(b)) => a.is_same_place(&b),
            (a, b) => a == b,
        };
        is_same_caller && !self.stack.is_aftermath && !other.stack.is_aftermath
    }
}
