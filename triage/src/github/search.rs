//! Issues, open or closed, that may be about the same bug.

use std::cmp::Reverse;

use harness::Kind;
use serde::{Deserialize, Serialize};

use super::{Client, Issue, Repository, encode};
use crate::symptom::pattern;
use crate::{Report, Result};
use harness::printable;

const MAX_PAGES: usize = 3;
const MAX_SHOWN: usize = 10;
/// Well inside the 256 characters that GitHub takes; a longer phrase only matches less.
const MAX_PHRASE: usize = 100;

/// An issue that has something in common with a report.
#[derive(Clone, Debug, Serialize)]
pub struct Duplicate {
    /// Its page.
    pub url: String,
    /// Its title.
    pub title: String,
    /// `open` or `closed`.
    pub state: String,
    /// What it shares: `case` (it is this very report), `message`, `frame`, `pass`.
    pub shares: Vec<&'static str>,
}

impl Duplicate {
    /// Whether it was filed from this very case.
    pub fn is_same_case(&self) -> bool {
        self.shares.contains(&"case")
    }
}

#[derive(Deserialize)]
struct Page {
    items: Vec<Issue>,
}

impl Client {
    /// The likeliest duplicates, best first.
    pub fn search(&self, repository: &Repository, report: &Report) -> Result<Vec<Duplicate>> {
        let mut found: Vec<Duplicate> = Vec::new();
        for (clue, phrase) in clues(report) {
            let query = encode(&format!("repo:{repository} is:issue \"{phrase}\""));
            let pages: Vec<Page> =
                self.pages(&format!("/search/issues?q={query}&per_page=100"), MAX_PAGES)?;
            let issues = pages.into_iter().flat_map(|page| page.items);
            for issue in issues.filter(|issue| clue != "case" || issue.is_about(report)) {
                let [url, title, state] =
                    [issue.html_url, issue.title, issue.state].map(|text| printable(&text));
                match found.iter_mut().find(|known| known.url == url) {
                    Some(known) if known.shares.contains(&clue) => {}
                    Some(known) => known.shares.push(clue),
                    None => found.push(Duplicate { url, title, state, shares: vec![clue] }),
                }
            }
        }
        found.sort_by_key(|duplicate| Reverse((duplicate.is_same_case(), duplicate.shares.len())));
        found.truncate(MAX_SHOWN);
        Ok(found)
    }
}

/// What to search for, most specific first.
fn clues(report: &Report) -> Vec<(&'static str, String)> {
    let symptom = &report.discovery().symptom;
    let message = &symptom.signature.message;
    // Numbers and types differ from one report of a bug to the next; the longest run of words does not.
    let particulars = match symptom.signature.kind {
        Kind::Assertion => pattern(r"^Assertion|failed\.$"),
        _ => pattern(r"\S*\d\S*|'[^']*<[^']*'"),
    };
    let words = particulars.split(message).max_by_key(|part| part.len());
    let functions = symptom.signature.landmarks().take(2).map(|name| name.split('<').next().unwrap_or(name));
    let clues = [("case", Some(report.id())), ("message", words)]
        .into_iter()
        .chain(functions.map(|function| ("frame", function.rsplit(' ').next())))
        .chain([("pass", symptom.pass.as_deref())]);
    clues.filter_map(|(clue, text)| Some((clue, phrase(text?)?))).collect()
}

/// Whole words only, with nothing that could end the quotes around them.
fn phrase(text: &str) -> Option<String> {
    let mut phrase = String::new();
    let words = text.split(|c: char| !(c.is_ascii_alphanumeric() || "_-.:".contains(c)));
    for word in words.filter(|word| word.contains(|c: char| c.is_ascii_alphanumeric())) {
        if phrase.len() + word.len() >= MAX_PHRASE {
            break;
        }
        phrase = format!("{phrase} {word}");
    }
    Some(phrase.trim().to_owned()).filter(|phrase| phrase.len() > 2)
}
