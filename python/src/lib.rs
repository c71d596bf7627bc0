//! The part of the `mlir_reduce` package that runs inside the user's interpreter: it plays
//! `mlir-opt` for a host, and records what a program compiles. The binary carries these files, so
//! that they match it and need no `pip install`.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let adapters = mlir_reduce_python::Adapters::unpack(folder.path())?;
//! assert!(adapters.opt_script().is_file());
//! # Ok::<(), std::io::Error>(())
//! ```

use std::path::{Path, PathBuf};
use std::{env, fs, io};

macro_rules! carry {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_str!(concat!("../mlir_reduce/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = &carry![
    "__init__.py",
    "boot/serve_opt.py",
    "boot/sitecustomize.py",
    "framework.py",
    "frameworks/__init__.py",
    "frameworks/function.py",
    "frameworks/inputs.py",
    "frameworks/jax.py",
    "frameworks/onnxruntime.py",
    "frameworks/torch.py",
    "front_ends/__init__.py",
    "front_ends/catalyst.py",
    "front_ends/cute.py",
    "front_ends/iree.py",
    "front_ends/jax.py",
    "front_ends/triton.py",
    "hosts/__init__.py",
    "hosts/pipeline.py",
    "hosts/registered.py",
    "hosts/triton.py",
    "hosts/triton_passes.py",
    "hosts/upstream.py",
    "opt.py",
    "programs/__init__.py",
    "programs/actions.py",
    "programs/standalone.py",
    "programs/tracing.py",
    "recording/__init__.py",
    "recording/bindings.py",
    "recording/forms.py",
    "recording/journal.py",
    "recording/recorder.py",
];

/// The carried files on disk.
#[derive(Clone, Debug)]
pub struct Adapters {
    package: PathBuf,
}

/// A host that a recorded program imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Its package.
    pub name: String,
    /// The interpreter's path.
    pub interpreter: String,
    /// The call that its bindings lack, if that kept its passes from being recorded.
    pub missing: Option<String>,
}

impl Adapters {
    /// A name for this version of the files.
    pub fn fingerprint() -> String {
        let mut hasher = blake3::Hasher::new();
        for (_, text) in FILES {
            hasher.update(text.as_bytes());
        }
        hasher.finalize().to_hex()[..16].into()
    }

    /// The folder that holds them all.
    pub fn folder(&self) -> &Path {
        self.package.parent().unwrap_or(&self.package)
    }

    /// Writes them into a folder of their own under `parent`, unless they are there.
    pub fn unpack(parent: &Path) -> io::Result<Self> {
        let folder = parent.join(format!("python-{}", Self::fingerprint()));
        let package = folder.join("mlir_reduce");
        for (path, text) in FILES.iter().filter(|(path, _)| !package.join(path).is_file()) {
            let (path, folder) = (package.join(path), package.join(path).with_file_name(""));
            fs::create_dir_all(&folder)?;
            // Another process may be doing the same.
            let file = tempfile::NamedTempFile::new_in(folder)?;
            fs::write(&file, text)?;
            file.persist(path)?;
        }
        Ok(Self { package })
    }

    /// The script that is `python -m mlir_reduce.opt`, and can stop for the fork server.
    pub fn opt_script(&self) -> PathBuf {
        self.package.join("boot/serve_opt.py")
    }

    /// The variables that make every interpreter record into `records`. `python_path` is the
    /// PYTHONPATH that it would have had, if that is not ours.
    pub fn recording_variables(&self, records: &Path, python_path: Option<&str>) -> [(String, String); 2] {
        let theirs = python_path.map(String::from).or_else(|| env::var("PYTHONPATH").ok());
        let theirs = theirs.filter(|path| !path.is_empty()).map(|path| format!(":{path}"));
        let boot = self.package.join("boot");
        [
            ("PYTHONPATH".into(), format!("{}{}", boot.display(), theirs.unwrap_or_default())),
            ("MLIR_REDUCE_RECORDS".into(), records.display().to_string()),
        ]
    }
}

impl Imported {
    /// Those that are noted in `records`, in the order of their import.
    pub fn all_in(records: &Path) -> Vec<Self> {
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().to_str()?.strip_suffix(".host")?.to_owned();
            let text = fs::read_to_string(entry.path()).ok()?;
            let (interpreter, missing) = text.split_once('\n')?;
            let missing = (!missing.is_empty()).then(|| missing.to_owned());
            let host = Self { name, interpreter: interpreter.into(), missing };
            Some((entry.metadata().ok()?.modified().ok()?, host))
        };
        let mut hosts: Vec<_> =
            fs::read_dir(records).into_iter().flatten().flatten().filter_map(read).collect();
        hosts.sort_by_key(|(time, _)| *time);
        hosts.into_iter().map(|(_, host)| host).collect()
    }
}
