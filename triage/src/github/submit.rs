//! Filing once. The store is told before the request leaves, so that whatever ends the attempt, the
//! next one knows to look for the issue before it sends another.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;

use super::{Client, Error, Issue, Repository};
use crate::{Filing, Finding, Report, Result, Store, now};
use harness::printable;

/// How long a request that got no answer may still take effect, in seconds.
const IN_FLIGHT: u64 = 120;
/// How far our clock may be from GitHub's, in seconds.
const CLOCK_SKEW: u64 = 3600;

impl Client {
    /// The issue that an earlier attempt filed, even one whose answer was lost.
    pub fn filed(&self, repository: &Repository, report: &Report, store: &Store) -> Result<Option<String>> {
        let Some(filing) = filing_in(&store.get(report.id())?, repository) else { return Ok(None) };
        if filing.url.is_some() {
            return Ok(filing.url);
        }
        // The search index lags behind; the list of issues does not.
        let start = filing.time.min(now()).saturating_sub(CLOCK_SKEW);
        let since = humantime::format_rfc3339(UNIX_EPOCH + Duration::from_secs(start));
        let path = format!("/repos/{repository}/issues?state=all&since={since}&per_page=100");
        let pages: Vec<Vec<Issue>> = self.pages(&path, usize::MAX)?;
        let issue = pages.into_iter().flatten().find(|issue| issue.is_about(report));
        issue.map(|issue| record(store, report, repository, &issue.html_url)).transpose()
    }

    /// Files the report of a finding in `store`, unless it was filed. Either way, gives its URL.
    pub fn submit(&self, repository: &Repository, report: &Report, store: &Store) -> Result<String> {
        self.require_token()?;
        let before = filing_in(&store.get(report.id())?, repository);
        if let Some(url) = self.filed(repository, report, store)? {
            return Ok(url);
        }
        store.update(report.id(), |finding| {
            let earlier = filing_in(finding, repository);
            let wait = earlier
                .as_ref()
                .map_or(0, |filing| filing.time.saturating_add(IN_FLIGHT).saturating_sub(now()));
            // Another process may have got there since we looked.
            if wait > 0 || earlier != before {
                return Err(Error::InFlight(wait));
            }
            set_filing(finding, repository, None);
            Ok(())
        })??;
        let issue = json!({ "title": report.title(), "body": report.body() });
        match self.post::<Issue>(&format!("/repos/{repository}/issues"), &issue) {
            Ok(issue) => record(store, report, repository, &issue.html_url),
            Err(error @ crate::Error::GitHub(Error::NoAnswer(_))) => {
                self.filed(repository, report, store).ok().flatten().ok_or(error)
            }
            Err(error) => {
                store.update(report.id(), |finding| forget_filing(finding, repository)).and(Err(error))
            }
        }
    }
}

fn filing_in(finding: &Finding, repository: &Repository) -> Option<Filing> {
    finding.filings.iter().find(|filing| filing.repository == repository.0).cloned()
}

fn forget_filing(finding: &mut Finding, repository: &Repository) {
    finding.filings.retain(|filing| filing.repository != repository.0);
}

fn set_filing(finding: &mut Finding, repository: &Repository, url: Option<String>) {
    forget_filing(finding, repository);
    finding.filings.push(Filing { repository: repository.to_string(), time: now(), url });
}

fn record(store: &Store, report: &Report, repository: &Repository, url: &str) -> Result<String> {
    let url = printable(url);
    store.update(report.id(), |finding| set_filing(finding, repository, Some(url.clone())))?;
    Ok(url)
}
