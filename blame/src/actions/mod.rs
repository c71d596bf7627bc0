//! The log that `--log-actions-to` writes, from MLIR 17 on: a line where each pass, driver and attempt
//! at a pattern begins, and one where it completes. It does not say whether a pattern matched, and
//! folds are not in it.

mod terminal;

use std::fmt;
use std::sync::LazyLock;

use harness::{GENERIC_FORM, Harness, Outcome, RunOptions, Stage};
use regex::Regex;
use serde::Serialize;

use crate::{Result, pattern};

/// The flag, without dashes, by which to know a tool that has actions.
pub const LOG_FLAG: &str = "log-actions-to";
/// With threads, actions interleave and their order changes from run to run.
pub(crate) const ONE_THREAD: &str = "--mlir-disable-threading";

/// The flag that lets only the first `count` attempts at patterns run. A tool ignores it while it logs.
pub fn stop_after(count: usize) -> String {
    format!("--mlir-debug-counter=apply-pattern-skip=0,apply-pattern-count={count}")
}

/// A rewrite pattern, and the kind of operation that it was tried on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Pattern {
    /// Its C++ class, as `disable-patterns` takes it. One that is a plain function has none.
    pub name: Option<String>,
    /// The operation's name.
    pub root: String,
}

impl Pattern {
    /// Its name, or else its root operation.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.root)
    }

    /// The class without namespaces and template arguments.
    pub fn short_name(&self) -> Option<&str> {
        self.name.as_deref()?.split('<').next()?.rsplit("::").next()
    }

    /// What turns it off in a pass that has `disable-patterns`.
    pub(crate) fn disabling_option(&self) -> Option<String> {
        self.name.as_ref().map(|name| format!("disable-patterns={{{name}}}"))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "the pattern {name} on {}", self.root),
            None => write!(f, "a pattern with no name on {}", self.root),
        }
    }
}

/// One try of a pattern on an operation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The pattern.
    pub pattern: Pattern,
    /// The operation, in the generic form and without its regions.
    pub operation: String,
    /// Whether another attempt was running: a conversion legalizes what a pattern made before that completes.
    pub is_nested: bool,
    /// Under the greedy driver, in which of the log's iterations.
    pub iteration: Option<usize>,
}

/// What was running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A pass, by its C++ class.
    Pass(String),
    /// The pass manager, which runs nested passes and verifies their results.
    PassManager,
    /// An iteration of the greedy driver.
    Greedy,
    /// A dialect conversion. MLIR 19 does not log these.
    Conversion,
    /// The attempt of this index.
    Attempt(usize),
    /// An action of another kind.
    Other,
}

/// What a run logged.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// In the order in which they began, which is how the debug counter counts them.
    pub attempts: Vec<Attempt>,
    /// What had begun and not completed when the log ended, outermost first.
    pub running: Vec<Action>,
    /// For each iteration of the greedy driver, whether the driver started with it.
    starts_driver: Vec<bool>,
}

impl Log {
    /// Reads the log of a run with one thread and `--mlir-print-op-generic`. Other lines are passed over.
    pub fn parse(text: &str) -> Self {
        static EVENT: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^\[thread [^\]]*\] (?:completed |begins .*?\bAction (.*))"));
        let mut log = Self::default();
        for event in text.lines().filter_map(|line| EVENT.captures(line)) {
            match event.get(1) {
                Some(action) => log.begin(action.as_str()),
                None => drop(log.running.pop()),
            }
        }
        log
    }

    /// Runs `stage` with its log on. The run is stopped, and has no outcome, once the log has `limit` bytes.
    pub fn of(
        stage: &Stage,
        module: &[u8],
        limit: u64,
        harness: &Harness,
        options: &RunOptions,
    ) -> Result<(Self, Option<Outcome>)> {
        let (text, outcome) = terminal::record(limit, &options.cancel, |terminal, cancel| {
            let mut stage = stage.clone();
            stage.arguments.extend([
                format!("--{LOG_FLAG}={terminal}"),
                ONE_THREAD.into(),
                GENERIC_FORM.into(),
            ]);
            let options = RunOptions { cancel, terminal: Some(terminal.into()), ..options.clone() };
            harness.run_with(&stage.into(), module, &options)
        })?;
        // A line that was cut short may have lost half a name.
        Ok((Self::parse(&text[..text.rfind('\n').unwrap_or(0)]), outcome))
    }

    /// Whether the greedy driver went on after this iteration, as it does after any change.
    pub fn has_changed_in(&self, iteration: usize) -> bool {
        self.starts_driver.get(iteration + 1) == Some(&false)
    }

    /// The index of the innermost attempt that was running at the end.
    pub fn running_attempt(&self) -> Option<usize> {
        self.running.iter().rev().find_map(|action| match action {
            Action::Attempt(index) => Some(*index),
            _ => None,
        })
    }

    fn begin(&mut self, action: &str) {
        static ATTEMPT: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r#"^`apply-pattern pattern: (.*?) \(((?:%[^"]* = )?"([^"]+)"\(.*?)(?:\)`)?$"#)
        });
        let pass = action.strip_prefix("`pass-execution` running `").and_then(|rest| rest.split('`').next());
        let action = match pass {
            Some(pass) if pass.ends_with("OpToOpPassAdaptor") => Action::PassManager,
            Some(pass) => Action::Pass(pass.into()),
            None if action.starts_with("GreedyPatternRewriteIteration") => {
                self.starts_driver.push(action.starts_with("GreedyPatternRewriteIteration(1)"));
                Action::Greedy
            }
            None if action.starts_with("apply-conversion") => Action::Conversion,
            None if action.starts_with("`apply-pattern") => {
                // Even one that cannot be read is kept, or the debug counter would count differently.
                let parts = ATTEMPT.captures(action);
                let part = |index| parts.as_ref().map_or("", |parts| &parts[index]).to_owned();
                self.attempts.push(Attempt {
                    pattern: Pattern { name: Some(part(1)).filter(|name| !name.is_empty()), root: part(3) },
                    operation: part(2),
                    is_nested: self.running_attempt().is_some(),
                    iteration: self.running.contains(&Action::Greedy).then(|| self.starts_driver.len() - 1),
                });
                Action::Attempt(self.attempts.len() - 1)
            }
            None => Action::Other,
        };
        self.running.push(action);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_began_and_did_not_complete_is_running() {
        let begins = "[thread my opt] begins (no breakpoint) Action";
        let log = Log::parse(&format!(
            "{begins} `pass-execution` running `Lower` on Operation `builtin.module` (\"builtin.module\"() : () -> ())`\n\
             {begins} `apply-pattern pattern: (anonymous namespace)::A<x::B, void (*)(int)> (%0:2 = \"x.b\"(%1) : (i1) -> (i1, i1))`\r\n\
             a remark of the tool\n\
             {begins} `apply-pattern pattern:  (\"x.c\"() {{text = \" (\\22y.d\\22(\"}} : () -> ())`\n\
             [thread my opt] completed `apply-pattern`\n"
        ));
        assert_eq!(log.running, [Action::Pass("Lower".into()), Action::Attempt(0)]);
        let [outer, inner] = &log.attempts[..] else { panic!("{log:?}") };
        assert_eq!(outer.pattern.label(), "(anonymous namespace)::A<x::B, void (*)(int)>");
        assert_eq!(outer.pattern.short_name(), Some("A"));
        assert_eq!(outer.operation, "%0:2 = \"x.b\"(%1) : (i1) -> (i1, i1)");
        assert_eq!((inner.pattern.label(), inner.is_nested, outer.is_nested), ("x.c", true, false));
    }
}
