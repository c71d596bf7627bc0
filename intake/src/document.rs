//! Reading a file, and finding what it holds.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use harness::{Case, Command, Harness};

use crate::extract::{self, Found, MentionKind};
use crate::request::Context;
use crate::source::Source;
use crate::{Choice, Error, ModelFormat, Origin, Request, Result, choose, lit, text};

/// The largest input, in bytes.
pub const MAX_SIZE: u64 = 4 << 30;

/// The modules and commands in a file.
#[derive(Debug)]
pub struct Document {
    path: PathBuf,
    /// At least one.
    pub(crate) sources: Vec<Source>,
    /// What the text around the modules says.
    pub(crate) around: Found,
    /// A file that claims to be a module, before it was cleaned up.
    pub(crate) as_saved: Option<Source>,
    /// Whether it is a report or a log, and so may be about another build, rather than the user's own module.
    pub(crate) is_report: bool,
    /// Whether the user says that the failure is a wrong result.
    pub(crate) is_wrong_result: bool,
    /// Whether the user has a test of their own for what the command prints.
    pub(crate) has_own_test: bool,
    /// Why the file is no input, unless the user's command imports it.
    foreign: Option<Error>,
}

impl Document {
    /// Reads the file at `path`, or stdin for `-`.
    pub fn read(path: &Path) -> Result<Self> {
        Self::new(path, Self::read_bytes(path)?)
    }

