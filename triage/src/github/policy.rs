//! What has to hold before an issue is filed: the tracker is the right one, the issue is not
//! there yet, and where the tracker asks for it a person has read the report.

use super::{Client, Duplicate, Error, Repository};
use crate::{Report, Result, Store};

/// Who stands behind a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approval {
    /// A person saw the report and its likely duplicates, and said yes.
    Person,
    /// Nobody.
    Unattended,
}

impl Approval {
    /// Whether it is enough for a `tracker` that the user named, or for the default.
    pub fn check(self, tracker: Option<&Repository>) -> Result<()> {
        let is_own = tracker.is_some_and(|tracker| *tracker != Repository::llvm());
        if self == Self::Person || is_own { Ok(()) } else { Err(Error::Unattended.into()) }
    }
}

impl Repository {
    /// The tracker that the user `chose`, or else the usual one for the tool that failed.
    pub fn for_report(chose: Option<&Self>, report: &Report) -> Result<Self> {
        let unknown = || Error::NoTracker(report.discovery().symptom.signature.tool.clone()).into();
        chose.cloned().or_else(|| Self::usual_for(report)).ok_or_else(unknown)
    }
}

/// A report that was looked for in its tracker, and not yet sent.
pub struct Submission<'a> {
    client: &'a Client,
    repository: &'a Repository,
    report: &'a Report,
    store: Store,
    earlier: Option<String>,
    duplicates: Option<Vec<Duplicate>>,
}

impl Client {
    /// Looks for the report in `repository`. `store` holds its finding; a loose case is recorded in
    /// the user's own store.
    pub fn prepare<'a>(
        &'a self,
        repository: &'a Repository,
        report: &'a Report,
        store: Option<Store>,
    ) -> Result<Submission<'a>> {
        self.require_token()?;
        let store = store.map_or_else(|| Store::of_user_with(report.discovery()), Ok)?;
        let recorded = self.filed(repository, report, &store)?;
        let duplicates = recorded.is_none().then(|| self.search(repository, report)).transpose()?;
        let found = duplicates.iter().flatten().find(|issue| issue.is_same_case());
        let earlier = recorded.or_else(|| Some(found?.url.clone()));
        Ok(Submission { client: self, repository, report, store, earlier, duplicates })
    }
}

impl Submission<'_> {
    /// The URL of the issue, if this very case was filed before.
    pub fn earlier(&self) -> Option<&str> {
        self.earlier.as_deref()
    }

    /// The likely duplicates. There is no search for an issue that the store knows of.
    pub fn duplicates(&self) -> Option<&[Duplicate]> {
        self.duplicates.as_deref()
    }

    /// Files the issue unless it was filed before, and gives its URL.
    pub fn send(&self, approval: Approval) -> Result<String> {
        approval.check(Some(self.repository))?;
        self.earlier.clone().map_or_else(|| self.client.submit(self.repository, self.report, &self.store), Ok)
    }
}
