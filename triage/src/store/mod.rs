//! The store: `DIR/findings/<id>/` for each bug. A finding is written in a hidden folder and renamed
//! into place, so a reader, or whoever comes after a `kill -9`, finds all of it or nothing. Writers
//! take turns through a lock that the system releases when they die.

mod contents;
mod finding;
mod merge;
mod patterns;
mod timeline;

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use harness::Evidence;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use finding::{Check, Discovery, Filing, Finding, Origin, Status, now};
pub use merge::Merged;
pub use patterns::{PassPatterns, Patterns};
pub use timeline::Sample;

use crate::error::at;
use crate::{Error, Problem, Result, operations};

const VERSION: u64 = 1;
const RECORD: &str = "finding.json";
const REDUCED: &str = "reduced.mlir";
const ORIGINAL: &str = "original.mlir";
const TRACE: &str = "trace.txt";

/// A folder of findings, which any number of threads and processes may share.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
}

/// What became of a discovery.
#[derive(Clone, Debug)]
pub enum Added {
    /// It is this new finding.
    New(Finding),
    /// The store had the bug already, as this finding.
    Duplicate(Finding),
}

impl Store {
    /// Opens the store in `root`, making it if need be.
    pub fn create(root: impl Into<PathBuf>) -> Result<Self> {
        let store = Self { root: root.into() };
        let mut entries = fs::read_dir(&store.root).into_iter().flatten().flatten();
        if store.root.ends_with("findings") && entries.any(|entry| entry.path().join(RECORD).exists()) {
            return Err(Error::InsideStore(store.root));
        }
        Self::check_timeline(&store.root)?;
        fs::create_dir_all(store.folder("")).map_err(at(&store.root))?;
        Ok(store)
    }

    /// Opens a store that exists.
    pub fn open(root: impl Into<PathBuf>) -> Result<Self> {
        let store = Self { root: root.into() };
        if store.folder("").is_dir() { Ok(store) } else { Err(Error::NoStore(store.root)) }
    }

    /// The store and finding that `path` is the folder, or the reduced case, of.
    pub fn holding(path: &Path) -> Result<Option<(Self, Finding)>> {
        let Ok(path) = path.canonicalize() else { return Ok(None) };
        let folder = if path.ends_with(REDUCED) { path.parent().unwrap_or(&path) } else { &path };
        let findings = folder.parent().filter(|parent| parent.ends_with("findings"));
        match (findings.and_then(Path::parent), folder.file_name()) {
            (Some(root), Some(id)) if folder.join(RECORD).exists() => {
                let store = Self::open(root)?;
                let finding = store.read(&id.to_string_lossy())?;
                Ok(Some((store, finding)))
            }
            _ => Ok(None),
        }
    }

    /// The user's own store, which remembers the loose case files that they filed, with this one in it.
    pub fn of_user_with(discovery: &Discovery) -> Result<Self> {
        let data = dirs::data_local_dir().ok_or_else(|| Error::NoStore("the home folder".into()))?;
        let store = Self::create(data.join("mlir-reduce-rs"))?;
        store.add_unless(discovery, Evidence::default(), |_| false).map(|_| store)
    }

    /// The folder of the finding `id`.
    pub fn folder(&self, id: &str) -> PathBuf {
        self.root.join("findings").join(id)
    }

    /// The file that holds the reduced case of the finding `id`.
    pub fn reduced_file(&self, id: &str) -> PathBuf {
        self.folder(id).join(REDUCED)
    }

    /// Every finding that can be read, oldest first. [`Store::damaged`] has the others.
    pub fn list(&self) -> Result<Vec<Finding>> {
        Ok(self.read_all()?.0)
    }

    /// The same in the order in which a maintainer wants them: wrong results, then failures on IR that
    /// someone has or that a real pipeline produces, then the rest. Within a rank they go by pass.
    pub fn ranked(&self) -> Result<Vec<Finding>> {
        let mut all = self.list()?;
        all.sort_by_cached_key(|finding| (finding.rank(), finding.symptom.pass.clone()));
        Ok(all)
    }

