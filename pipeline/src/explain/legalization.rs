//! Cuts the trace of `-debug-only=dialect-conversion` down to the chain that failed.

const START: &str = "Legalizing operation : ";
/// Deeper than any real chain of patterns, and shallow enough for the stack.
const MAX_DEPTH: usize = 200;

/// An attempt to legalize an operation, or to fold it or apply a pattern to it.
#[derive(Default)]
struct Attempt<'a> {
    title: &'a str,
    /// The operation's text, the pattern's name, and the reasons that it gave.
    notes: Vec<&'a str>,
    inner: Vec<Attempt<'a>>,
    /// Empty if the trace stops inside it.
    verdict: &'a str,
}

/// The attempts that led to the failure of the operation that `log` ends on, one to a line and
/// indented. `None` if `log` holds no such trace.
pub fn failed_chain(log: &str) -> Option<String> {
    let attempts = parse(log.contains(START).then_some(log)?);
    let named =
        log.split_once("failed to legalize operation '").and_then(|(_, rest)| rest.split('\'').next());
    let is_named = |attempt: &&Attempt| named.is_some_and(|op| attempt.title.contains(&format!("'{op}'")));
    // A partial conversion fails on every operation that it leaves alone, and stops at an illegal one.
    let failed = || attempts.iter().rev().filter(|a| a.title.starts_with(START) && a.has_failed());
    let last = attempts.last().filter(|last| last.has_failed());
    let mut chain = String::new();
    if named.is_some() { failed().find(is_named) } else { last }?.write(0, &mut chain);
    Some(chain)
}

fn parse(log: &str) -> Vec<Attempt<'_>> {
    let mut open = vec![Attempt::default()];
    let close = |open: &mut Vec<Attempt<'_>>| {
        let closed = open.pop();
        open.last_mut().into_iter().zip(closed).for_each(|(outer, closed)| outer.inner.push(closed));
    };
    for line in log.lines() {
        // Whatever is in front is a log's timestamp, a quote mark or `[dialect-conversion:1]`.
        let from = |mark: &str| line.find(mark).map(|at| line[at..].trim_end());
        let depth = open.len() - 1;
        let inner = || from("* Pattern : ").or_else(|| from("* Fold {")).filter(|_| depth > 0);
        if let Some(title) = from(START).or_else(inner).filter(|_| depth < MAX_DEPTH) {
            open.push(Attempt { title: title.trim_end_matches(" {"), ..Attempt::default() });
        } else if let Some(verdict) =
            from("} -> SUCCESS").or_else(|| from("} -> FAILURE")).filter(|_| depth > 0)
        {
            // A pattern whose result is illegal is closed a second time.
            if verdict.ends_with("pattern failed to match") && open[depth].title.starts_with(START) {
                continue;
            }
            open[depth].verdict = &verdict["} ".len()..];
            close(&mut open);
        } else if let Some(note) = from("** Failure : ")
            .or_else(|| from("** Match Failure : "))
            .or_else(|| from("Trying to match \""))
        {
            open[depth].notes.push(note);
        } else if let Some(op) =
            open[depth].title.strip_prefix(START).and_then(|rest| rest.split('\'').nth(1))
            && open[depth].notes.is_empty()
            && open[depth].inner.is_empty()
        {
            open[depth].notes.extend(from(&format!("\"{op}\"(")));
        }
    }
    while open.len() > 1 {
        close(&mut open);
    }
    open.pop().map(|top| top.inner).unwrap_or_default()
}

impl Attempt<'_> {
    fn has_failed(&self) -> bool {
        !self.verdict.contains("SUCCESS") && !self.title.starts_with("* Fold")
    }

    fn write(&self, depth: usize, chain: &mut String) {
        write_line(depth, self.title, chain);
        self.notes.iter().for_each(|note| write_line(depth + 1, note, chain));
        self.inner.iter().filter(|inner| inner.has_failed()).for_each(|inner| inner.write(depth + 1, chain));
        write_line(
            depth,
            if self.verdict.is_empty() { "-> the trace stops here" } else { self.verdict },
            chain,
        );
    }
}

fn write_line(depth: usize, text: &str, chain: &mut String) {
    // Addresses tell nothing, and differ from run to run.
    let text = text.rsplit_once("(0x").map_or(text, |(start, _)| start.trim_end());
    chain.extend([&"  ".repeat(depth), text, "\n"]);
}

#[cfg(test)]
mod tests {
    use super::failed_chain;

    const TRACE: &str = r#"Legalizing operation : 'builtin.module'(0x51) {
  * Fold {
  } -> FAILURE : unable to fold
} -> FAILURE : no matched legalization pattern
Legalizing operation : 'kiln.fire'(0x52) {
  %0 = "kiln.fire"() : () -> i7

  * Pattern : 'kiln.fire -> ()' {
    ** Insert  : 'arith.constant'(0x53)
    Legalizing operation : 'arith.constant'(0x53) {
    } -> SUCCESS : operation marked legal by the target
    Legalizing operation : 'kiln.cool'(0x54) {
      * Pattern : 'kiln.cool -> ()' {
        ** Failure : odd width
      } -> FAILURE : pattern failed to match
    } -> FAILURE : no matched legalization pattern
  } -> FAILURE : failed to legalize generated operation 'kiln.cool'(0x54)
} -> FAILURE : pattern failed to match
} -> FAILURE : no matched legalization pattern
a.mlir:1:1: error: failed to legalize operation 'kiln.fire'"#;

    const CHAIN: &str = r#"Legalizing operation : 'kiln.fire'
  "kiln.fire"() : () -> i7
  * Pattern : 'kiln.fire -> ()'
    Legalizing operation : 'kiln.cool'
      * Pattern : 'kiln.cool -> ()'
        ** Failure : odd width
      -> FAILURE : pattern failed to match
    -> FAILURE : no matched legalization pattern
  -> FAILURE : failed to legalize generated operation 'kiln.cool'
-> FAILURE : no matched legalization pattern
"#;

    #[test]
    fn only_the_failed_attempts_on_the_named_operation_stay() {
        assert_eq!(failed_chain(TRACE).unwrap(), CHAIN);
    }

    #[test]
    fn prefixes_of_logs_and_newer_versions_are_dropped() {
        let prefixed: String =
            TRACE.lines().map(|line| format!("> [dialect-conversion:1] {line}\n")).collect();
        assert_eq!(failed_chain(&prefixed).unwrap(), CHAIN);
    }

    #[test]
    fn a_trace_may_stop_anywhere_or_not_fail() {
        let cut = failed_chain(TRACE.split_once("        ** Failure").unwrap().0).unwrap();
        assert!(cut.contains("'kiln.cool -> ()'\n      -> the trace stops here"), "{cut}");
        assert_eq!(failed_chain("Legalizing operation : 'a.b'(0x1) {\n} -> SUCCESS"), None);
        assert_eq!(failed_chain("} -> FAILURE\nfunc.func private @f()"), None);
    }
}
