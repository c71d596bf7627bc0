//! `run`

mod interpreted;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, Resettable, TypedValueParser};
use harness::{Case, Tool, escaped};
use pipeline::{Execution, Explainer};

use crate::exit::Exit;
use crate::input::{CaseArguments, Engine, Goal, Loaded};
use crate::stdout;

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs run prog.mlir
  mlir-reduce-rs run prog.mlir --engine interpreter
  mlir-reduce-rs run prog.mlir --print-pipeline";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args(hide_command_flags))]
#[command(mut_arg("engine", offer_interpreter))]
#[command(mut_arg("tool", |tool| tool.help("The *-opt tool that lowers the module [default: the newest mlir-opt]")))]
pub struct Arguments {
    #[command(flatten)]
    case: CaseArguments,
    /// The function to call [default: main, or the only one that fits]
    #[arg(short, long, value_name = "FUNCTION")]
    entry: Option<String>,
    /// Print the command that was found, as a comment in front of the program's output
    #[arg(long)]
    print_pipeline: bool,
}

fn hide_command_flags(argument: clap::Arg) -> clap::Arg {
    let is_about_a_command = ["cmd", "words"].contains(&argument.get_id().as_str());
    argument.hide(is_about_a_command)
}

/// The interpreter goes together with `--tool`, which reads the module for it.
fn offer_interpreter(engine: clap::Arg) -> clap::Arg {
    let help = "Our own interpreter, which needs no runner and explains undefined behaviour";
    let others = Engine::value_variants().iter().filter_map(Engine::to_possible_value);
    let names = PossibleValuesParser::new(others.chain([PossibleValue::new("interpreter").help(help)]));
    let parser = names.map(|name| Engine::from_str(&name, false).unwrap_or(Engine::Interpreter));
    engine.help("What runs the module").value_parser(parser).conflicts_with(Resettable::Reset)
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    anyhow::ensure!(
        arguments.case.given_command()?.is_none(),
        "`run` finds its own command; `explain` takes yours"
    );
    let is_interpreted = matches!(arguments.case.engine, Engine::Interpreter);
    anyhow::ensure!(
        !(is_interpreted && arguments.print_pipeline),
        "the interpreter lowers nothing, so there is no pipeline to print"
    );
    anyhow::ensure!(
        !matches!(arguments.case.engine, Engine::Embedded) || arguments.case.tool.is_none(),
        "`--engine embedded` is a tool of its own; leave out `--tool`"
    );
    let chosen = arguments.case.engine.opt(arguments.case.tool.as_deref())?;
    let named = chosen.map_or_else(|| Tool::find("mlir-opt"), Ok)?;
    // Any command at all keeps the file's own from being looked at.
    let Loaded { case, harness, .. } =
        arguments.case.load_with(Some(named.stage([""; 0]).into()), Goal::Own)?;
    let tool = named.opt().unwrap_or(named);
    let input = arguments.case.input.as_deref().unwrap_or("-".as_ref());
    let file = input.to_string_lossy();
    let entry = arguments.entry.as_deref();
    let read = || pipeline::read_program(&harness, &tool, &case.module, entry);
    if is_interpreted {
        let (program, entry) = read()?;
        return interpreted::run(&harness, &program, &entry, &file);
    }
    let command = match pipeline::find_lowering(&harness, &tool, &case.module, entry) {
        Err(error @ pipeline::Error::NoLowering { .. }) if !arguments.print_pipeline => {
            let known = read().ok().filter(|(program, entry)| {
                program.function(entry).is_some_and(|entry| program.unknown_operations(entry).is_empty())
            });
            let Some((program, entry)) = known else { return Err(error.into()) };
            eprintln!(
                "note: the interpreter runs it, since we {}",
                escaped(error.to_string().lines().next().unwrap_or_default())
            );
            return interpreted::run(&harness, &program, &entry, &file);
        }
        found => found?,
    };
    let Execution { command, outcome, avoided } = pipeline::execute(&harness, command, &case.module)?;
    let module_file = || crate::input::module_file(input, &case, &arguments.case.outputs()?);
    let runnable = arguments.print_pipeline.then(module_file).transpose()?;
    let pipeline = runnable.map(|file| format!("# {}\n", escaped(&command.line_for(&file))));
    stdout::print([pipeline.unwrap_or_default().as_bytes(), &outcome.stdout].concat())?;
    if let Some(crash) = avoided {
        eprintln!("note: -O0 was added, because without an -O flag the runner crashes ({crash})");
    }
    if outcome.verdict.passed() {
        eprint!("{}", outcome.stages.last().map_or("", |runner| &runner.stderr));
        eprintln!("verdict: passed");
        return Ok(Exit::Done);
    }
    let case = Case { command, ..case };
    let signature = outcome.verdict.signature().map(ToString::to_string).unwrap_or_default();
    let explanation = Explainer::after(outcome, &harness, &case, Some(&tool))?.explanation()?;
    eprintln!("verdict: failed: {}", escaped(&signature));
    eprint!("{}", super::explain::text::diagnosis(&explanation.headline(), &explanation, &file));
    Ok(Exit::Negative)
}