    /// The findings whose record or case is missing or cannot be read.
    pub fn damaged(&self) -> Result<Vec<Problem>> {
        Ok(self.read_all()?.1)
    }

    fn read_all(&self) -> Result<(Vec<Finding>, Vec<Problem>)> {
        let folder = self.folder("");
        let (mut whole, mut damaged) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(&folder).map_err(at(&folder))? {
            let entry = entry.map_err(at(&folder))?;
            let id = entry.file_name().to_string_lossy().into_owned();
            let is_ours =
                [RECORD, REDUCED].iter().any(|name| entry.path().join(name).symlink_metadata().is_ok());
            match (!id.starts_with('.') && is_ours).then(|| self.read(&id)) {
                Some(Ok(finding)) => whole.push(finding),
                // A later release's bugs would be added again.
                Some(Err(error @ Error::Version { .. })) => return Err(error),
                Some(Err(error)) => damaged.push(Problem::new(&id, &error)),
                None => {}
            }
        }
        whole.sort_by(|a, b| (a.found, &a.id).cmp(&(b.found, &b.id)));
        damaged.sort_by(|a, b| a.id.cmp(&b.id));
        Ok((whole, damaged))
    }

    /// The finding whose id is, starts with or ends with `id`, which may be its folder's path.
    pub fn get(&self, id: &str) -> Result<Finding> {
        let id = id.trim_end_matches(REDUCED).trim_end_matches('/').rsplit('/').next().unwrap_or(id);
        let is_meant = |whole: &str| whole.starts_with(id) || whole.ends_with(id);
        let (mut found, damaged) = self.read_all()?;
        found.retain(|finding| is_meant(&finding.id));
        if let Some(problem) = damaged.iter().find(|problem| found.is_empty() && is_meant(&problem.id)) {
            return self.read(&problem.id);
        }
        let matches = found.len();
        let chosen = found.into_iter().find(|finding| matches == 1 || finding.id == id);
        chosen.ok_or_else(|| Error::Id { id: id.into(), matches })
    }

    /// Changes the record of the finding `id`, with no other writer in between.
    pub fn update<T>(&self, id: &str, change: impl FnOnce(&mut Finding) -> T) -> Result<T> {
        let _lock = self.lock()?;
        let mut finding = self.read(id)?;
        let result = change(&mut finding);
        self.write(&finding).map(|()| result)
    }

    pub(crate) fn add_unless(
        &self,
        discovery: &Discovery,
        evidence: Evidence,
        is_duplicate: impl Fn(&Finding) -> bool,
    ) -> Result<Added> {
        let _lock = self.lock()?;
        let (finding, all) = (Finding::new(discovery, evidence), self.list()?);
        let files = [
            (REDUCED, discovery.reduced.to_bytes()),
            (ORIGINAL, discovery.original.to_bytes()),
            (TRACE, discovery.trace.clone().into_bytes()),
        ];
        let same_case = all.iter().find(|known| known.id == finding.id);
        if let Some(mut known) = same_case.or_else(|| all.iter().find(|known| is_duplicate(known))).cloned() {
            if known.unfinished && (finding.operations, finding.unfinished) < (known.operations, true) {
                for (name, bytes) in files.iter().filter(|(name, _)| *name != ORIGINAL) {
                    let path = self.folder(&known.id).join(name);
                    harness::write_atomically(&path, &[bytes]).map_err(at(&path))?;
                }
                known = known.finished_as(finding);
            } else {
                known.note(&finding.symptom);
            }
            self.write(&known)?;
            return Ok(Added::Duplicate(known));
        }
        self.insert(&finding, &files)?;
        Ok(Added::New(finding))
    }

    /// A store may come from anywhere, and a link in it could put any file into a report.
    fn file(&self, id: &str, name: &str) -> Result<Vec<u8>> {
        let path = self.folder(id).join(name);
        if !path.symlink_metadata().map_err(at(&path))?.is_file() {
            return Err(Error::Damaged { path, reason: "it is not a regular file".into() });
        }
        fs::read(&path).map_err(at(&path))
    }