    /// What [`Document::read`] hands to [`Document::new`].
    pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
        let failed = |cause| Error::Read { path: path.into(), cause };
        let mut bytes = Vec::new();
        if path == Path::new("-") {
            io::stdin().take(MAX_SIZE + 1).read_to_end(&mut bytes).map_err(failed)?;
        } else {
            let file = File::open(path).map_err(failed)?;
            let size = file.metadata().map_err(failed)?.len();
            if size > MAX_SIZE {
                return Err(Error::TooLarge);
            }
            bytes.try_reserve_exact(size as usize).map_err(|cause| failed(cause.into()))?;
            file.take(MAX_SIZE + 1).read_to_end(&mut bytes).map_err(failed)?;
        }
        Ok(bytes)
    }

    /// Takes `bytes` as the contents of `path`. A clean module is not copied.
    pub fn new(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() as u64 > MAX_SIZE {
            return Err(Error::TooLarge);
        }
        let mut document = Self {
            path: path.into(),
            sources: Vec::new(),
            around: Found::default(),
            as_saved: None,
            is_report: false,
            is_wrong_result: false,
            has_own_test: false,
            foreign: None,
        };
        if ir::is_bytecode(&bytes) {
            document.sources.push(Source { module: bytes, ..Source::default() });
            return Ok(document);
        }
        document.foreign = text::foreign_format(path, &bytes);
        if document.foreign.is_some() {
            document.sources.push(Source { module: bytes, ..Source::default() });
        } else {
            document.read_text(bytes)?;
        }
        Ok(document)
    }

    fn read_text(&mut self, saved: Vec<u8>) -> Result<()> {
        let is_named_mlir = self.path.extension().is_some_and(|extension| extension == "mlir");
        let cleaned = text::clean(&saved);
        let text = cleaned.as_deref().unwrap_or(&saved);
        if text.trim_ascii().is_empty() {
            return Err(Error::Empty);
        }
        let is_plain = match extract::form(text) {
            extract::Form::Module => true,
            extract::Form::StartsAsModule => is_named_mlir,
            extract::Form::Mixed => false,
        };
        if is_plain {
            self.around = extract::find_in_comments(text);
        } else {
            self.around = extract::find(&String::from_utf8_lossy(text));
            let source = |piece: extract::Piece| Source::new(piece.text.into_bytes(), piece.line);
            self.sources = self.around.pieces.drain(..).map(source).collect::<Result<_>>()?;
        }
        self.around.reported.take_if(|reported| is_named_mlir && !reported.is_quoted());
        self.is_report = !is_plain && (!is_named_mlir || self.around.reported.is_some());
        if self.sources.is_empty() {
            if !is_plain && !is_named_mlir {
                let command = self.around.mentions.iter().find(|it| it.kind == MentionKind::Command);
                return Err(match command {
                    _ if self.around.has_python => Error::OnlyPython,
                    Some(command) => Error::OnlyCommand(harness::escaped(&command.text)),
                    None => Error::NoModule,
                });
            }
            let Some(cleaned) = cleaned else {
                self.sources.push(Source::new(saved, 1)?);
                return Ok(());
            };
            self.sources.push(Source::new(cleaned, 1)?);
        }
        if is_plain || is_named_mlir {
            self.as_saved = Source::new(saved, 1).ok();
        }
        Ok(())
    }

    /// The same, for a user who says that what goes wrong is the result: no command need fail.
    pub fn about_wrong_result(self) -> Self {
        Self { is_wrong_result: true, ..self }
    }

    /// The same, for a user with a test of their own, which needs the command as it is.
    pub fn under_own_test(self) -> Self {
        Self { has_own_test: true, ..self }
    }

    /// The file's format and contents, if it is a model that has to be imported.
    pub fn model(&self) -> Option<(ModelFormat, &[u8])> {
        Some((text::model_format(self.foreign.as_ref()?)?, &self.sources[0].module))
    }

    /// The same file, standing for the `module` that was made of it.
    pub fn imported_as(self, module: Vec<u8>) -> Result<Self> {
        Ok(Self { sources: vec![Source::new(module, 1)?], foreign: None, ..self })
    }

    /// The file, as it was named.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The name under which tools should see the module. Drivers go by its extension.
    pub fn module_name(&self) -> PathBuf {
        let is_container =
            |extension: &std::ffi::OsStr| ["log", "md", "txt", "onnx", "pt2"].iter().any(|e| extension == *e);
        match self.path.extension() {
            _ if self.path == Path::new("-") => "input.mlir".into(),
            Some(extension) if is_container(extension) => self.path.with_extension("mlir"),
            _ => self.path.clone(),
        }
    }

    /// The size of its largest module, in bytes.
    pub fn module_size(&self) -> usize {
        self.sources.iter().map(|source| source.module.len()).max().unwrap_or(0)
    }

    /// The commands written in it, as far as they can be read. They are not yet checked, or fitted to
    /// this machine.
    pub fn commands(&self) -> Vec<Command> {
        let runs = self
            .sources
            .iter()
            .flat_map(|source| lit::commands(&source.script.runs, &self.path, &mut lit::Features::default()));
        let mentions = self.around.mentions.iter().filter(|mention| mention.kind == MentionKind::Command);
        let mentioned = mentions.flat_map(|mention| Command::parse(&mention.text));
        runs.flat_map(|run| run.command).chain(mentioned).collect()
    }

    /// The case that [`Document::choose`] gives, without any `FileCheck`.
    pub fn into_case(
        self,
        request: &Request,
        harness: &Harness,
        notify: &mut dyn FnMut(&str),
    ) -> Result<Case> {
        let Choice { case, origin, .. } = self.choose(request, harness, notify)?;
        let unchecked = case.command.split_check().filter(|_| origin == Origin::FailedCheck);
        Ok(Case { command: unchecked.map_or_else(|| case.command.clone(), |(command, _)| command), ..case })
    }

    /// The module and the command that the file stands for. `notify` gets a line for each thing
    /// that the user should know, and each command from the file before it runs.
    pub fn choose(
        mut self,
        request: &Request,
        harness: &Harness,
        notify: &mut dyn FnMut(&str),
    ) -> Result<Choice> {
        let mut flags =
            request.command.iter().flat_map(|command| &command.stages).flat_map(|stage| &stage.arguments);
        let is_imported =
            flags.any(|flag| flag.starts_with('-') && flag.trim_start_matches('-') == "import-llvm");
        let path = self.path.clone();
        // Readings of several modules have much to say in common.
        let mut said = HashSet::new();
        let notify = &mut |line: &str| {
            if said.insert(line.to_owned()) {
                notify(line)
            }
        };
        let context = &mut Context { request, harness, path: &path, notify };
        if let Some(error) = self.foreign.take().filter(|_| !is_imported) {
            return Err(error);
        }
        choose::case(self, context)
    }
}
