//! The text, at several lengths.

use base64::Engine;
use blame::Fault;
use harness::{Command, Kind};

use super::attachments::{Checks, explorer_link, lit_test};
use super::markdown::{clip, code, fence, fold};
use super::package::as_maintainers_run;
use super::{Report, as_text, title};
use crate::round_trip::without_round_trip;
use crate::{Origin, Status};

pub const FILE: &str = "repro.mlir";

/// How many bytes each part may take.
pub struct Budget {
    pub input: usize,
    pub output: usize,
    /// The largest input that is repeated in a lit test.
    test: usize,
    /// The longest Compiler Explorer link.
    link: usize,
}

/// From the whole report down. The input goes last: without it nobody can reproduce anything.
pub const BUDGETS: [Budget; 7] = [
    Budget { input: 56_000, output: 8_000, test: 20_000, link: 8_000 },
    Budget { input: 56_000, output: 1_500, test: 20_000, link: 8_000 },
    Budget { input: 56_000, output: 1_500, test: 0, link: 0 },
    Budget { input: 56_000, output: 400, test: 0, link: 0 },
    Budget { input: 8_000, output: 4_000, test: 0, link: 0 },
    Budget { input: 1_500, output: 800, test: 0, link: 0 },
    Budget { input: 300, output: 200, test: 0, link: 0 },
];

