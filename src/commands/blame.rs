//! `blame`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use blame::{Blame, Detail, FailingCase, Fault, WorkaroundSearch};
use harness::{Case, Compilers, Harness, Kind, Role, Signature, printable};
use intake::Document;
use outputs::Answer;
use reducer::{Ending, Reduced};

use super::reduce;
use crate::exit::Exit;
use crate::input::{Loaded, module_file};
use crate::stdout::print;

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs blame crash.mlir -- my-opt --a --b
  mlir-reduce-rs blame big.reduced.mlir --original big.mlir
  mlir-reduce-rs blame program.mlir --cmd 'mlir-opt --canonicalize {}' --wrong-result

Exit codes: 0 there is a verdict, 1 nothing fails, 2 error, 130 interrupted";

/// The JSON has the rest of a longer module or diff.
const SHOWN_LINES: usize = 200;
/// `explain` takes a --time for the same search.
const TIME_FOR_A_MISSING_PASS: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[group(id = "blame")]
#[command(after_help = EXAMPLES, mut_args = describe)]
pub struct Arguments {
    /// What INPUT was reduced from, with its own RUN line or for the same command: the workaround is for this
    #[arg(long, value_name = "FILE")]
    original: Option<PathBuf>,
    #[command(flatten)]
    reduce: reduce::Arguments,
}

fn describe(argument: clap::Arg) -> clap::Arg {
    match argument.get_id().as_str() {
        "json" => argument.help("Also write the verdict as JSON; `-` prints that instead"),
        "output" => argument.help("Where a large input goes once it is reduced [default: as for `reduce`]"),
        _ => argument,
    }
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let flags = &arguments.reduce;
    if flags.list_reductions {
        return reduce::run(flags);
    }
    let outputs = flags.keep.outputs(&flags.case)?;
    arguments.original.iter().try_for_each(|file| outputs.reads(file))?;
    let json = outputs.answer("--json", flags.json.as_deref())?;
    let loaded = flags.keep.load(&flags.case)?;
    let tolerance = loaded.case.tolerance_or(flags.keep.reference.tolerance())?;
    let (harness, input) = (&loaded.harness, loaded.case.clone().with_tolerance(tolerance));
    let mut original =
        arguments.original.as_ref().map(|file| arguments.load_original(file, &input)).transpose()?;
    [&input].into_iter().chain(&original).try_for_each(|case| outputs.reads_case(case))?;
    let (mut case, mut signature) =
        (flags.keep.cost.bar().into_iter().fold(input.clone(), Case::with_bar), None);
    if !judge::is_small(&input) || is_driven(&input, harness)? {
        let Some((reduced, small, file)) = flags.reduce(&loaded, &outputs, &json, Instant::now())? else {
            return Ok(Exit::Negative);
        };
        eprintln!(
            "reduced to {}; wrote {}",
            reduce::summary::describe(&reduced.after),
            file.output().path().display()
        );
        if reduced.ending == Ending::Interrupted {
            return Ok(Exit::Interrupted);
        }
        anyhow::ensure!(
            reduced.signature.is_some(),
            "blame needs a command that fails or prints a wrong result, and here only the test objects\n\
             Give the compiler's own command, with --reference-cmd if it succeeds"
        );
        (case, signature) = (small.with_tolerance(tolerance), reduced.signature);
        original.get_or_insert(input);
    }
    arguments.blame(&case, signature.as_ref(), original.as_ref(), harness, &outputs, &json)
}

