//! flang. Its driver starts `flang -fc1`, which lowers Fortran to HLFIR and takes that as input too.

use std::path::Path;

use harness::{Case, Command, INPUT, Mode, RunOptions, Settings, Stage, Tool};
use judge::Answer;

use crate::neighbours::Change;
use crate::program::Place;
use crate::{Error, Language, Program, Reproducer, Result};

pub(crate) const RUN: &str = "! RUN: ";
const FIXED_FORM: [&str; 4] = ["f", "for", "ftn", "fpp"];
const FREE_FORM: [&str; 5] = ["f90", "f95", "f03", "f08", "f18"];
const LEVELS: [&str; 4] = ["-O0", "-O1", "-O2", "-O3"];

/// Whether its name says that it is Fortran.
pub fn is_source(path: &Path) -> bool {
    has_extension(path, &FIXED_FORM) || has_extension(path, &FREE_FORM)
}

fn has_extension(path: &Path, among: &[&str]) -> bool {
    path.extension().is_some_and(|own| among.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// The command that a file of ours has in its first line.
pub fn command_in(text: &str) -> Option<Command> {
    Command::parse(text.lines().next()?.strip_prefix(RUN)?).ok()
}

/// `arguments`, which were meant for the file `source` in `folder`, for a copy that is compiled elsewhere. It finds
/// the same modules and headers, and writes none where the build keeps them.
pub fn portable(arguments: &[String], source: &Path, folder: &Path) -> Vec<String> {
    let search = |path: &Path| Command::literal(&format!("-I{}", folder.join(path).display()));
    let (mut kept, mut words) = (Vec::new(), arguments.iter());
    while let Some(word) = words.next() {
        match (word.as_str(), word.strip_prefix("-I").or(word.strip_prefix("-J"))) {
            ("-I" | "-J" | "-module-dir", _) => kept.extend(words.next().map(|path| search(path.as_ref()))),
            (_, Some(path)) => kept.push(search(path.as_ref())),
            _ => kept.push(word.clone()),
        }
    }
    kept.extend([source.parent().unwrap_or(folder), folder].map(search));
    kept.dedup();
    let is_fc1 = arguments.iter().any(|word| word == "-fc1");
    kept.extend((is_fc1 && has_extension(source, &FIXED_FORM)).then(|| "-ffixed-form".into()));
    kept
}

impl Program {
    /// The contents of the file `path`, and the command that compiles it.
    pub fn fortran(text: String, path: &Path, command: Stage) -> Self {
        let header = text.lines().next().filter(|line| line.starts_with(RUN));
        let text = text[header.map_or(0, str::len)..].to_owned();
        let place =
            Place { file: path.to_string_lossy().into(), line: 1, here: 1, length: text.lines().count() };
        let extension = path.extension().unwrap_or_default().to_string_lossy().into();
        Self { language: Language::Fortran, text, extension, command, compiler: None, places: vec![place] }
    }

    /// For a file and a command as the user gave them.
    pub fn of_fortran_file(
        text: String,
        path: &Path,
        command: &Command,
        settings: &Settings,
    ) -> Result<Self> {
        let mut command = command.clone();
        command.replace_word(&Command::literal(&path.to_string_lossy()), INPUT);
        command = command.with_input();
        command.find_tools(None)?;
        let [mut stage] = <[Stage; 1]>::try_from(command.stages).map_err(|_| Error::NoFlang)?;
        if !stage.name().contains("flang") {
            return Err(Error::NoFlang);
        }
        let folder = std::env::current_dir().map_err(harness::Error::from)?;
        stage.arguments = portable(&stage.arguments, path, &folder);
        let mut program = Self::fortran(text, path, stage);
        program.compiler = Some(program.behind_driver(&program.harness(settings)?)?);
        Ok(program)
    }

    /// The `-fc1` line that the command comes to.
    fn behind_driver(&self, harness: &harness::Harness) -> Result<Stage> {
        if self.command.is_flang_front() {
            return Ok(self.command.clone());
        }
        let mut asking = self.command.clone();
        asking.arguments.push("-###".into());
        let options = RunOptions { mode: Mode::Plain, ..harness.options() };
        let outcome = harness.run_with(&asking.into(), b"", &options)?;
        let (said, scratch) = (outcome.stderr(), harness.scratch_folder());
        let line = said.lines().find(|line| line.contains("\"-fc1\"")).filter(|_| outcome.verdict.passed());
        let words = line.and_then(shlex::split).ok_or_else(|| {
            Error::Driver(
                outcome.verdict.signature().map_or("it compiles nothing".into(), ToString::to_string),
            )
        })?;
        let arguments = words.windows(2).map(|pair| match (pair[0].as_str(), pair[1].as_str()) {
            ("-o", _) => "%t".into(),
            (_, word) if Path::new(word).starts_with(scratch) => INPUT.into(),
            (_, word) => Command::literal(word),
        });
        Ok(Stage { arguments: arguments.collect(), ..self.command.clone() })
    }
}

impl Reproducer {
    /// The HLFIR of a Fortran program under the same flags, and the `*-opt` for it. `None` if it fails before that.
    pub fn lowered(&self) -> Result<Option<(Case, Option<Tool>)>> {
        let Program { compiler, command, places, text, .. } = &self.program;
        let mut compiling = compiler.as_ref().unwrap_or(command).clone();
        let mut lowering = compiling.clone();
        lowering.print_to_stdout();
        lowering.arguments.retain(|word| !word.starts_with("-emit-") && word != "-S");
        lowering.arguments.extend(["-emit-hlfir", "-o", "-"].map(String::from));
        lowering.add_mlir_flags([harness::LOCATIONS]);
        let options = self.harness.options().with_all_output();
        let lowered = self.harness.run_with(&lowering.into(), text.as_bytes(), &options)?;
        if !lowered.verdict.passed() {
            return Ok(None);
        }
        let mut words = std::mem::take(&mut compiling.arguments).into_iter();
        while let Some(word) = words.next() {
            match word.as_str() {
                "-x" | "-I" => drop(words.next()),
                INPUT => compiling.arguments.extend(["-x", "mlir", INPUT].map(String::from)),
                _ => compiling.arguments.extend((!word.starts_with("-I")).then_some(word)),
            }
        }
        let outcome = self.harness.run_with(&compiling.clone().into(), &lowered.stdout, &options)?;
        if self.answer_in(&outcome) != Answer::Same {
            return Ok(None);
        }
        let module = with_users_file(
            &String::from_utf8_lossy(&lowered.stdout),
            self.harness.scratch_folder(),
            &places[0],
        );
        let opt = Tool::find(&command.program)?.sibling("fir-opt");
        Ok(Some((Case::new(module, compiling.into()), opt)))
    }

    /// Drops each flag of a Fortran command that the failure does not need, but for its level.
    pub(crate) fn drop_flags(&mut self) -> Result<()> {
        let is_optional =
            |word: &String| ["-I", "-D", "-W", "-f", "-g", "-m"].iter().any(|start| word.starts_with(start));
        let flags = self.program.command.arguments.clone();
        let mut groups = vec![
            flags.iter().filter(|word| is_optional(word) && !word.starts_with("-fc1")).collect::<Vec<_>>(),
        ];
        while let Some(group) = groups.pop().filter(|group| !group.is_empty()) {
            let mut candidate = Program { compiler: None, ..self.program.clone() };
            candidate.command.arguments.retain(|word| !group.contains(&word));
            if self.answer_in(&candidate.run(&self.harness, Mode::Plain)?) == Answer::Same {
                self.program.command = candidate.command;
            } else if group.len() > 1 {
                let (first, second) = group.split_at(group.len() / 2);
                groups.extend([first.to_vec(), second.to_vec()]);
            }
        }
        Ok(())
    }
}

/// The locations name our copy of the file.
fn with_users_file(module: &str, scratch: &Path, place: &Place) -> String {
    let scratch = scratch.to_string_lossy();
    let file = place.file.replace('\\', "\\\\").replace('"', "\\22");
    let mut pieces = module.split('"').peekable();
    let mut renamed = String::new();
    while let Some(piece) = pieces.next() {
        let is_ours = piece.starts_with(&*scratch) && piece.contains("/input.");
        renamed += if is_ours { &file } else { piece };
        renamed.extend(pieces.peek().map(|_| '"'));
    }
    renamed
}

/// The other levels of optimization.
pub(crate) fn changes(program: &Program) -> Vec<Change> {
    let own =
        program.command.arguments.iter().rfind(|word| word.starts_with("-O")).map_or("-O0", String::as_str);
    LEVELS.into_iter().filter(|level| *level != own).map(|level| Change::Flag(level.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_finds_the_builds_modules_and_writes_none_there() {
        let arguments = ["-fc1", "-module-dir", "mods", "-Iinc", "-O2", INPUT].map(String::from);
        assert_eq!(
            portable(&arguments, "../src/a.F".as_ref(), "/b".as_ref()).join(" "),
            "-fc1 -I/b/mods -I/b/inc -O2 %s -I/b/../src -I/b -ffixed-form"
        );
    }
}
