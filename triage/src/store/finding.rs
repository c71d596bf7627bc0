//! The record of one bug: `finding.json`.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use harness::{Case, Catalog, Cause, Command, Evidence, Kind, Signature};
use ir::Pass;
use serde::{Deserialize, Serialize};

use crate::Symptom;
use crate::round_trip::without_round_trip;

/// Enough for every pass and recent build that shows a bug, while a year of nights stays small.
const MAX_OTHER_SYMPTOMS: usize = 24;

/// The time as the store keeps it: seconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs())
}

/// The end of a finding's id.
pub(super) fn case_hash(header: &str, module: &[u8]) -> String {
    blake3::Hasher::new().update(header.as_bytes()).update(module).finalize().to_hex()[..8].into()
}

/// A confirmed failure on its way into a store.
#[derive(Clone, Debug)]
pub struct Discovery {
    /// The case after reduction.
    pub reduced: Case,
    /// The case as it was met.
    pub original: Case,
    /// How the reduced case fails.
    pub symptom: Symptom,
    /// What the reduced case writes to stderr, or for a wrong result both outputs.
    pub trace: String,
    /// How many operations the reduced case has, if the tool can print it.
    pub operations: Option<usize>,
    /// Where it came from.
    pub origin: Origin,
    /// Whether its reduction ran out of time.
    pub is_unfinished: bool,
}

/// Where a finding came from. Maintainers want to be told of a fuzzer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// A campaign or a cargo-fuzz target.
    Fuzzer,
    /// A file that someone added.
    Imported,
}

/// What running a finding again came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It fails as it did.
    Fails,
    /// It passes, or is now turned down with a diagnostic.
    Fixed,
    /// It fails in another way, or the tool no longer takes its input or flags.
    Changed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Fails => "fails",
            Self::Fixed => "fixed",
            Self::Changed => "changed",
        })
    }
}

/// The last time a finding was run again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    /// When, in seconds since 1970.
    pub time: u64,
    /// The file name of the tool.
    pub tool: String,
    /// What it came to.
    pub status: Status,
    /// What happened, in a line.
    pub detail: String,
}

/// An issue about a finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filing {
    /// `OWNER/NAME`
    pub repository: String,
    /// When it was sent, in seconds since 1970.
    pub time: u64,
    /// The issue. `None` if it was sent and no answer came.
    pub url: Option<String>,
}

/// One bug in a store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The name of its folder.
    pub id: String,
    /// When it was found, in seconds since 1970.
    pub found: u64,
    /// Where it came from.
    pub origin: Origin,
    /// The reduced case's command, which a bytecode file has no room for.
    pub command: String,
    /// For a wrong result, the command that prints the right one.
    pub reference: Option<String>,
    /// How many operations the reduced case has.
    pub operations: Option<usize>,
    /// How the reduced case fails.
    #[serde(flatten)]
    pub symptom: Symptom,
    /// How the same bug showed in other passes and builds, oldest first.
    pub also: Vec<Symptom>,
    /// The last recheck.
    pub check: Option<Check>,
    /// Why nobody wants to hear of it again.
    pub ignored: Option<String>,
    /// The issues about it.
    pub filings: Vec<Filing>,
    /// Whether its reduction ran out of time. The next smaller case of the bug takes the place of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
    /// Once that has happened, the hash of the new case. The id keeps the old one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finished_hash: Option<String>,
    /// What reducing and blaming its case showed. This and what follows is not in `--json`.
    #[serde(skip)]
    pub evidence: Evidence,
    /// Whether a campaign met it on IR that a real pipeline produces.
    #[serde(skip)]
    pub real_input: bool,
    /// One for each of its symptoms, ready to be compared with many failures.
    #[serde(skip)]
    causes: Vec<Cause>,
}

