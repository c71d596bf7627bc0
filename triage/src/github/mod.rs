//! Looking for duplicates on GitHub, and filing an issue exactly once. Only a [`Client`] uses the network.

mod client;
mod policy;
mod search;
mod submit;
mod token;

use std::fmt;
use std::str::FromStr;

pub use client::Client;
pub use policy::{Approval, Submission};
pub use search::Duplicate;

use crate::Report;

/// GitHub refuses longer URLs.
const MAX_URL: usize = 8_191;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Not `OWNER/NAME`.
    #[error("`{0}` is not a repository; write it as OWNER/NAME")]
    Repository(String),
    /// `GITHUB_API_URL` cannot be used.
    #[error("GITHUB_API_URL must be an https:// URL, or an http:// one on this machine")]
    Address,
    /// Filing needs a token.
    #[error(
        "no GitHub token was found\n\
         Set GH_TOKEN (for an Enterprise server, GH_ENTERPRISE_TOKEN) or run `gh auth login`; or use --open"
    )]
    NoToken,
    /// The tool that failed has no usual tracker.
    #[error("{0} is not one of MLIR's own tools\nName its tracker with --repo")]
    NoTracker(String),
    /// Nobody has read a report for a tracker that demands it.
    #[error(
        "--yes is refused for llvm/llvm-project, whose policy forbids unattended posting\n\
         Leave it out and answer the question, or name a tracker of your own with --repo"
    )]
    Unattended,
    /// GitHub answered, and did nothing.
    #[error("GitHub answered {status}: {message}\n{}", advice(*status))]
    Refused {
        /// The HTTP status.
        status: u16,
        /// Its reason.
        message: String,
    },
    /// Too many requests.
    #[error("GitHub's rate limit is used up\nTry again in {0} seconds; a token raises the limit")]
    RateLimit(u64),
    /// No usable answer came, so a request may or may not have had its effect.
    #[error("no usable answer from GitHub: {0}\nRun the same command again later: nothing is filed twice")]
    NoAnswer(String),
    /// An earlier request to file the issue may still take effect.
    #[error(
        "this issue was sent moments ago and has not shown up yet\nRun the same command again in {0} seconds"
    )]
    InFlight(u64),
}

fn advice(status: u16) -> &'static str {
    match status {
        300..=399 => "The repository has moved: give its new name with --repo",
        401 => "The token is wrong or has expired: `gh auth status` shows which is used",
        403 => "The token needs permission to write this repository's issues",
        410 => "The repository has its issues turned off: choose another with --repo",
        _ => "Check the name given with --repo, and that the token can see that repository",
    }
}

/// `OWNER/NAME`, in lower case since GitHub ignores case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repository(String);

impl Repository {
    /// MLIR's home, whose policy is that a person reads whatever is posted.
    pub fn llvm() -> Self {
        Self("llvm/llvm-project".into())
    }

    /// Where the report belongs, if that is known: for the tools that come with MLIR, and for
    /// those of a Python package that names its repository.
    pub fn usual_for(report: &Report) -> Option<Self> {
        report.is_llvm_projects().then(Self::llvm).or_else(|| report.package_tracker())
    }

    /// The page that starts a new issue with the report in it, shortened if the URL requires.
    pub fn new_issue_url(&self, report: &Report) -> String {
        let server = variable("GITHUB_SERVER_URL").unwrap_or_else(|| "https://github.com".into());
        let start = format!(
            "{}/{self}/issues/new?title={}&body=",
            server.trim_end_matches('/'),
            encode(&report.title())
        );
        let body = report.body_that(|body| start.len() + encode(body).len() <= MAX_URL);
        start + &encode(&body)
    }
}

impl FromStr for Repository {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.to_ascii_lowercase();
        let name = name.trim_end_matches(".git");
        let is_part = |part: &str| {
            part.len() <= 100
                && part.contains(|c| c != '.')
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        match name.split_once('/') {
            Some((owner, repository)) if is_part(owner) && is_part(repository) => Ok(Self(name.into())),
            _ => Err(Error::Repository(text.into())),
        }
    }
}

impl fmt::Display for Repository {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn encode(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// An issue, as the API lists it.
#[derive(Debug, serde::Deserialize)]
struct Issue {
    html_url: String,
    title: String,
    state: String,
    body: Option<String>,
}

impl Issue {
    fn is_about(&self, report: &Report) -> bool {
        self.body.as_ref().is_some_and(|body| body.contains(&format!("finding `{}`", report.id())))
    }
}
