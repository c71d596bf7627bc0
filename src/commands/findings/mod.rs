//! `findings`: what there is to do with a store. `add` and `recheck` run tools; the rest only read and write.

mod add;
mod recheck;

use std::path::{Path, PathBuf};

use harness::printable;
use serde_json::Value;
use triage::{Answer, Finding, Problem, Store};

use crate::exit::Exit;
use crate::input::new_outputs;
use crate::stdout::print;

const EXAMPLES: &str = "Examples:
  mlir-reduce-rs findings list night
  mlir-reduce-rs findings add night crashers/ --cmd 'mlir-opt --canonicalize {}'
  mlir-reduce-rs findings merge night shard-0 shard-1
  mlir-reduce-rs findings recheck night --tool mlir-opt-22
  mlir-reduce-rs findings html night -o findings.html";
const USUAL_COLUMNS: usize = 120;
/// In a narrow terminal a row still has its state and size.
const LEAST_AFTER_ID: usize = 18;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
    /// Print the answer as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// One line for each finding
    List {
        /// The store: the folder that holds `findings`
        store: PathBuf,
    },
    /// A finding's record, reduced case and trace
    Show {
        /// The store
        store: PathBuf,
        /// The finding's id, or enough of its start or end
        id: String,
    },
    /// Add the findings and timelines of other stores, without duplicates
    Merge {
        /// The store to add to, which is made if need be
        store: PathBuf,
        /// The stores to read
        #[arg(required = true)]
        shards: Vec<PathBuf>,
    },
    /// Run every finding again, and mark it as failing, fixed or changed
    Recheck(recheck::Arguments),
    /// Keep a finding, so that its bug is never new, but stop rechecking it
    Ignore {
        /// The store
        store: PathBuf,
        /// The finding's id, or enough of its start or end
        id: String,
        /// Why, for whoever reads the store later
        #[arg(long, default_value = "no reason given")]
        reason: String,
        /// Stop ignoring it
        #[arg(long, conflicts_with = "reason")]
        undo: bool,
    },
    /// Reduce a crasher, or a folder of them, and keep one finding for each bug
    Add(Box<add::Arguments>),
    /// Write one self-contained page with a sortable table and plots
    Html {
        /// The store
        store: PathBuf,
        /// The page [default: findings.html in the store]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

/// What an action has to say, for people and for programs.
struct Reply {
    lines: Vec<String>,
    json: Value,
    exit: Exit,
}

impl Reply {
    fn done(lines: Vec<String>, answer: &Answer) -> Self {
        Self { lines, json: answer.to_json(), exit: Exit::Done }
    }

    /// The job is done for all findings but these.
    fn but_for(self, damaged: &[Problem]) -> Self {
        warn_of(damaged);
        Self { exit: if damaged.is_empty() { self.exit } else { Exit::Error }, ..self }
    }
}

fn warn_of(damaged: &[Problem]) {
    damaged.iter().for_each(|problem| eprintln!("warning: {}", printable(&problem.error)));
}

pub fn run(arguments: Arguments) -> anyhow::Result<Exit> {
    let Reply { lines, json, exit } = match arguments.action {
        Action::List { store } => list(&Store::open(store)?)?,
        Action::Show { store, id } => show(&Store::open(store)?, &id)?,
        Action::Merge { store, shards } => merge(&store, &shards)?,
        Action::Recheck(arguments) => recheck::run(&arguments)?,
        Action::Ignore { store, id, reason, undo } => {
            ignore(&Store::open(store)?, &id, (!undo).then_some(reason))?
        }
        Action::Add(arguments) => add::run(*arguments)?,
        Action::Html { store, output } => html(&store, output.as_deref())?,
    };
    let text = if arguments.json { format!("{json:#}") } else { printable(&lines.join("\n")) };
    print(text + "\n")?;
    Ok(exit)
}

fn list(store: &Store) -> anyhow::Result<Reply> {
    let (findings, errors) = (store.ranked()?, &store.damaged()?);
    let width = findings.iter().map(|finding| finding.id.len()).max().unwrap_or(0);
    let terminal = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
    let columns = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let columns: usize = columns.or(terminal).unwrap_or(USUAL_COLUMNS);
    let row = |id: &str, state: &str, size: &str, failure: &str| {
        let row = format!("{id:width$}  {state:7}  {size:>4}  {failure}");
        console::truncate_str(&row, columns.max(width + LEAST_AFTER_ID), "…").into_owned()
    };
    let rows = findings
        .iter()
        .map(|finding| row(&finding.id, &finding.state(), &finding.size(), &finding.failure()));
    let heading =
        if findings.is_empty() { "no findings".into() } else { row("id", "state", "ops", "failure") };
    let answer = Answer::List { findings: &findings, errors };
    Ok(Reply::done([heading].into_iter().chain(rows).collect(), &answer).but_for(errors))
}

fn show(store: &Store, id: &str) -> anyhow::Result<Reply> {
    let finding = store.get(id)?;
    let (case, trace, folder) =
        (store.case_text(&finding)?, store.trace(&finding)?, store.folder(&finding.id));
    let Finding { symptom, also, check, ignored, filings, .. } = &finding;
    let mut lines = vec![
        format!("folder:   {}", folder.display()),
        format!("state:    {}", finding.state()),
        format!("failure:  {}", symptom.signature),
    ];
    lines.extend(symptom.pass.iter().map(|pass| format!("pass:     {pass}")));
    lines.extend(finding.evidence.pattern.iter().map(|pattern| format!("at fault: {pattern}")));
    let elsewhere =
        also.iter().filter(|it| (&it.pass, &it.signature.tool) != (&symptom.pass, &symptom.signature.tool));
    lines.extend(elsewhere.map(|other| {
        format!("also in:  {} {}", other.signature.tool, other.pass.as_deref().unwrap_or_default())
    }));
    lines.extend(
        check
            .iter()
            .map(|check| format!("recheck:  {} with {} ({})", check.status, check.tool, check.detail)),
    );
    lines.extend(ignored.iter().map(|reason| format!("ignored:  {reason}")));
    lines.extend(filings.iter().filter_map(|filing| Some(format!("issue:    {}", filing.url.as_ref()?))));
    lines.push(format!("\n{case}\n{}", trace.trim_end()));
    Ok(Reply::done(lines, &Answer::Show { finding: &finding, case: &case, trace: &trace }))
}

fn merge(root: &Path, shards: &[PathBuf]) -> anyhow::Result<Reply> {
    let shards = shards.iter().map(Store::open).collect::<Result<Vec<_>, _>>()?;
    let (store, mut new, mut duplicates) = (Store::create(root)?, Vec::new(), 0);
    let mut errors = Vec::new();
    for shard in &shards {
        errors.extend(shard.damaged()?);
        let merged = store.merge(shard)?;
        new.extend(merged.new);
        duplicates += merged.duplicates;
    }
    let lines = new
        .iter()
        .map(|id| format!("new  {id}"))
        .chain([format!("{} new, {duplicates} already known", new.len())]);
    Ok(Reply::done(lines.collect(), &Answer::Merge { new: &new, duplicates, errors: &errors })
        .but_for(&errors))
}

fn ignore(store: &Store, id: &str, reason: Option<String>) -> anyhow::Result<Reply> {
    let finding = store.update(&store.get(id)?.id, |finding| {
        finding.ignored = reason;
        finding.clone()
    })?;
    Ok(Reply::done(
        vec![format!("{}  {}", finding.state(), finding.id)],
        &Answer::Ignore { finding: &finding },
    ))
}

fn html(root: &Path, chosen: Option<&Path>) -> anyhow::Result<Reply> {
    let (store, outputs) = (Store::open(root)?, new_outputs());
    campaign::ENTRIES.iter().chain(&["reported.json"]).try_for_each(|name| outputs.reads(root.join(name)))?;
    let output = outputs.result("-o", chosen, &root.join("findings.html"))?.for_job("findings html");
    output.write(&[triage::page(&store)?.as_bytes()])?;
    warn_of(&store.damaged()?);
    let page = output.path().display().to_string();
    Ok(Reply::done(vec![format!("wrote {page}")], &Answer::Html { page: &page }))
}