impl Arguments {
    /// `known` is the failure of a case that was reduced just now.
    fn blame(
        &self,
        case: &Case,
        known: Option<&Signature>,
        original: Option<&Case>,
        harness: &Harness,
        outputs: &outputs::Outputs,
        json: &Answer,
    ) -> anyhow::Result<Exit> {
        let flags = &self.reduce;
        let reopened = known.map(|known| FailingCase::reopen(case, known, harness, harness.options().cancel));
        let subject = match reopened.transpose()?.flatten() {
            Some(subject) => subject,
            None => FailingCase::open(case, harness, &|line| eprintln!("note: {line}"))?,
        };
        let blame = subject.blame(Detail::Full)?;
        if blame.signature.kind == Kind::Hang && known.is_none() && subject.judge().failure().bar.is_none() {
            let time = subject.judge().tools.options().limits.time;
            eprintln!("still running after {time:.1?}; if it is only slow, raise --timeout");
        }
        let prints_text = !json.is_stdout();
        if prints_text {
            print(printable(&text(&blame)))?;
        }
        let WorkaroundSearch { workaround, obstacle, .. } =
            subject.workaround(&blame, original, TIME_FOR_A_MISSING_PASS).or_else(|error| match error {
                blame::Error::DoesNotFail(_) => {
                    eprintln!("note: no workaround is looked for, since the original does not fail");
                    Ok(WorkaroundSearch::default())
                }
                error => Err(error),
            })?;
        let input = self.original.as_ref().or(flags.case.input.as_ref()).filter(|_| workaround.is_some());
        let input = input.map(|input| module_file(input, original.unwrap_or(case), outputs));
        let input = input.transpose()?.unwrap_or_default();
        json.write_json(&blame.json(workaround.as_ref(), &input))?;
        if prints_text {
            print(printable(&match (workaround, obstacle) {
                (Some(found), _) => {
                    format!(
                        "\nworkaround, tested on {input}: {}\n  {}\n",
                        found.change,
                        found.line_for(&input)
                    )
                }
                (None, Some(other)) => format!("\nworkaround: none found; without the pass, {other}\n"),
                (None, None) => "\nworkaround: none found\n".into(),
            }))?;
        }
        Ok(Exit::Done)
    }

    /// With the command given, or else its own, or else that of the reduced case.
    fn load_original(&self, file: &Path, reduced: &Case) -> anyhow::Result<Case> {
        let flags = &self.reduce.case;
        let has_own = Case::parse(&std::fs::read(file).unwrap_or_default()).is_ok_and(|case| case.is_some());
        let command = flags.given_command()?.or_else(|| (!has_own).then(|| reduced.command.clone()));
        let Loaded { mut case, .. } =
            self.reduce.keep.reference.apply(flags.load_from(Document::read(file)?, command)?)?;
        case.reference = case.reference.or(reduced.reference.clone());
        Ok(case.with_tolerance(reduced.tolerance()?))
    }
}

/// The pattern or fold behind a result of `reduce`, if it can be had in a tenth of the `time` that took.
pub fn in_passing(reduced: &Reduced, case: &Case, harness: &Harness, time: Duration) -> Option<Blame> {
    const SHARE: u32 = 10;
    let signature = reduced.signature.as_ref().filter(|_| reduced.ending == Ending::Finished)?;
    reduced.failing_pass.as_ref()?;
    // Blame for a wrong result takes some 30 runs, and would be cut short for nothing.
    if case.reference.is_some() && harness.runs() < 30 * u64::from(SHARE) {
        return None;
    }
    let cancel = harness.options().cancel.until(Instant::now() + time / SHARE);
    Blame::of(case, signature, Detail::Names, harness, cancel).ok()?.filter(|blame| blame.key().is_some())
}

/// Whether the passes are a driver's. Reduction hands those over to its `*-opt`.
fn is_driven(case: &Case, harness: &Harness) -> harness::Result<bool> {
    Ok(Compilers::of(&case.command, harness)?.role(&case.command.stages[0]) == Role::Driver)
}

fn text(blame: &Blame) -> String {
    let mut text = format!("failure:  {}\n", blame.signature);
    let mut line = |name: &str, value: &dyn std::fmt::Display| text += &format!("{name:10}{value}\n");
    blame.pass.iter().for_each(|pass| line("pass:", pass));
    line("at fault:", blame);
    blame.source.iter().for_each(|source| line("in:", source));
    line("because:", &blame.evidence);
    if matches!(blame.fault, Fault::Unknown | Fault::Tool) {
        for (index, frame) in blame.signature.frames.iter().enumerate() {
            line(if index == 0 { "frames:" } else { "" }, frame.function.as_ref().unwrap_or(&frame.module));
        }
    }
    let before = || blame.before.as_ref().map(|before| format!("just before:\n{}", before.trim_end()));
    if let Some(shown) = blame.diff().or_else(before) {
        text.extend([""].into_iter().chain(shown.lines().take(SHOWN_LINES)).map(|line| format!("{line}\n")));
        text.extend(shown.lines().nth(SHOWN_LINES).map(|_| "… (--json has the rest)\n"));
    }
    text
}
