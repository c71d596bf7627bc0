//! `report`: a failure as an issue, and its way to GitHub.

use std::io::IsTerminal;

use anyhow::{Context, ensure};
use front_end::Program;
use harness::{Harness, printable};
use triage::github::{Approval, Client, Duplicate, Repository, Submission};
use triage::{Disclosure, Kept, Report, Store};

use crate::exit::{Exit, interrupt};
use crate::input::{CaseArguments, Loaded};
use crate::keep::ReferenceArguments;
use crate::stdout::print;

const EXAMPLES: &str = "Examples:
  mlir-reduce-rs report reduced.mlir > issue.md
  mlir-reduce-rs report night/findings/inline-5d41402a --search --open
  mlir-reduce-rs report reduced.mlir --tool build/bin/my-opt --repo me/my-compiler --submit

Only --search and --submit use the network.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(|argument| crate::input::describe_input(argument, "A case file, or the folder of a finding")))]
pub struct Arguments {
    #[command(flatten)]
    case: CaseArguments,
    #[command(flatten)]
    reference: ReferenceArguments,
    /// The tracker [default: llvm/llvm-project for MLIR's own tools]
    #[arg(long, value_name = "OWNER/NAME")]
    repo: Option<Repository>,
    /// Show your names, strings, locations and weights even where the failure does not need them
    #[arg(long)]
    verbatim: bool,
    /// List open and closed issues that may be the same bug
    #[arg(long)]
    search: bool,
    /// Print the URL of a new issue with the report filled in, instead of the report
    #[arg(long, conflicts_with = "submit")]
    open: bool,
    /// Show the report and likely duplicates, ask, and file it with the token that gh would use
    #[arg(long)]
    submit: bool,
    /// File without asking, in a tracker of your own
    #[arg(long, requires = "submit")]
    yes: bool,
    /// Print the title, body, duplicates and URL as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let approval = if arguments.yes { Approval::Unattended } else { Approval::Person };
    approval.check(arguments.repo.as_ref())?;
    let (report, store) = match arguments.draft() {
        Err(error) if matches!(error.downcast_ref(), Some(triage::Error::NoFailure(_))) => {
            eprintln!("nothing to report: {}", printable(&error.to_string()));
            return Ok(Exit::Negative);
        }
        drafted => drafted?,
    };
    let draft = format!("# {}\n\n{}", report.title(), report.body());
    let prints_draft = !arguments.json && !arguments.open;
    if prints_draft {
        print(&draft)?;
    }
    // Whoever is asked has to have seen it, wherever stdout leads.
    if arguments.submit && !arguments.yes && !(prints_draft && std::io::stdout().is_terminal()) {
        eprint!("{draft}");
    }
    show_kept(report.kept());
    report.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));

    let repository = || Repository::for_report(arguments.repo.as_ref(), &report);
    let (mut duplicates, mut url) = (None, None);
    if arguments.submit || arguments.search {
        let (repository, client) = (repository()?, Client::from_environment(interrupt())?);
        if let Some(warning) = report.warning_for(&repository).filter(|_| arguments.submit) {
            eprintln!("warning: {warning}");
        }
        let submission = arguments.submit.then(|| client.prepare(&repository, &report, store)).transpose()?;
        duplicates = match &submission {
            Some(submission) => submission.duplicates().map(Vec::from),
            None => Some(client.search(&repository, &report)?),
        };
        duplicates.iter().for_each(|duplicates| show(duplicates, &repository));
        url = submission.map_or(Ok(None), |submission| submit(&submission, approval, &repository))?;
    }
    if arguments.open {
        url = Some(repository()?.new_issue_url(&report));
    }
    if arguments.json {
        print(report.to_json(duplicates.as_deref(), url.as_deref()))?;
    } else if let Some(url) = &url {
        print(format!("{url}\n"))?;
    }
    Ok(if arguments.submit && url.is_none() { Exit::Negative } else { Exit::Done })
}

impl Arguments {
    /// The report, and the store that holds its finding if it is of one.
    fn draft(&self) -> anyhow::Result<(Report, Option<Store>)> {
        let path = self.case.input.as_ref().context("no input was given")?;
        let disclosure = if self.verbatim { Disclosure::Verbatim } else { Disclosure::Needed };
        let Some((store, finding)) = Store::holding(path)? else {
            ensure!(
                Store::open(path).is_err(),
                "{0} is a whole store\nName one finding: {0}/findings/ID",
                path.display()
            );
            let loaded = self.case.load_with(self.case.given_command()?, self.reference.goal())?;
            let Loaded { case, harness, program, .. } = self.reference.apply(loaded)?;
            let named = Program::named_by(&case, path)?
                .inspect(|_| harness.settings().trust.take_commands_from(path));
            let tolerance = case.tolerance_or(self.reference.tolerance())?;
            return Ok((
                Report::new(&case.with_tolerance(tolerance), program.or(named), None, disclosure, &harness)?,
                None,
            ));
        };
        let harness = Harness::new(self.case.settings("reduced.mlir".as_ref(), 0))?;
        let request = self.case.request(self.case.given_command()?)?;
        let case = store.case(&finding, &request, &harness)?;
        eprintln!("command of the finding: {}", printable(&case.command.to_string()));
        Ok((Report::new(&case, None, Some(&finding), disclosure, &harness)?, Some(store)))
    }
}

/// The issue's URL, unless the user says no.
fn submit(
    submission: &Submission,
    approval: Approval,
    repository: &Repository,
) -> anyhow::Result<Option<String>> {
    if let Some(url) = submission.earlier() {
        eprintln!("this was filed before:");
        return Ok(Some(url.into()));
    }
    if approval == Approval::Person && !confirm(&format!("File this issue in {repository}?"))? {
        eprintln!("nothing was filed");
        return Ok(None);
    }
    let url = submission.send(approval)?;
    eprintln!("filed:");
    Ok(Some(url))
}

fn show_kept(kept: &[Kept]) {
    if !kept.is_empty() {
        eprintln!("the failure needs these, so the draft shows them:");
    }
    for Kept { category, text } in kept {
        eprintln!("  {category}: {}", printable(text));
    }
}

fn show(duplicates: &[Duplicate], repository: &Repository) {
    eprintln!("likely duplicates in {repository}: {}", duplicates.len());
    for Duplicate { url, title, state, shares } in duplicates {
        eprintln!("  {url} ({state}; same {}) {title}", shares.join(", "));
    }
}

fn confirm(question: &str) -> anyhow::Result<bool> {
    ensure!(
        std::io::stdin().is_terminal(),
        "--submit asks before it files, and there is no terminal to ask on\n\
         Run it in a terminal, use --open, or add --yes for a tracker of your own"
    );
    eprint!("{question} [y/N] ");
    // Ctrl-C only raises a flag, which a blocked read would never look at.
    let reader = std::thread::spawn(|| std::io::stdin().lines().next());
    while !reader.is_finished() {
        interrupt().check()?;
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    let answer = reader.join().ok().flatten().transpose()?.unwrap_or_default();
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
