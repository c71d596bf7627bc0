//! A failure worded as an issue. Everything in it comes from running the very text that it shows.

mod anonymize;
mod attachments;
mod body;
mod build;
mod markdown;
mod other_forms;
mod package;
mod public;
mod scrub;
mod title;

use std::collections::HashSet;

use blame::{Blame, Detail, Owner};
use front_end::Program;
use harness::{Case, Compiler, Harness, Host, Kind, LastWords, Limits, Role, Signature, Tool};
use judge::Judge;
use serde_json::json;

pub use anonymize::{Category, Kept};
pub(crate) use build::is_upstream;
pub use package::package_of;
pub use public::Disclosure;

use crate::github::{Duplicate, Repository};
use crate::recheck::check;
use crate::round_trip::without_round_trip;
use crate::symptom::pattern;
use crate::{Check, Discovery, Error, Finding, Origin, Result, Status, Symptom};
use other_forms::{LlvmIr, SmallProgram};
use package::Package;
use scrub::Scrubber;

/// GitHub's limit is on characters, which are never more than bytes.
const MAX_BODY: usize = 65_536;

/// An issue, ready to file.
#[derive(Clone, Debug)]
pub struct Report {
    id: String,
    /// With nothing of this machine in it.
    discovery: Discovery,
    expected: Option<String>,
    /// What the passes print, if they change the module's meaning.
    miscompiled: Option<String>,
    /// The last thing that the tool said before it died.
    last_line: Option<String>,
    limits: Limits,
    version: String,
    commit: Option<String>,
    package: Option<Package>,
    others: Vec<Check>,
    /// Only one that names a pattern or a fold, or has a diff to show.
    blame: Option<Blame>,
    /// The operation that the title names.
    operation: Option<String>,
    kept: Vec<Kept>,
    program: Option<SmallProgram>,
    llvm: Option<LlvmIr>,
}

impl Report {
    /// Runs `case`, and other installed versions on it. A `finding`'s case has to show that finding's bug.
    /// `program` is the one that the case names.
    pub fn new(
        case: &Case,
        program: Option<Program>,
        finding: Option<&Finding>,
        disclosure: Disclosure,
        harness: &Harness,
    ) -> Result<Self> {
        let (case, symptom) = current_symptom(case, finding, harness)?;
        let scrubber = Scrubber::for_this_machine(&case.command);
        let public = public::public_case(&case, &symptom, disclosure, &scrubber, harness)?;
        let failure = public.sighting(harness)?;
        let public::PublicCase { case, symptom, mut kept } = public;
        let program =
            SmallProgram::of(program, &case, &failure.signature, disclosure, &scrubber, &mut kept, harness)?;
        let llvm = LlvmIr::of(&case, &symptom, &scrubber, harness)?;
        let compiler = Compiler::of(&case.command.stages[failure.stage], harness)?;
        let mut others = other_versions(&case, &symptom, harness)?;
        others.iter_mut().for_each(|check| check.detail = scrubber.text(&check.detail));
        let blame = blame(&case, &symptom, &scrubber, harness)?;
        let operation = title::operation(&case, &symptom, blame.as_ref(), harness)?;
        let changes_meaning = failure.expected.is_some() && case.reference.is_none();
        let printed = changes_meaning.then(|| harness.run(&case.command, &case.module)).transpose()?;
        let miscompiled = printed.and_then(|run| Some(scrubber.module(as_text(&run.stdout)?)));
        let public = Case {
            module: case.module,
            command: scrubber.command(&case.command),
            reference: case.reference.as_ref().map(|reference| scrubber.command(reference)),
        };
        let message = scrubber.text(&failure.signature.message);
        let trace = scrubber.text(&with_input_named(&failure.output, harness));
        let last_line = LastWords::line_before(&trace).filter(|_| failure.signature.kind.is_crash());
        let last_line =
            last_line.filter(|line| !failure.signature.headline().contains(line)).map(String::from);
        let discovery = Discovery {
            original: public.clone(),
            reduced: public,
            symptom: Symptom { signature: Signature { message, ..failure.signature }, ..symptom },
            trace: if failure.expected.is_some() { trace } else { attachments::trimmed_trace(&trace) },
            operations: None,
            origin: finding.map_or(Origin::Imported, |finding| finding.origin),
            is_unfinished: false,
        };
        Ok(Self {
            id: finding.map_or_else(
                || Finding::new(&discovery, Default::default()).id,
                |finding| finding.id.clone(),
            ),
            discovery,
            expected: failure.expected.map(|text| scrubber.text(&text)),
            miscompiled,
            last_line,
            limits: harness.options().limits,
            version: scrubber.text(&compiler.version(harness)?.summary()),
            commit: build::commit(compiler.binary()).filter(|_| Host::of(&compiler.tool().program).is_none()),
            package: Package::of(&compiler),
            others,
            blame,
            operation,
            kept,
            program,
            llvm,
        })
    }