impl Report {
    pub(super) fn render(&self, budget: &Budget) -> String {
        let parts = [
            Some(self.summary()),
            self.program.as_ref().map(|program| program.render(budget)),
            self.llvms_bug().map(|llvm| llvm.render("To reproduce", budget)),
            self.leads_with_source().then(|| self.versions()),
            Some(self.input(budget)),
            Some(self.commands(budget)),
            Some(self.outcome(budget)),
            self.cause(budget),
            self.llvm
                .as_ref()
                .filter(|_| self.llvms_bug().is_none())
                .map(|llvm| llvm.render("As LLVM IR", budget)),
            (!self.leads_with_source()).then(|| self.versions()),
            self.extras(budget),
            Some(self.footer()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n"
    }

    fn leads_with_source(&self) -> bool {
        self.program.is_some() || self.llvms_bug().is_some()
    }

    fn summary(&self) -> String {
        if let Some(llvm) = self.llvms_bug() {
            return format!(
                "{} fails on the valid LLVM IR below, which MLIR made.",
                code(&llvm.found.signature.tool)
            );
        }
        let symptom = &self.discovery.symptom;
        // A stage past MLIR is a pass only to us.
        let pass = symptom.pass.as_ref().filter(|_| !self.discovery.reduced.command.stages[0].leaves_mlir());
        let pass = pass.map(|pass| format!("The pass {} of ", code(pass))).unwrap_or_default();
        format!(
            "{pass}{} {} on the input below.",
            code(&symptom.signature.tool),
            title::verb(&self.discovery)
        )
    }

    fn input(&self, budget: &Budget) -> String {
        let module = &self.discovery.reduced.module;
        let (language, what, text) = match as_text(module) {
            Some(text) => ("mlir", "", text.to_owned()),
            None => {
                let encoded = base64::engine::general_purpose::STANDARD.encode(module);
                let lines: Vec<_> = encoded.as_bytes().chunks(76).map(String::from_utf8_lossy).collect();
                ("text", " It is not plain text: decode this with `base64 -d`.", lines.join("\n"))
            }
        };
        let lead = match text.len() > budget.input {
            true => format!("`{FILE}` has {} bytes, too many to show. This is how it starts.", module.len()),
            false => format!("Save this as `{FILE}`."),
        };
        let shown = if text.len() > budget.input { budget.input.min(8_000) } else { budget.input };
        let heading = if self.leads_with_source() { "As MLIR" } else { "To reproduce" };
        format!("### {heading}\n\n{lead}{what}\n\n{}", fence(language, &clip(&text, shown)))
    }

    fn commands(&self, budget: &Budget) -> String {
        let line = |command: &Command| {
            fence("sh", &clip(&command.line_with_scratch(FILE, "repro.tmp"), budget.input.min(8_000)))
        };
        let case = &self.discovery.reduced;
        let reference =
            case.reference.as_ref().map(|reference| format!("\n\nCompare with:\n\n{}", line(reference)));
        let reference = reference.unwrap_or_default();
        let Some(built) = as_maintainers_run(&case.command) else {
            return format!("{}{reference}", line(&case.command));
        };
        let install =
            self.package.as_ref().map(|package| format!("pip install {}=={}", package.name, package.version));
        let install = install.map(|install| format!("{} and ", code(&install))).unwrap_or_default();
        format!(
            "In a build from source:\n\n{}\n\nIt was run through the Python bindings, after {install}`pip install .` in a checkout of mlir-reduce-rs:\n\n{}{reference}",
            line(&built),
            line(&case.command)
        )
    }

    fn outcome(&self, budget: &Budget) -> String {
        let block = |text: &str| fence("text", &clip(text, budget.output));
        let (signature, output) = (&self.discovery.symptom.signature, &self.discovery.trace);
        if let Some(expected) = &self.expected {
            let [expected, output] = [expected, output].map(|text| block(text));
            let (right, wrong) = match self.discovery.reduced.reference {
                Some(_) => ("Both commands print what the second does", "The first prints"),
                None => ("The output does what the input does", "In the output"),
            };
            return format!(
                "### Expected\n\n{right}:\n\n{expected}\n\n### What happened\n\n{wrong}:\n\n{output}"
            );
        }
        let expected = match signature.kind {
            Kind::InvalidIr => "The pass leaves IR that verifies, or turns the input down with a diagnostic.",
            _ if without_round_trip(&self.discovery.reduced.command).is_some() => {
                "The input verifies, so the tool reads back what it prints of it."
            }
            Kind::Diagnostic | Kind::Exit => "The command succeeds.",
            _ => "The command succeeds, or turns the input down with a diagnostic.",
        };
        let limit = match signature.kind {
            // The message has the bar.
            _ if !signature.message.is_empty() => String::new(),
            Kind::Hang => format!(" (stopped after {} s)", self.limits.time.as_secs_f32()),
            Kind::OutOfMemory => format!(" (limit: {} MB)", self.limits.memory >> 20),
            _ => String::new(),
        };
        let name = if signature.frames.is_empty() { "Output" } else { "Stack trace" };
        let trace = (!output.trim().is_empty()).then(|| format!("\n\n{}", fold(name, &block(output))));
        let happened = code(&signature.to_string());
        let before =
            self.last_line.as_ref().map(|line| format!("\n\nIts last line before that: {}", code(line)));
        format!(
            "### Expected\n\n{expected}\n\n### What happened\n\n{happened}{limit}{}{}",
            before.unwrap_or_default(),
            trace.unwrap_or_default()
        )
    }

    fn cause(&self, budget: &Budget) -> Option<String> {
        let blame = self.blame.as_ref()?;
        let patterns = blame.patterns.iter().map(|pattern| match &pattern.name {
            Some(name) => format!("the pattern {} on {}", code(name), code(&pattern.root)),
            None => format!("a pattern with no name on {}", code(&pattern.root)),
        });
        let what = match (blame.fault, &blame.operation) {
            (Fault::Pattern, _) => patterns.collect::<Vec<_>>().join(" and "),
            (Fault::Fold, Some(operation)) => format!("the fold of {}", code(operation)),
            _ => "this change".into(),
        };
        let diff = blame.diff().map(|diff| format!("\n\n{}", fence("diff", &clip(&diff, budget.output))));
        Some(format!("### Cause\n\nIt narrows down to {what}.{}", diff.unwrap_or_default()))
    }

    fn versions(&self) -> String {
        let tool = code(&self.discovery.symptom.signature.tool);
        let version = if self.version.is_empty() { "version unknown".into() } else { code(&self.version) };
        let commit =
            self.commit.as_deref().map(|commit| format!(", commit {}", code(commit))).unwrap_or_default();
        let package =
            self.package.as_ref().map(|package| code(&format!("{} {}", package.name, package.version)));
        let package =
            package.map(|package| format!(", from the Python package {package}")).unwrap_or_default();
        let machine = format!("{} {}", std::env::consts::ARCH, std::env::consts::OS);
        let others = self.others.iter().map(|check| {
            let what = match check.status {
                Status::Fails => "fails too".into(),
                Status::Fixed => "does not fail".into(),
                Status::Changed => {
                    format!("does not show it, for another reason: {}", code(&clip(&check.detail, 120)))
                }
            };
            format!("\n- {} {what}", code(&check.tool))
        });
        let environment =
            self.program.iter().flat_map(|program| &program.versions).map(|it| format!("\n- {}", code(it)));
        let device = self
            .program
            .as_ref()
            .filter(|it| !it.versions.is_empty())
            .map(|_| "\n- It fails while compiling, and was run with no device".into());
        format!(
            "### Versions\n\n- {tool} fails: {version}{commit}{package}, on {machine}{}",
            others.chain(environment).chain(device).collect::<String>()
        )
    }

    fn extras(&self, budget: &Budget) -> Option<String> {
        let case = &self.discovery.reduced;
        (!case.command.leaves_mlir()).then_some(())?;
        let module = as_text(&case.module).filter(|module| module.len() <= budget.test)?;
        let scope = if case.command.stages.len() > 1 { "the first stage" } else { "it" };
        let link = explorer_link(&case.command, module).filter(|link| link.len() <= budget.link);
        let link = link.map(|link| format!("Try {scope} on trunk, in [Compiler Explorer]({link}). The link holds a copy of the input and flags above.\n\n"));
        let built = as_maintainers_run(&case.command).unwrap_or_else(|| case.command.clone());
        let checks = match (&self.expected, &case.reference) {
            (Some(expected), Some(_)) => Some(Checks::Output(expected)),
            (Some(_), None) => self.miscompiled.as_deref().map(Checks::NotRewritten),
            (None, _) => Some(Checks::Symbols),
        };
        let test = checks.map(|checks| fence("mlir", &lit_test(&built, module, &checks)));
        let test = test.map(|test| fold("Regression test for lit", &test));
        let extras = link.unwrap_or_default() + &test.unwrap_or_default();
        (!extras.is_empty()).then(|| extras.trim_end().into())
    }

    fn footer(&self) -> String {
        let origin = match self.discovery.origin {
            Origin::Fuzzer => "A fuzzer found this. ",
            Origin::Imported => "",
        };
        format!("{origin}Written with mlir-reduce-rs, as finding {}.", code(&self.id))
    }
}
