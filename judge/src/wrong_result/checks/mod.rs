//! Variants of a run that change its output, or abort it, if the program has undefined behaviour.

mod bounds;
mod builder;

use harness::{Command, Role};
use ir::lowering::{self, conversions};
use ir::syntax::Shaped;
use ir::{Module, Pass};

use crate::tools::Tools;
use builder::{Builder, Predicate};

/// The program finds fresh heap memory filled with bytes that make a large number of any type.
/// glibc's cache would skip the filling.
pub fn with_filled_heap(tools: &Tools, command: &Command) -> Command {
    const VARIABLES: [(&str, &str); 2] =
        [("MALLOC_PERTURB_", "170"), ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")];
    let mut command = command.clone();
    let runner = command.stages.iter().position(|stage| tools.compilers.role(stage).executes());
    let runner = runner.unwrap_or(command.stages.len() - 1);
    command.stages[runner].variables.extend(VARIABLES.map(|(name, value)| (name.into(), value.into())));
    command
}

/// The JIT at `-O3`, which makes free use of poison and undefined values.
pub fn optimized(tools: &Tools, command: &Command) -> Command {
    let mut command = command.clone();
    for runner in command.stages.iter_mut().filter(|stage| tools.compilers.role(stage) == Role::Runner) {
        if !runner.arguments.iter().any(|flag| flag.trim_start_matches('-').starts_with('O')) {
            runner.arguments.push("-O3".into());
        }
    }
    command
}

/// `reference` with MLIR's own checks first, and last the plain lowering for those and for ours.
pub fn with_checks(tools: &Tools, reference: &Command) -> Command {
    let mut command = reference.clone();
    let opts: Vec<_> =
        (0..command.stages.len()).filter(|&at| tools.compilers.is_opt(&command.stages[at])).collect();
    let (Some(&first), Some(&last)) = (opts.first(), opts.last()) else { return command };
    let has = |stage: usize, pass: &Pass| tools.compilers.catalog(&reference.stages[stage]).accepts(pass);
    let checks = ["lower-affine", "generate-runtime-verification"].map(Pass::named);
    let lowering = conversions(&[lowering::Role::Common], |pass| has(last, pass));
    tools.compilers.edit_pipeline(&mut command.stages[first], |pipeline| {
        pipeline.passes.splice(0..0, checks.into_iter().filter(|pass| has(first, pass)));
    });
    tools.compilers.edit_pipeline(&mut command.stages[last], |pipeline| {
        pipeline.passes.pop_if(|pass| pass.name == "reconcile-unrealized-casts");
        let passes = lowering.into_iter().flat_map(|conversion| conversion.passes);
        pipeline.passes.extend(passes.filter(|pass| pass.anchors.is_empty()));
    });
    command
}

/// Asserts what MLIR's own checks leave out, and moves stack memory to the heap, where it gets filled.
pub fn instrument(original: &Module) -> Module {
    let mut module = original.clone();
    // The region of a `vector.mask` has room for one operation, and the mask may excuse it.
    let is_masked = |op| original.parent(op).is_some_and(|parent| original[parent].name == "vector.mask");
    for op in original.ops().into_iter().filter(|&op| !is_masked(op)) {
        let mut builder = Builder { module: &mut module, before: op };
        let (dialect, name) = original[op].name.split_once('.').unwrap_or_default();
        match (dialect, name, &original[op].operands[..]) {
            ("memref", "alloca", _) => builder.module[op].name = "memref.alloc".into(),
            ("scf", "for", &[_, _, step, ..]) => drop(builder.assert_against(step, Predicate::Greater, 0)),
            ("arith" | "index", _, &[_, amount]) if name.starts_with("sh") => {
                builder.assert_against(amount, Predicate::UnsignedLess, width(&original[amount].ty));
            }
            ("arith" | "index", _, &[_, divisor]) if name.contains("div") || name.starts_with("rem") => {
                builder.assert_against(divisor, Predicate::NotEqual, 0);
            }
            _ => drop(bounds::assert_in_bounds(&mut builder)),
        }
    }
    module
}

fn width(ty: &str) -> u32 {
    let element = Shaped::parse(ty).map_or(ty.to_owned(), |shaped| shaped.element);
    element.trim_start_matches('i').parse().unwrap_or(64)
}

#[cfg(test)]
mod tests {
    use harness::{Harness, Settings, Tool};

    use super::*;

    /// `%n` is 32, `%i` is 4, `%v` is (1, 0), and `%m` has 4 elements.
    fn runs_with_checks(harness: &Harness, statements: &str) -> bool {
        let module = format!(
            "func.func @f(%n: i32, %i: index, %v: vector<2xi32>) {{
               %m = memref.alloc(%i) : memref<?xi32>
               %2 = arith.constant 2 : index
               %3 = arith.constant 3 : index
               %first = arith.constant dense<[true, false]> : vector<2xi1>
               %second = arith.constant dense<[false, true]> : vector<2xi1>
               {statements}
               return
             }}
             func.func @main() {{
               %n = arith.constant 32 : i32
               %i = arith.constant 4 : index
               %v = arith.constant dense<[1, 0]> : vector<2xi32>
               call @f(%n, %i, %v) : (i32, index, vector<2xi32>) -> ()
               return
             }}"
        );
        let opt = Tool::find("mlir-opt-22").unwrap();
        let reference = pipeline::find_lowering(harness, &opt, module.as_bytes(), None).unwrap();
        let mut tools = Tools::new(harness, harness.options().cancel);
        tools.learn_passes(&reference).unwrap();
        assert!(
            tools.run(&reference, module.as_bytes()).unwrap().verdict.passed(),
            "it shows without checks"
        );
        let tree = tools.tree_after(opt.stage([""; 0]).into(), module.as_bytes()).unwrap().unwrap();
        let checked =
            tools.run(&with_checks(&tools, &reference), instrument(&tree).to_string().as_bytes()).unwrap();
        assert!(checked.verdict.passed() || checked.stages.len() == 2, "{}", checked.stderr());
        checked.verdict.passed()
    }

    #[test]
    fn undefined_behaviour_that_runs_unnoticed_is_caught() {
        let harness = Harness::new(Settings::default()).unwrap();
        let masked = "memref<?xi32>, vector<2xi1>, vector<2xi32>";
        let gathered = "memref<?xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>";
        let defined = format!(
            "arith.divsi %n, %n : i32
             arith.shli %v, %v : vector<2xi32>
             affine.load %m[symbol(%i) - 1] : memref<?xi32>
             vector.store %v, %m[%2] : memref<?xi32>, vector<2xi32>
             vector.transfer_read %m[%3], %n : memref<?xi32>, vector<2xi32>
             vector.maskedstore %m[%3], %first, %v : {masked}
             vector.gather %m[%3][%v], %second, %v : {gathered}"
        );
        assert!(runs_with_checks(&harness, &defined));
        for undefined in [
            "arith.shli %n, %n : i32",
            "arith.remui %v, %v : vector<2xi32>",
            "memref.load %m[%i] : memref<?xi32>",
            "vector.load %m[%3] : memref<?xi32>, vector<2xi32>",
            "vector.transfer_read %m[%3], %n {in_bounds = [true]} : memref<?xi32>, vector<2xi32>",
            &format!("vector.maskedload %m[%3], %second, %v : {masked} into vector<2xi32>"),
            &format!("vector.gather %m[%3][%v], %first, %v : {gathered}"),
        ] {
            assert!(!runs_with_checks(&harness, undefined), "{undefined}");
        }
    }
}