    /// The id of its finding, which the body ends with.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The case and the failure as the report shows them.
    pub fn discovery(&self) -> &Discovery {
        &self.discovery
    }

    /// What the report shows of the user's, because the failure needs it.
    pub fn kept(&self) -> &[Kept] {
        &self.kept
    }

    /// The tracker that the failing tool's Python package names.
    pub(crate) fn package_tracker(&self) -> Option<Repository> {
        self.package.as_ref()?.tracker.clone()
    }

    /// Whether it belongs in the tracker of LLVM, MLIR and flang.
    pub(crate) fn is_llvm_projects(&self) -> bool {
        is_upstream(&self.discovery) || build::is_flangs(&self.discovery) || self.llvms_bug().is_some()
    }

    /// A host's users report to the host, which has an LLVM of its own.
    fn llvms_bug(&self) -> Option<&LlvmIr> {
        let is_hosts = self.discovery.reduced.command.stages.iter().any(|stage| stage.host().is_some());
        self.llvm
            .as_ref()
            .filter(|llvm| !is_hosts && matches!(llvm.found.owner, Owner::BackEnd | Owner::Optimizer))
    }

    /// The issue's title.
    pub fn title(&self) -> String {
        match self.llvms_bug() {
            Some(llvm) => title::for_llvm(&llvm.found),
            None => title::title(&self.discovery, self.operation.as_deref(), self.blame.as_ref()),
        }
    }

    /// The issue's body, in Markdown.
    pub fn body(&self) -> String {
        self.body_that(|body| body.len() <= MAX_BODY)
    }

    /// What `report --json` prints. `url` is that of the issue, or of the page that starts it.
    pub fn to_json(&self, duplicates: Option<&[Duplicate]>, url: Option<&str>) -> String {
        let (id, title, body) = (self.id(), self.title(), self.body());
        let all = json!({ "version": 1, "id": id, "title": title, "body": body, "duplicates": duplicates, "url": url });
        format!("{all:#}\n")
    }

    /// What the person who files it should know first.
    pub fn warnings(&self) -> Vec<&'static str> {
        let Discovery { reduced, symptom, .. } = &self.discovery;
        let is_test_pass = symptom.pass.as_ref().is_some_and(|pass| pass.starts_with("test-"));
        let is_round_trip = without_round_trip(&reduced.command).is_some();
        let warnings = [
            (
                reduced.module.len() > 4_000,
                "the input is long; run `reduce` on it, and attach it if it stays too long to show",
            ),
            (self.llvm.as_ref().is_some_and(|llvm| llvm.lacks_reducer), blame::HandOver::NO_REDUCER),
            (is_test_pass, "LLVM's maintainers do not want reports about --test-* passes"),
            (
                symptom.signature.kind == Kind::Diagnostic && !is_round_trip,
                "the tool turns this input down in good order, which may be no bug",
            ),
        ];
        warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
    }

    /// What the person should also know before they file it in `tracker`.
    pub fn warning_for(&self, tracker: &Repository) -> Option<&'static str> {
        // Between releases LLVM's version ends in "git".
        (*tracker == Repository::llvm() && !pattern(r"version [\d.]+git").is_match(&self.version)).then_some(
            "this is a released version, and LLVM wants fuzzer reports against `main`; \
             try the case there first, with --tool or the report's link to Compiler Explorer",
        )
    }

    /// The fullest body that `fits`.
    pub(crate) fn body_that(&self, fits: impl Fn(&str) -> bool) -> String {
        let mut bodies = body::BUDGETS.iter().map(|budget| self.render(budget));
        bodies.find(|body| fits(body)).unwrap_or_else(|| "The report is too long: paste it here.".into())
    }
}

