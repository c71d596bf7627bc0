//! An optimised program against the program as it was: in the interpreter, and now and then in the JIT, which alone
//! shows a bug below MLIR.

use std::io::{Read, Seek};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::LazyLock;
use std::{fmt, io};

use arbitrary::{Arbitrary, Result, Unstructured};
use harness::{Case, Command, Join, Stage, Tolerance};
use judge::ChangedMeaning;
use refinement::{Pair, Settings, Verdict};
use worker::{Call, Engine, Returns, generic_form};

use crate::{GENERATOR, OPT, write_case};

const MAX_PASSES: usize = 4;
/// One program in so many goes to the JIT.
const JIT_ODDS: u8 = 16;
const ATTEMPTS: usize = 64;

/// Passes that promise to keep a program's meaning, whatever it is.
const OPTIMISATIONS: [&str; 24] = [
    "affine-loop-coalescing",
    "affine-loop-fusion",
    "affine-loop-invariant-code-motion",
    "affine-loop-normalize",
    "affine-scalrep",
    "affine-simplify-structures",
    "arith-unsigned-when-equivalent",
    "canonicalize",
    "control-flow-sink",
    "cse",
    "fold-memref-alias-ops",
    "fold-tensor-subset-ops",
    "inline",
    "int-range-optimizations",
    "linalg-fold-unit-extent-dims",
    "linalg-fuse-elementwise-ops",
    "linalg-generalize-named-ops",
    "linalg-specialize-generic-ops",
    "loop-invariant-code-motion",
    "mem2reg",
    "sccp",
    "scf-for-loop-peeling",
    "scf-for-loop-range-folding",
    "sroa",
];

static LIBRARY: LazyLock<String> = LazyLock::new(|| {
    let path = OPT.library("mlir_c_runner_utils").expect("libmlir-22-dev is installed");
    path.to_string_lossy().into_owned()
});

/// A program, and how to optimise it.
pub struct Differential {
    passes: Vec<&'static str>,
    /// The JIT's level of optimisation, if it runs the program too.
    level: Option<u8>,
    program: String,
}

impl<'a> Arbitrary<'a> for Differential {
    fn arbitrary(data: &mut Unstructured<'a>) -> Result<Self> {
        let count = data.int_in_range(1..=MAX_PASSES)?;
        let passes = (0..count).map(|_| data.choose(&OPTIMISATIONS).copied()).collect::<Result<_>>()?;
        let level = Some(data.int_in_range(0..=JIT_ODDS * 4 - 1)?).filter(|&level| level <= 3);
        let program = if level.is_some() { GENERATOR.executable(data) } else { GENERATOR.functions(data) };
        Ok(Self { passes, level, program: program.text })
    }
}

impl Differential {
    /// Panics if the two forms do different things.
    pub fn run(&self) {
        match self.level {
            Some(level) => self.run_in_jit(level),
            None => {
                if let Some(difference) = self.difference() {
                    panic!("a wrong result: {difference}");
                }
            }
        }
    }

    fn difference(&self) -> Option<String> {
        let engine = Engine::new();
        let mut module = engine.parse(&self.program).ok()?;
        let before = ir::Module::parse(generic_form(&module)).ok()?;
        engine.run_passes(&mut module, &self.passes.join(",")).ok()?;
        let pair = Pair::new(before, ir::Module::parse(generic_form(&module)).ok()?);
        let settings =
            Settings { attempts: ATTEMPTS, steps: 20_000, steps_of_a_run: 20_000, ..Settings::default() };
        // A pass may know more of a private function's callers, or of an operation, than the interpreter.
        let mut known =
            pair.functions().iter().filter(|it| !it.is_private && pair.unknown_operations(it).is_empty());
        known.find_map(|function| match pair.compare(function, &settings) {
            Verdict::Differs(difference) => Some(format!("in @{}, {difference}", function.name)),
            _ => None,
        })
    }

    fn run_in_jit(&self, level: u8) {
        let Some(expected) = self.output(&[], 0) else { return };
        let Some(found) = self.output(&self.passes, level) else { return };
        assert!(
            Tolerance::default().agrees(found.as_bytes(), expected.as_bytes()),
            "a wrong result.\nPlain:\n{expected}\nOptimised:\n{found}"
        );
    }

    fn output(&self, passes: &[&str], level: u8) -> Option<String> {
        let lowering = GENERATOR.lowering().pipeline();
        let lowering = lowering.strip_prefix("builtin.module(")?.strip_suffix(')')?;
        let engine = Engine::new();
        let mut module = engine.parse(&self.program).ok()?;
        engine.run_passes(&mut module, &[passes, &[lowering]].concat().join(",")).ok()?;
        let call = Call { entry: "main", returns: Returns::Void, level: Some(level), libraries: &[&LIBRARY] };
        let (result, output) = capture_stdout(|| call.run(&module)).expect("a temporary file can be made");
        result.ok().map(|_| output)
    }
}

fn capture_stdout<T>(work: impl FnOnce() -> T) -> io::Result<(T, String)> {
    let (mut file, saved) = (tempfile::tempfile()?, io::stdout().as_fd().try_clone_to_owned()?);
    // SAFETY: both descriptors are open, and nothing of ours holds on to what stdout was.
    let redirect = |to: i32| unsafe { libc::dup2(to, libc::STDOUT_FILENO) };
    redirect(file.as_raw_fd());
    let result = work();
    redirect(saved.as_raw_fd());
    let mut output = String::new();
    file.rewind().and_then(|()| file.read_to_string(&mut output))?;
    Ok((result, output))
}

fn command(passes: &[&str], level: u8) -> Command {
    let opt = OPT.stage(passes.iter().map(|pass| format!("--{pass}")).chain(GENERATOR.lowering().flags()));
    let flags =
        [format!("-O{level}"), "--entry-point-result=void".into(), format!("--shared-libs={}", *LIBRARY)];
    Command { stages: vec![opt, Stage { join: Join::Pipe, ..Stage::new("mlir-runner-22", flags) }] }
}

impl fmt::Debug for Differential {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(level) = self.level else {
            let passes = OPT.stage(self.passes.iter().map(|pass| format!("--{pass}")));
            return write_case(
                &ChangedMeaning::default().store_in(Case::new(&*self.program, passes.into())),
                f,
            );
        };
        let case = Case::new(self.program.as_str(), command(&self.passes, level));
        write_case(&Case { reference: Some(command(&[], 0)), ..case }, f)
    }
}
