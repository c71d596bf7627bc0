//! What `findings --json` prints.

use serde::Serialize;
use serde_json::Value;

use crate::{Added, Check, Error, Finding, Status};

const VERSION: u32 = 1;

/// The answer to one action on a store. docs/formats.md describes the fields.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Answer<'a> {
    List { findings: &'a [Finding], errors: &'a [Problem] },
    Show { finding: &'a Finding, case: &'a str, trace: &'a str },
    Add { files: &'a [AddedFile] },
    Merge { new: &'a [String], duplicates: usize, errors: &'a [Problem] },
    Recheck { checked: &'a [Rechecked], errors: &'a [Problem] },
    Ignore { finding: &'a Finding },
    Html { page: &'a str },
}

impl Answer<'_> {
    /// Its fields, and the format's `version`.
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).expect("an answer is plain data");
        json["version"] = VERSION.into();
        json
    }
}

/// A finding that could not be read or run.
#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    /// The name of its folder.
    pub id: String,
    /// Why, and what to do.
    pub error: String,
}

impl Problem {
    /// What `error` did to the finding `id`.
    pub fn new(id: &str, error: &Error) -> Self {
        Self { id: id.into(), error: error.to_string() }
    }
}

/// What became of one file given to `findings add`.
#[derive(Clone, Debug, Serialize)]
pub struct AddedFile {
    /// Its path.
    pub file: String,
    /// `new`, `duplicate` or `skipped`.
    pub result: &'static str,
    /// The finding that it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Why it was skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl AddedFile {
    /// For a file that was added, or skipped for a reason.
    pub fn new(file: String, added: Result<Added, String>) -> Self {
        let (result, id, reason) = match added {
            Ok(Added::New(finding)) => ("new", Some(finding.id), None),
            Ok(Added::Duplicate(finding)) => ("duplicate", Some(finding.id), None),
            Err(reason) => ("skipped", None, Some(reason)),
        };
        Self { file, result, id, reason }
    }
}

/// What a recheck made of one finding.
#[derive(Clone, Debug, Serialize)]
pub struct Rechecked {
    /// The finding.
    pub id: String,
    /// Its status until now.
    pub before: Status,
    /// Its status from now on.
    pub status: Status,
    /// What happened, in a line.
    pub detail: String,
}

impl Rechecked {
    /// `finding` is as it was before `check`.
    pub fn new(finding: &Finding, check: Check) -> Self {
        Self { id: finding.id.clone(), before: finding.status(), status: check.status, detail: check.detail }
    }
}