/// A case that is too long to show is also too slow to blame.
fn blame(case: &Case, symptom: &Symptom, scrubber: &Scrubber, harness: &Harness) -> Result<Option<Blame>> {
    let is_quick =
        judge::is_small(case) || (case.module.len() < MAX_BODY && !symptom.signature.kind.is_endless());
    if symptom.pass.is_none() || !is_quick || case.command.leaves_mlir() {
        return Ok(None);
    }
    let mut blame = Blame::of(case, &symptom.signature, Detail::Full, harness, harness.options().cancel)?;
    for module in blame.iter_mut().flat_map(|blame| [&mut blame.before, &mut blame.after]).flatten() {
        *module = scrubber.module(module);
    }
    Ok(blame.filter(|blame| blame.key().is_some() || blame.diff().is_some()))
}

/// Diagnostics point into our scratch copy, which the reader has under the report's name for it.
fn with_input_named(output: &str, harness: &Harness) -> String {
    let folder = regex::escape(&harness.scratch_folder().to_string_lossy());
    pattern(&format!(r"(?m)^{folder}/[^:\n]+(:\d+:\d+)"))
        .replace_all(output, format!("{}$1", body::FILE))
        .into_owned()
}

/// The module, if it survives being copied out of a web page.
fn as_text(module: &[u8]) -> Option<&str> {
    str::from_utf8(module).ok().filter(|text| text.chars().all(harness::is_printable))
}

/// Also gives the case with what the judge stores in it.
fn current_symptom(case: &Case, finding: Option<&Finding>, harness: &Harness) -> Result<(Case, Symptom)> {
    if let Some(Finding { symptom, .. }) = finding {
        return match check(case, symptom, harness)? {
            (_, Some(signature)) => Ok((case.clone(), Symptom { signature, pass: symptom.pass.clone() })),
            (check, None) => {
                Err(Error::NoFailure(format!("{} with {} ({})", check.status, check.tool, check.detail)))
            }
        };
    }
    let judge = Judge::of(case, harness, &|_| ())?;
    Ok((judge.failure().store_in(case.clone()), Symptom::of(case, &judge)?))
}

/// How the case does on each other installed version that has its passes and flags.
fn other_versions(case: &Case, symptom: &Symptom, harness: &Harness) -> Result<Vec<Check>> {
    let stages = &case.command.stages;
    // The compiler may come after a `sed` or a `cat`.
    let first = stages.iter().find(|stage| Role::by_name(stage) == Role::Opt).unwrap_or(&stages[0]);
    if first.host().is_some() || first.interpreted().is_some() || first.script().is_some() {
        return Ok(Vec::new());
    }
    let own = Compiler::of(first, harness)?;
    let mut seen = HashSet::from([own.tool().fingerprint(), own.binary().fingerprint()]);
    let mut tools = Tool::all_versions(own.tool().base_name());
    tools.retain(|tool| seen.insert(tool.fingerprint()));
    let fitted = tools.iter().filter_map(|tool| {
        let reference = case.reference.as_ref().map(|reference| intake::with_tool(reference, tool));
        let (command, reference) =
            (intake::with_tool(&case.command, tool).ok()?, reference.transpose().ok()?);
        Some(Case { module: case.module.clone(), command, reference })
    });
    let cases: Vec<_> = fitted.filter(|other| other.command != case.command).collect();
    // Side by side, because each may take the whole time limit.
    let mut checks: Vec<Check> = std::thread::scope(|scope| {
        let runs: Vec<_> = cases.iter().map(|case| scope.spawn(|| check(case, symptom, harness))).collect();
        runs.into_iter().map(|run| Ok(run.join().expect("a check does not panic")?.0)).collect::<Result<_>>()
    })?;
    checks.retain(|check| {
        let is_other_tool = check.tool != symptom.signature.tool || first.name() == symptom.signature.tool;
        is_other_tool
            && (check.status != Status::Changed || harness::rejected_argument(&check.detail).is_none())
    });
    Ok(checks)
}