impl Finding {
    /// It is named for its cause: a fold runs in many passes, and is the fault of none.
    pub(crate) fn new(discovery: &Discovery, evidence: Evidence) -> Self {
        let Discovery { reduced, symptom, .. } = discovery;
        let fold = evidence.pattern.as_deref().filter(|pattern| pattern.starts_with("fold of "));
        let round_trip = without_round_trip(&reduced.command).map(|_| "round trip");
        let name = fold.or(symptom.pass.as_deref()).or(round_trip).unwrap_or(&symptom.signature.tool);
        let slug: String =
            name.chars().take(48).map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).collect();
        Self {
            id: format!("{slug}-{}", case_hash(&reduced.header(), &reduced.module))
                .trim_start_matches('-')
                .into(),
            found: now(),
            origin: discovery.origin,
            command: reduced.command.to_string(),
            reference: reduced.reference.as_ref().map(ToString::to_string),
            operations: discovery.operations,
            symptom: symptom.clone(),
            also: Vec::new(),
            check: None,
            ignored: None,
            filings: Vec::new(),
            unfinished: discovery.is_unfinished,
            finished_hash: None,
            evidence: Evidence::default(),
            real_input: false,
            causes: Vec::new(),
        }
        .with_evidence(evidence)
    }

    pub(super) fn with_evidence(mut self, evidence: Evidence) -> Self {
        self.evidence = evidence;
        self.derive_causes();
        self
    }

    /// That of its reduced case as it was stored.
    pub(super) fn hash(&self) -> &str {
        self.finished_hash.as_deref().or(self.id.rsplit('-').next()).unwrap_or_default()
    }

    /// This finding with the case of `smaller`.
    pub(super) fn finished_as(self, smaller: Self) -> Self {
        let finished_hash = Some(smaller.hash().into());
        let Self { command, reference, operations, symptom, unfinished, evidence, .. } = smaller;
        let mut finished =
            Self { command, reference, operations, symptom, unfinished, finished_hash, ..self.clone() };
        finished = finished.with_evidence(evidence);
        finished.note(&self.symptom);
        finished
    }

    fn derive_causes(&mut self) {
        let Self { symptom, evidence, .. } = &*self;
        // The other symptoms are of other cases and builds, and share only the faulty code.
        let shared = Evidence { pattern: evidence.pattern.clone(), ..Evidence::default() };
        let others = self.also.iter().map(|other| other.cause_with(shared.clone()));
        let mut causes: Vec<_> = [symptom.cause_with(evidence.clone())].into_iter().chain(others).collect();
        // Earlier releases stored a program that dies after a pass by the signature of its death.
        if self.reference.is_some() && symptom.signature.kind.is_death() {
            let wrong = Signature::new(Kind::WrongResult, &symptom.signature.tool, "");
            causes.push(Cause::new(wrong, symptom.pass.as_deref()).with_evidence(evidence.clone()));
        }
        self.causes = causes;
    }

    /// The cause of its reduced case.
    pub fn cause(&self) -> &Cause {
        &self.causes[0]
    }

    /// Lower is what a maintainer wants sooner.
    pub(super) fn rank(&self) -> u8 {
        match self.origin {
            _ if self.reference.is_some() || self.symptom.signature.kind == Kind::WrongResult => 0,
            Origin::Imported => 1,
            Origin::Fuzzer => 2 - u8::from(self.real_input),
        }
    }

    /// What goes wrong, in a line.
    pub fn failure(&self) -> String {
        let Signature { tool, .. } = &self.symptom.signature;
        let failure = self.symptom.signature.to_string();
        let failure = failure.strip_prefix(&format!("{tool}: ")).unwrap_or(&failure);
        match Command::parse(&self.command).ok().as_ref().and_then(without_round_trip) {
            Some(_) => format!("round trip: {failure}"),
            None => failure.into(),
        }
    }

    /// How many operations it has, with a `+` while there is more to cut.
    pub fn size(&self) -> String {
        let count = self.operations.map_or("-".into(), |count| count.to_string());
        if self.unfinished { count + "+" } else { count }
    }

    /// What the last run came to.
    pub fn status(&self) -> Status {
        self.check.as_ref().map_or(Status::Fails, |check| check.status)
    }

    /// Where it stands, in a word: its status, unless it was ignored, or fails and was filed.
    pub fn state(&self) -> String {
        match self.status() {
            _ if self.ignored.is_some() => "ignored".into(),
            Status::Fails if self.filings.iter().any(|filing| filing.url.is_some()) => "filed".into(),
            status => status.to_string(),
        }
    }

    /// Whether a failure is this bug again. In a tool where it was seen fixed, it is news.
    pub fn recurs_as(&self, cause: &Cause) -> bool {
        // What a rebuild or another pass showed is only a second way to know this one bug.
        self.causes.iter().any(|known| known.is_same_bug(cause))
            && !self.is_fixed_in(&cause.signature().tool)
            && !self.cause().rules_out(cause)
    }

    /// Whether `other`, from another store, is this bug.
    pub(super) fn is_same_bug(&self, other: &Self) -> bool {
        other.causes.iter().any(|cause| self.recurs_as(cause)) && !self.cause().rules_out(other.cause())
    }

    /// Whether the tool of this file name was last seen not to have the bug, and somebody cares.
    pub fn is_fixed_in(&self, tool: &str) -> bool {
        let is_fixed_there = |check: &Check| check.status == Status::Fixed && check.tool == tool;
        self.ignored.is_none() && self.check.as_ref().is_some_and(is_fixed_there)
    }

    /// The pass that fails, with its options and anchors, if it is in the first stage and in `catalog`.
    pub fn failing_pass(&self, catalog: &Catalog) -> Option<Pass> {
        let name = self.symptom.pass.as_ref().filter(|name| catalog.pass(name).is_some())?;
        let pipeline = Command::parse(&self.command).ok()?.stages.first()?.pipeline(catalog);
        pipeline.passes.into_iter().find(|pass| pass.name == *name)
    }

    pub(crate) fn symptoms(&self) -> impl Iterator<Item = &Symptom> {
        [&self.symptom].into_iter().chain(&self.also)
    }

    /// Remembers another way in which the bug shows, if it tells anything new.
    pub(crate) fn note(&mut self, symptom: &Symptom) {
        let says_the_same = |known: &Symptom| {
            known.pass == symptom.pass
                && known.signature.tool == symptom.signature.tool
                && known.is_same_bug(symptom)
        };
        if !self.symptoms().any(says_the_same) {
            self.also.push(symptom.clone());
            self.also.drain(..self.also.len().saturating_sub(MAX_OTHER_SYMPTOMS));
            self.derive_causes();
        }
    }
}
