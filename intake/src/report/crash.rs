//! The crash that a report quotes, from a build that is not ours.

use std::fmt;

use harness::{Cause, Kind, LastWords, Role, Signature, Stage, Status, TraceLine, Verdict};

use super::starts_alike;

/// A title, a summary and a few runs.
const MAX_CHECKS: usize = 16;

#[derive(Debug)]
pub struct Crash {
    /// Each assertion, `UNREACHABLE` and `LLVM ERROR` that is quoted.
    checks: Vec<Check>,
    /// As if a run of ours had printed the text.
    signature: Signature,
    /// The named frames of the whole trace.
    functions: Vec<String>,
    /// What sort of tool died, if the stack dump says.
    role: Option<Role>,
    /// Whether it died in LLVM's code generator, below MLIR.
    is_in_back_end: bool,
}

/// A check that failed.
#[derive(Debug)]
struct Check {
    kind: Kind,
    /// As quoted.
    words: String,
    /// What stays the same from build to build.
    gist: String,
}

impl Check {
    fn on(line: &str) -> Option<Self> {
        // As glibc, macOS and Windows put it. Markdown eats the opening quote, and titles cut the end.
        let assertion = regex!(
            r#"Assertion (?:failed: \((.+)\), function |failed: (.+), file |[`'"]*(.+?)[`'"] failed|[`'](.{16,}))"#
        );
        let others = regex!(r"UNREACHABLE executed(?: at (?:.*[/\\])?([\w.-]+):\d+)?|LLVM ERROR: ([^`]+)");
        let (kind, found) = match assertion.captures(line) {
            Some(found) => (Kind::Assertion, found),
            None => {
                let found = others.captures(line)?;
                (if found.get(2).is_some() { Kind::LlvmError } else { Kind::Unreachable }, found)
            }
        };
        let gist = found.iter().skip(1).flatten().next().map_or("", |gist| gist.as_str());
        // An assertion's message outlives the names in its condition.
        let gist =
            gist.split_once("&& \"").filter(|_| kind == Kind::Assertion).map_or(gist, |(_, said)| said);
        let words = line[found.get_match().start()..].trim().into();
        Some(Self { kind, words, gist: gist.trim_matches(['"', ' ', '.', '…']).into() })
    }

    fn is_like(&self, other: &Self) -> bool {
        self.kind == other.kind && (self.gist.is_empty() || starts_alike(&self.gist, &other.gist))
    }
}

impl Crash {
    pub fn in_text(text: &str) -> Option<Self> {
        let is_code = |line: &&str| regex!(r"^\s*// *[A-Z][\w-]*[A-Z]:").is_match(line);
        let checks: Vec<_> =
            text.lines().filter(|it| !is_code(it)).filter_map(Check::on).take(MAX_CHECKS).collect();
        let signs = regex!(
            "Stack dump|PLEASE submit a bug|Segmentation fault|core dumped|A signal was caught|llvm::sys::PrintStackTrace|ERROR: [A-Za-z]+Sanitizer"
        );
        if checks.is_empty() && !signs.is_match(text) {
            return None;
        }
        // Logs and quotes put something in front of each frame.
        let text = regex!(r"(?m)^[^#\n]*(#\d+ 0x)").replace_all(text, "$1");
        let Verdict::Fail(signature) = Verdict::of("", Status::Signaled(0), &text) else { return None };
        let functions: Vec<_> =
            TraceLine::all_in(&text).into_iter().filter_map(|it| it.frame.function).collect();
        let program = regex!(r"Program arguments: (\S+)").captures(&text);
        let is_in_back_end = functions.iter().any(|name| is_back_end(name))
            || LastWords::of(&text)
                .is_some_and(|it| regex!("llvm/lib/(CodeGen|Target|MC)/").is_match(it.line));
        Some(Self { checks, signature, functions, role: program.and_then(|it| role(&it[1])), is_in_back_end })
    }

    pub fn needs_assertions(&self) -> bool {
        self.checks.first().is_some_and(|check| check.kind != Kind::LlvmError)
    }

    /// Whether `here` says what the report quotes.
    pub fn is_said_by(&self, here: &Signature) -> bool {
        Check::on(here.headline()).is_some_and(|own| self.checks.iter().any(|check| check.is_like(&own)))
    }

    /// Whether `here` is this crash. A build without assertions runs on past the check, and then says nothing,
    /// or something else.
    pub fn is(&self, here: &Signature) -> bool {
        let roles = self.role.zip(role(&here.tool));
        if roles.is_some_and(|(theirs, ours)| theirs != ours) {
            return false;
        }
        if self.is_said_by(here) {
            // Many bugs end in one failed cast, or in one `LLVM ERROR`.
            let errors = self.signature.preceding_error().zip(here.preceding_error());
            return errors.is_none_or(|(a, b)| starts_alike(a, b)) && !self.is_elsewhere(here);
        }
        match here.kind {
            kind if !kind.is_crash() => false,
            _ if self.checks.is_empty() => !self.is_elsewhere(here),
            _ if !self.needs_assertions() => false,
            Kind::Assertion | Kind::Unreachable => false,
            Kind::LlvmError => self.is_there(here),
            _ => !self.is_elsewhere(here),
        }
    }

    /// Whether the traces show that the two are in one place.
    fn is_there(&self, here: &Signature) -> bool {
        (self.is_in_back_end && functions(here).any(is_back_end))
            || here.landmarks().any(|name| self.functions.iter().any(|theirs| theirs == name))
    }

