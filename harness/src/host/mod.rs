//! A Python package with MLIR inside, as an `*-opt`.
//!
//! People write `python -m mlir_reduce.opt --host triton`. In a [`Stage`] those words are one
//! program, `python:triton`, so that all that edits or builds stages treats it as any other tool.

mod find;
mod launch;

use crate::Stage;

pub(crate) use find::{ScriptHosts, ask_python};
pub(crate) use launch::{PythonRun, python_of_script};

const MODULE: &str = "mlir_reduce.opt";
const FRAMEWORK_MODULE: &str = "mlir_reduce.framework";
/// How the name starts of a host that runs modules, as a model's reference, and is no `*-opt`.
const FRAMEWORK: &str = "framework.";

/// The host that a program stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host<'a> {
    /// As a shell would take it: a name on PATH, or a path.
    pub interpreter: &'a str,
    /// The package: `triton`, or one with upstream's bindings, such as `iree.compiler`.
    pub name: &'a str,
}

impl<'a> Host<'a> {
    /// Reads `python:NAME`, or the same with any other interpreter, such as `venv/bin/python3:NAME`.
    pub fn of(program: &'a str) -> Option<Self> {
        let (interpreter, name) = program.rsplit_once(':')?;
        let is_identifier =
            |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_');
        (is_python(interpreter) && name.split('.').all(is_identifier)).then_some(Self { interpreter, name })
    }

    /// The words that start it in a shell where the `mlir_reduce` package is installed.
    pub(crate) fn words(&self) -> [&'a str; 5] {
        let module = self.framework().map_or(MODULE, |_| FRAMEWORK_MODULE);
        [self.interpreter, "-m", module, "--host", self.framework().unwrap_or(self.name)]
    }

    /// The package, if it is a model's framework.
    pub fn framework(&self) -> Option<&'a str> {
        self.name.strip_prefix(FRAMEWORK)
    }
}

pub(crate) fn is_python(program: &str) -> bool {
    let name = program.rsplit('/').next().unwrap_or(program);
    name.strip_prefix("python")
        .is_some_and(|version| version.chars().all(|c| c.is_ascii_digit() || ".t".contains(c)))
}

impl Stage {
    /// The Python host that it runs, if it runs one.
    pub fn host(&self) -> Option<Host<'_>> {
        Host::of(&self.program)
    }

    /// The framework that it has run the module, if it has one.
    pub fn framework(&self) -> Option<&str> {
        self.host()?.framework()
    }

    /// Whether a module is code to it, which may do anything. An ONNX graph can only compute.
    pub(crate) fn runs_files_code(&self) -> bool {
        self.is_runner() || self.framework().is_some_and(|name| name != "onnxruntime")
    }

    /// Makes one program of the words that start a host.
    pub(crate) fn fold_host(&mut self) {
        let kind = match &self.arguments[..] {
            [flag, module, ..] if is_python(&self.program) && flag == "-m" && module == MODULE => "",
            [flag, module, ..] if is_python(&self.program) && flag == "-m" && module == FRAMEWORK_MODULE => {
                FRAMEWORK
            }
            _ => return,
        };
        let mut rest = self.arguments[2..].to_vec();
        let Some(at) = rest.iter().position(|word| word == "--host" || word.starts_with("--host=")) else {
            return;
        };
        let name = match rest.remove(at).split_once('=') {
            Some((_, name)) => name.to_owned(),
            None if at < rest.len() => rest.remove(at),
            None => return,
        };
        let program = format!("{}:{kind}{name}", self.program);
        if Host::of(&program).is_some() {
            (self.program, self.arguments) = (program, rest);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Command, Role};

    #[test]
    fn a_host_is_one_program_and_prints_as_its_words() {
        let line = "A=1 '/my venv/bin/python3.11' -m mlir_reduce.opt --host iree.compiler --cse %s";
        for given in [line, &line.replace("--host iree.compiler --cse", "--cse --host=iree.compiler")] {
            let command = Command::parse(given).unwrap();
            let stage = &command.stages[0];
            assert_eq!(
                (stage.name(), &stage.arguments[..]),
                ("iree.compiler", &["--cse".into(), "%s".into()][..])
            );
            assert_eq!((Role::by_name(stage), command.to_string().as_str()), (Role::Opt, line));
        }
        let short = Command::parse("python:triton {}").unwrap();
        assert_eq!(short.to_string(), "python -m mlir_reduce.opt --host triton %s");
    }
}
