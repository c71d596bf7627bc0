//! Whether another version shows the same bug.

use harness::{Case, Compiler, GENERIC_FORM, Harness, Kind, Mode, Settings};
use ir::Module;
use judge::{Answer, Failure, Judge};

use super::{Mark, Notify, Trial};
use crate::{Error, Result};

/// The case's command and reference as another version runs them, or why it cannot.
pub type Fitted = std::result::Result<Case, String>;

/// Knows the bug once some version has shown it, and keeps a record of the trials.
pub struct Tester<'a> {
    settings: Settings,
    bug: Option<Bug>,
    pub trials: Vec<Trial>,
    pub notify: Notify<'a>,
}

struct Bug {
    failure: Failure,
    /// The module as it was given, and then in forms that more versions read, each with its name.
    forms: Vec<(Option<&'static str>, Vec<u8>)>,
}

impl<'a> Tester<'a> {
    pub fn new(settings: &Settings, notify: Notify<'a>) -> Self {
        Self {
            settings: Settings { mode: Mode::Plain, ..settings.clone() },
            bug: None,
            trials: Vec::new(),
            notify,
        }
    }

    /// A harness remembers programs by their paths, and a build puts a new one at the same path.
    pub fn harness(&self) -> Result<Harness> {
        Ok(Harness::new(self.settings.clone())?)
    }

    /// Takes the failure of the user's own `case` for the bug. False if it has none.
    pub fn learn(&mut self, case: &Case) -> Result<bool> {
        self.bug = Bug::of(case, &self.harness()?)?;
        Ok(self.bug.is_some())
    }

    pub fn signature(&self) -> Option<&harness::Signature> {
        self.bug.as_ref().map(|bug| &bug.failure.signature)
    }

    pub fn mark_of(&self, version: &str) -> Option<Mark> {
        self.trials.iter().find(|trial| trial.version == version).map(|trial| trial.mark)
    }

    pub fn record(&mut self, trial: Trial) -> Mark {
        (self.notify)(&trial.to_string());
        self.trials.push(trial);
        self.trials[self.trials.len() - 1].mark
    }

    /// Tries a version. While no bug is known, the first failure that is more than a refusal becomes it.
    pub fn try_version(&mut self, version: &str, fitted: Fitted) -> Result<Mark> {
        let tried = match fitted {
            Ok(case) => self.try_case(version, &case),
            Err(why) => Ok(Trial::skipped(version, why)),
        };
        use harness::Error::{Host, MissingTool, Spawn};
        Ok(self.record(match tried {
            Err(error @ (Error::Harness(Host(_) | MissingTool(_) | Spawn { .. }) | Error::Judge(_))) => {
                let text = error.to_string();
                let result = text.lines().find_map(|line| line.strip_prefix("  result: "));
                Trial::skipped(version, result.or(text.lines().next()).unwrap_or_default())
            }
            tried => tried?,
        }))
    }

    fn try_case(&mut self, version: &str, case: &Case) -> Result<Trial> {
        let harness = self.harness()?;
        let (mark, detail) = match &self.bug {
            Some(bug) => bug.shown_by(case, &harness)?,
            None => match Bug::of(case, &harness)? {
                None => (Mark::Good, None),
                Some(bug) if matches!(bug.failure.signature.kind, Kind::Diagnostic | Kind::Exit) => {
                    (Mark::Skipped, Some(bug.failure.signature.to_string()))
                }
                bug => {
                    self.bug = bug;
                    (Mark::Bad, None)
                }
            },
        };
        Ok(Trial { version: version.into(), mark, detail })
    }
}

impl Bug {
    fn of(case: &Case, harness: &Harness) -> Result<Option<Self>> {
        let failure = match Judge::of(case, harness, &|_| ()) {
            Err(error) if error.is_absence() => return Ok(None),
            judge => judge?.failure().clone(),
        };
        let mut forms = vec![(None, case.module.clone())];
        if let Some(reader) = Compiler::reader(&case.command, None, &case.module, harness)? {
            let print = reader.stage([GENERIC_FORM]).into();
            let generic =
                harness.run_with(&print, &case.module, &harness.options().with_all_output())?.stdout;
            let older = before_properties(&String::from_utf8_lossy(&generic));
            forms.push((Some("in the generic form"), generic));
            forms.extend(older.map(|text| (Some("in the generic form of MLIR 16"), text.into_bytes())));
        }
        Ok(Some(Self { failure, forms }))
    }

    fn shown_by(&self, case: &Case, harness: &Harness) -> Result<(Mark, Option<String>)> {
        let mut first_failure = None;
        for (form, module) in &self.forms {
            let case = Case { module: module.clone(), ..case.clone() };
            match self.failure.recheck(&case, harness, Mode::Plain)?.answer {
                Answer::Same => return Ok((Mark::Bad, form.map(String::from))),
                Answer::Absent => return Ok((Mark::Good, form.map(String::from))),
                Answer::Undefined(why) => return Ok((Mark::Skipped, Some(why))),
                Answer::Another(failure) => {
                    first_failure.get_or_insert(failure.to_string());
                    let was_read = failure.kind.is_endless() || failure.kind == Kind::WrongResult;
                    if was_read {
                        break;
                    }
                }
            }
        }
        Ok((Mark::Skipped, first_failure))
    }
}

/// Up to MLIR 16 there are no properties, and the sizes of segments have another name.
fn before_properties(generic: &str) -> Option<String> {
    let mut module = Module::parse(generic).ok().filter(|_| generic.contains("<{"))?;
    for op in module.ops() {
        let properties = std::mem::take(&mut module[op].properties);
        module[op].attributes.extend(properties);
    }
    let text = module.to_string();
    Some(
        text.replace("operandSegmentSizes", "operand_segment_sizes")
            .replace("resultSegmentSizes", "result_segment_sizes"),
    )
}