    /// Whether they show that they are not. Traces without names show neither.
    fn is_elsewhere(&self, here: &Signature) -> bool {
        let silent = Signature { kind: Kind::Signal, ..self.signature.clone() };
        let are_named = self.signature.trace().iter().any(|frame| frame.function.is_some());
        let differ_in_names = are_named && here.kind.is_crash() && !Cause::new(silent, None).recurs_as(here);
        let is_in_mlir = here.trace().first().is_some_and(|top| top.module.starts_with("libMLIR"))
            || here.own_functions().next().is_some_and(|name| name.starts_with("mlir::"));
        // A stripped build still names the drivers, and a whole trace without one died in no pattern.
        let theirs = || self.functions.iter().map(String::as_str);
        let is_outside_patterns =
            theirs().any(|name| name.contains("::OpToOpPassAdaptor::")) && !theirs().any(applies_patterns);
        let differ_in_drivers = is_outside_patterns && functions(here).any(applies_patterns);
        !self.is_there(here) && (differ_in_names || differ_in_drivers || (self.is_in_back_end && is_in_mlir))
    }
}

fn applies_patterns(function: &str) -> bool {
    regex!(r"Pattern|::matchAndRewrite|::apply\w+Conversion|::OperationConverter::").is_match(function)
}

fn functions(signature: &Signature) -> impl Iterator<Item = &str> {
    signature.trace().iter().filter_map(|frame| frame.function.as_deref())
}

fn is_back_end(function: &str) -> bool {
    regex!("^llvm::(SelectionDAG|DAGTypeLegalizer|FastISel|Machine|AsmPrinter)").is_match(function)
}

/// A driver has every other sort of tool in it.
fn role(program: &str) -> Option<Role> {
    Some(Role::by_name(&Stage::new(program, [""; 0])))
        .filter(|role| matches!(role, Role::Opt | Role::Runner | Role::Translator))
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a crash")?;
        if let Some(check) = self.checks.first() {
            write!(f, " ({:.200})", check.words)?;
        }
        self.signature.own_functions().next().map_or(Ok(()), |function| write!(f, " in {function:.120}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAST: &str = "o: Casting.h:5: auto llvm::cast(F): Assertion `isa<To>(Val) && \"cast<Ty>() of incompatible type!\"' failed.\n";
    const FATAL: &str = "LLVM ERROR: Do not know how to promote this operand!\n";

    fn trace(function: &str) -> String {
        let frames = ["llvm::sys::PrintStackTrace", "", function, "mlir::PassManager::run", "main", "", ""];
        let frame = |(at, name): (usize, &&str)| match *name {
            "" => format!(" #{at} 0x0{at} (/l/libc.so.6+0x1)\n"),
            name => format!(" #{at} 0x{:x} {name}(int) (/l/tool+0x1)\n", name.len()),
        };
        frames.iter().enumerate().map(frame).collect()
    }

    fn is_same(report: &str, stderr: &str) -> bool {
        let here = Verdict::of("mlir-opt-22", Status::Signaled(6), stderr);
        Crash::in_text(report).unwrap().is(here.signature().unwrap())
    }

    #[test]
    fn an_assertion_is_known_on_any_system_and_through_markdown() {
        for report in [
            "Assertion failed: (isa<X>(Val) && \"cast<Ty>() of incompatible type!\"), function cast, file Casting.h, line 5.",
            "Assertion failed: isa<X>(Val) && \"cast<Ty>() of incompatible type!\", file C:\\Casting.h, line 5",
            "Assertion isa<To>(Val) && \"cast<Ty>() of incompatible type!\"' failed.",
        ] {
            assert!(is_same(report, CAST), "{report}");
            assert!(!is_same(report, "o: A.h:1: void f(): Assertion `idx < size()' failed.\n"), "{report}");
        }
    }

    #[test]
    fn a_crash_in_other_functions_is_another() {
        let (fold, verify) = (trace("mlir::a::AOp::fold"), trace("mlir::b::lowerEverything"));
        let report = format!("{CAST}{fold}").replace(" #", "12:00:01 #");
        assert!(is_same(&report, &fold) && is_same(&report, &format!("{CAST}{fold}")));
        assert!(!is_same(&report, &verify) && !is_same(&report, &format!("{CAST}{verify}")));
    }

    #[test]
    fn a_crash_in_a_nameless_pattern_is_not_one_outside_any() {
        let report =
            |function| trace(function).replace("mlir::PassManager", "mlir::detail::OpToOpPassAdaptor");
        let here = trace("mlir::ConversionPattern::matchAndRewrite");
        assert!(!is_same(&report("mlir::eliminateCommonSubExpressions"), &here));
        assert!(is_same(&report("(anonymous namespace)::Extend::matchAndRewrite"), &here));
    }

    #[test]
    fn other_last_words_count_only_in_the_same_place() {
        let report = "UNREACHABLE executed at llvm/lib/CodeGen/ValueTypes.cpp:545!";
        assert!(is_same(report, &format!("{FATAL}{}", trace("llvm::SelectionDAG::LegalizeTypes"))));
        assert!(!is_same(report, &format!("{FATAL}{}", trace("mlir::a::AOp::fold"))));
        assert!(!is_same(report, &trace("mlir::a::AOp::fold")));
        assert!(!is_same(FATAL, &trace("llvm::SelectionDAG::LegalizeTypes")));
    }

    #[test]
    fn a_crash_of_another_stage_is_another() {
        assert!(!is_same("Stack dump:\n0.\tProgram arguments: /b/mlir-cpu-runner -e main\n", ""));
        assert!(is_same("Stack dump:\n0.\tProgram arguments: /b/my-opt --cse\n", ""));
    }
}
