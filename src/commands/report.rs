//! `report`: a failure as an issue, and its way to GitHub.

use std::io::IsTerminal;

use anyhow::{Context, ensure};
use harness::Harness;
use serde_json::json;
use triage::github::{Client, Duplicate, Repository};
use triage::{Report, Store};

use crate::exit::{Exit, interrupt};
use crate::input::CaseArguments;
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
    /// The tracker [default: llvm/llvm-project for MLIR's own tools]
    #[arg(long, value_name = "OWNER/NAME")]
    repo: Option<Repository>,
    /// List open and closed issues that may be the same bug
    #[arg(long)]
    search: bool,
    /// Print the URL of a new issue with the report filled in, instead of the report
    #[arg(long, conflicts_with = "submit")]
    open: bool,
    /// Show the report and likely duplicates, ask, and file it with GH_TOKEN, GITHUB_TOKEN or gh's login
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
    ensure!(
        !arguments.yes || arguments.repo.as_ref().is_some_and(|repo| *repo != Repository::llvm()),
        "--yes is refused for llvm/llvm-project, whose policy forbids unattended posting\n\
         Leave it out and answer the question, or name a tracker of your own with --repo"
    );
    let (report, store) = match arguments.draft() {
        Err(error) if matches!(error.downcast_ref(), Some(triage::Error::NoFailure(_))) => {
            eprintln!("nothing to report: {}", triage::printable(&error.to_string()));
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
    report.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));

    let (mut duplicates, mut url) = (None, None);
    if arguments.submit {
        url = arguments.submit(&report, store, &mut duplicates)?;
    } else if arguments.search {
        let client = Client::from_environment(interrupt())?;
        duplicates = Some(search(&client, &arguments.repository(&report)?, &report)?);
    }
    if arguments.open {
        url = Some(arguments.repository(&report)?.new_issue_url(&report));
    }
    if arguments.json {
        let (id, title, body) = (report.id(), report.title(), report.body());
        let all = json!({ "version": 1, "id": id, "title": title, "body": body, "duplicates": duplicates, "url": url });
        print(format!("{all:#}\n"))?;
    } else if let Some(url) = &url {
        print(format!("{url}\n"))?;
    }
    Ok(if arguments.submit && url.is_none() { Exit::Negative } else { Exit::Done })
}

impl Arguments {
    /// The report, and the store that holds its finding if it is of one.
    fn draft(&self) -> anyhow::Result<(Report, Option<Store>)> {
        let path = self.case.input.as_ref().context("no input was given")?;
        let Some((store, finding)) = Store::holding(path)? else {
            ensure!(
                Store::open(path).is_err(),
                "{0} is a whole store\nName one finding: {0}/findings/ID",
                path.display()
            );
            let loaded = self.case.load()?;
            return Ok((Report::new(&loaded.case, None, &loaded.harness)?, None));
        };
        let harness = Harness::new(self.case.settings("reduced.mlir".as_ref(), 0))?;
        let request = self.case.request(self.case.given_command()?)?;
        let case = store.case(&finding, &request, &harness)?;
        eprintln!("command of the finding: {}", triage::printable(&case.command.to_string()));
        Ok((Report::new(&case, Some(&finding), &harness)?, Some(store)))
    }

    fn repository(&self, report: &Report) -> anyhow::Result<Repository> {
        let tool = &report.discovery().symptom.signature.tool;
        let repository = self.repo.clone().or_else(|| Repository::usual_for(report));
        repository
            .with_context(|| format!("{tool} is not one of MLIR's own tools\nName its tracker with --repo"))
    }

    /// The issue's URL, unless the user says no.
    fn submit(
        &self,
        report: &Report,
        store: Option<Store>,
        duplicates: &mut Option<Vec<Duplicate>>,
    ) -> anyhow::Result<Option<String>> {
        let (repository, client) = (self.repository(report)?, Client::from_environment(interrupt())?);
        client.require_token()?;
        let store = store.map_or_else(|| Store::of_user_with(report.discovery()), Ok)?;
        let mut filed = client.filed(&repository, report, &store)?;
        if filed.is_none() {
            let found = duplicates.insert(search(&client, &repository, report)?);
            filed = found.iter().find(|issue| issue.is_same_case()).map(|issue| issue.url.clone());
        }
        if filed.is_some() {
            eprintln!("this was filed before:");
            return Ok(filed);
        }
        if !self.yes && !confirm(&format!("File this issue in {repository}?"))? {
            eprintln!("nothing was filed");
            return Ok(None);
        }
        let url = client.submit(&repository, report, &store)?;
        eprintln!("filed:");
        Ok(Some(url))
    }
}

fn search(client: &Client, repository: &Repository, report: &Report) -> anyhow::Result<Vec<Duplicate>> {
    let duplicates = client.search(repository, report)?;
    eprintln!("likely duplicates in {repository}: {}", duplicates.len());
    for Duplicate { url, title, state, shares } in &duplicates {
        eprintln!("  {url} ({state}; same {}) {title}", shares.join(", "));
    }
    Ok(duplicates)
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
