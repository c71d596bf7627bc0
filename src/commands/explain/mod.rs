//! `explain`

mod cost;
mod files;
mod numbers;
pub mod text;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use blame::Detail;
use harness::{Case, Command, Harness, Signature};
use intake::Document;
use pipeline::{Conclusion, CostProfile, Explainer, Explanation};

use crate::exit::Exit;
use crate::input::{CaseArguments, Loaded, module_file, parse_duration};
use crate::keep::{CostArguments, ReferenceArguments};

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs explain broken.mlir
  mlir-reduce-rs explain prog.mlir --cmd 'mlir-opt --a --b {} | mlir-runner' --html steps.html
  mlir-reduce-rs explain model.mlir --cmd '…' --reference-cmd '…' --atol 1e-3 --html errors.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    case: CaseArguments,
    #[command(flatten)]
    cost: CostArguments,
    /// Write the explanation as JSON; `-` is stdout, and the text then goes to stderr
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write one self-contained page with each pass's IR and diff, or with a reference a plot of the errors
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write each pass's input there, as a case that runs as it stands
    #[arg(long, value_name = "DIR", conflicts_with = "keeps")]
    dump: Option<PathBuf>,
    /// How long to search for a repair
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, default_value = "1m")]
    time: Duration,
    #[command(flatten)]
    reference: ReferenceArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let input = arguments.case.input.as_deref().context("no input was given")?;
    let files = files::Files::new(input, arguments)?;
    if arguments.reference.is_given() {
        return numbers::run(arguments, &files);
    }
    let (bytes, command) = (Document::read_bytes(input)?, arguments.case.given_command()?);
    let text = String::from_utf8_lossy(&bytes);
    let pasted = pipeline::failed_chain(&text);
    if pasted.is_some() && command.is_none() && !text.contains("RUN:") {
        let explanation =
            Explanation { cause: Conclusion::Trace, legalization: pasted, ..Explanation::default() };
        let headline = explanation.headline();
        files.show(&text::diagnosis(&headline, &explanation, ""));
        files.json.write(explanation.to_json(&headline, None))?;
        files.write_page(|file| pipeline::page(&headline, file, &bytes, &explanation, &[], None))?;
        return Ok(Exit::Done);
    }
    let Loaded { case, harness, opt, on_success, reports_failure, difference, .. } =
        match front_end::fortran::is_source(input) {
            true => arguments.case.load()?,
            false => arguments.case.load_from(Document::new(input, bytes)?, command)?,
        };
    files.outputs.reads_case(&case)?;
    let difference = difference.filter(|_| reports_failure);
    for line in difference.iter().flat_map(|difference| difference.lines()) {
        eprintln!("note: {}", harness::escaped(line));
    }
    let file = input.to_string_lossy();
    let profile = |bar| CostProfile::of(&harness, &case, opt.as_ref(), bar, &harness.options());
    if let Some(bar) = arguments.cost.bar().map_or_else(|| case.bar(), |bar| Ok(Some(bar)))? {
        let profile = profile(bar)?;
        // A command that fails before it gets there is explained as any other failure is.
        if profile.is_about_cost() {
            files.show(&cost::text(&profile));
            let explanation = profile.explanation();
            files.json.write(profile.to_json(explanation))?;
            files.write_page(|file| {
                pipeline::page(&explanation.headline(), file, &case.module, explanation, &[], None)
            })?;
            return Ok(Exit::Done);
        }
    }
    let explainer = Explainer::new(&harness, &case, opt.as_ref())?;
    let mut explanation = explainer.explanation()?;
    explanation.legalization = explanation.legalization.or(pasted);
    let succeeds = explanation.cause == Conclusion::None;
    let headline = on_success.filter(|_| succeeds).unwrap_or_else(|| explanation.headline());
    files.show(&(text::table(&explanation) + &text::diagnosis(&headline, &explanation, &file)));
    let search_start = Instant::now();
    let fix = match explainer.crash_in_pass() {
        Some(crash) => workaround(&case, crash, &harness, arguments.time)?
            .map_or(Ok(None), |found| explainer.fix_by(found))?,
        None => explainer.repair(arguments.time)?,
    };
    let is_out_of_time = search_start.elapsed() >= arguments.time;
    let lacks_fix = fix.is_none() && explainer.may_be_repaired() && explanation.cause != Conclusion::Crash;
    let file = if fix.is_some() { module_file(input, &case, &files.outputs)? } else { file.into_owned() };
    match &fix {
        Some(fix) => files.show(&text::fix(fix, &explanation, &file)),
        None if lacks_fix => files.show(&text::no_fix(&explanation, is_out_of_time)),
        None => {}
    }
    files.show(text::next_step(&explanation));
    match explainer.limit_reached().map(profile).transpose()? {
        Some(profile) => {
            files.show(&format!("\n{}", cost::text(&profile)));
            files.json.write(profile.to_json(&explanation))?;
        }
        None => files.json.write(explanation.to_json(&headline, fix.as_ref()))?,
    }
    if arguments.html.is_some() || arguments.dump.is_some() {
        let inputs = explainer.pass_inputs().collect::<Result<Vec<_>, _>>()?;
        files.write_cases(&explanation, &inputs)?;
        files.write_page(|_| {
            pipeline::page(&headline, &file, &case.module, &explanation, &inputs, fix.as_ref())
        })?;
    }
    let is_not_reproduced = difference.is_some() || (succeeds && reports_failure);
    Ok(if lacks_fix || is_not_reproduced { Exit::Negative } else { Exit::Done })
}

/// The one that `blame` gives.
fn workaround(
    case: &Case,
    crash: &Signature,
    harness: &Harness,
    time: Duration,
) -> blame::Result<Option<Command>> {
    let Some(failing) = blame::FailingCase::reopen(case, crash, harness, harness.options().cancel)? else {
        return Ok(None);
    };
    let search = failing.workaround(&failing.blame(Detail::Names)?, None, time)?;
    Ok(search.workaround.map(|found| found.command))
}