    /// For the files that a finding can do without.
    fn file_or_nothing(&self, id: &str, name: &str) -> Result<Vec<u8>> {
        match self.file(id, name) {
            Err(Error::File { cause, .. }) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            read => read,
        }
    }

    fn read(&self, id: &str) -> Result<Finding> {
        let Record { mut finding, evidence, real_input } =
            Versioned::read(&self.file(id, RECORD)?, &self.folder(id).join(RECORD))?;
        let case = self.reduced_file(id);
        if !case.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Err(Error::Damaged {
                path: case,
                reason: "it is missing, empty or not a regular file".into(),
            });
        }
        // Ids become paths, so a record from elsewhere does not get to choose its own.
        (finding.id, finding.real_input) = (id.into(), real_input);
        let evidence = evidence.unwrap_or_else(|| {
            let operations = self.module(&finding).ok().and_then(|module| operations::of_note(&module));
            Evidence { operations, ..Evidence::default() }
        });
        Ok(finding.with_evidence(evidence))
    }

    fn write(&self, finding: &Finding) -> Result<()> {
        let path = self.folder(&finding.id).join(RECORD);
        harness::write_atomically(&path, &[&record(finding)]).map_err(at(&path))
    }

    /// The caller holds the lock, so whatever is in the staging folder was left by a dead writer. It has
    /// seen that there is no such finding, so a folder of that name is a damaged one, which is put aside.
    fn insert(&self, finding: &Finding, files: &[(&str, Vec<u8>)]) -> Result<()> {
        let (staging, folder) = (self.folder(".staging"), self.folder(&finding.id));
        let write = || {
            if staging.exists() {
                fs::remove_dir_all(&staging)?;
            }
            fs::create_dir(&staging)?;
            for (name, bytes) in files.iter().chain([&(RECORD, record(finding))]) {
                let mut file = File::create(staging.join(name))?;
                file.write_all(bytes)?;
                file.sync_data()?;
            }
            if folder.exists() {
                let mut names = (1..).map(|n| self.folder(&format!(".damaged-{n}-{}", finding.id)));
                fs::rename(&folder, names.find(|name| !name.exists()).expect("the numbers do not end"))?;
            }
            fs::rename(&staging, &folder)
        };
        write().map_err(at(&folder))
    }

    fn lock(&self) -> Result<File> {
        let path = self.root.join(".findings.lock");
        let file = File::options().append(true).create(true).open(&path).map_err(at(&path))?;
        rustix::io::retry_on_intr(|| rustix::fs::flock(&file, rustix::fs::FlockOperation::LockExclusive))
            .map_err(|cause| at(&path)(cause.into()))?;
        Ok(file)
    }
}

/// The layout of `finding.json` below its version. Those from before there was evidence have none.
#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(flatten)]
    finding: Finding,
    evidence: Option<Evidence>,
    #[serde(default)]
    real_input: bool,
}

fn record(finding: &Finding) -> Vec<u8> {
    let (evidence, real_input) = (Some(finding.evidence.clone()), finding.real_input);
    let record = Record { finding: finding.clone(), evidence, real_input };
    (serde_json::to_string_pretty(&Versioned::new(record)).expect("a record is plain data") + "\n").into()
}

/// A stored object, with the format's version among its fields.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

impl<T> Versioned<T> {
    fn new(body: T) -> Self {
        Self { version: VERSION, body }
    }
}

impl<T: DeserializeOwned> Versioned<T> {
    fn read(json: &[u8], path: &Path) -> Result<T> {
        let damaged =
            |cause: serde_json::Error| Error::Damaged { path: path.into(), reason: cause.to_string() };
        match serde_json::from_slice::<Versioned<serde_json::Value>>(json).map_err(damaged)? {
            Versioned { version: VERSION, body } => serde_json::from_value(body).map_err(damaged),
            Versioned { version, .. } => Err(Error::Version { path: path.into(), version }),
        }
    }
}
