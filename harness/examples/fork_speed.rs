//! Times runs of a small module on the fork server and as plain spawns, turn by turn.
//! Prints `tool verdict plain-ms forked-ms` lines for `scripts/bench-reduce`.

use std::time::{Duration, Instant};

use mlir_reduce_harness::{Command, Harness, Mode, Result, RunOptions, Settings};

const MODULE: &[u8] = b"func.func @f(%a: i32) -> i32 { %b = arith.addi %a, %a : i32 return %b : i32 }";
const ROUNDS: usize = 41;

fn main() -> Result<()> {
    let harness = Harness::new(Settings::default())?;
    for tool in std::env::args().skip(1) {
        for (verdict, pass) in [("pass", "--canonicalize"), ("crash", "--test-pass-crash")] {
            let command = Command::parse(&format!("{tool} {pass} %s"))?;
            let mut times: [Vec<Duration>; 2] = Default::default();
            for _ in 0..ROUNDS {
                for (mode, times) in [Mode::Plain, Mode::Fast].into_iter().zip(&mut times) {
                    let start = Instant::now();
                    let outcome =
                        harness.run_with(&command, MODULE, &RunOptions { mode, ..harness.options() })?;
                    times.push(start.elapsed());
                    assert_eq!(outcome.verdict.passed(), verdict == "pass");
                }
            }
            let [plain, forked] =
                times.map(|mut times| times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() * 1000.0);
            println!("{tool} {verdict} {plain:.2} {forked:.2}");
        }
    }
    Ok(())
}
