//! The form of a case that may be shown to anybody, and still fails.

use harness::{Case, Compiler, Harness, Kind, Mode, Signature, printable};
use judge::{Answer, Judge, Recheck, Sighting};

use super::anonymize::{Category, Draft, Kept, anonymize};
use super::scrub::Scrubber;
use crate::{Error, Result, Symptom};

/// How much of the user's work a report shows. It never shows the machine's folders or secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disclosure {
    /// Only the names, strings, locations and weights that the failure needs.
    Needed,
    /// The module as it is.
    Verbatim,
}

/// A case as a report shows it.
pub struct PublicCase {
    pub case: Case,
    pub symptom: Symptom,
    pub kept: Vec<Kept>,
}

/// The case as text if it fails so, or else as bytecode made from that text, or else as its own bytes.
pub fn public_case(
    case: &Case,
    symptom: &Symptom,
    disclosure: Disclosure,
    scrubber: &Scrubber,
    harness: &Harness,
) -> Result<PublicCase> {
    let reader = case.is_bytecode().then(|| Compiler::reader(&case.command, None, &case.module, harness));
    let reader = reader.transpose()?.flatten();
    let convert = |module: &[u8], flags: &[&str]| -> Result<Vec<u8>> {
        let Some(reader) = &reader else { return Ok(module.into()) };
        let command = reader.stage(flags.iter().copied()).into();
        Ok(harness.run_with(&command, module, &harness.options().with_all_output())?.stdout)
    };
    let text = printable(&String::from_utf8_lossy(&convert(&case.module, &[])?));
    let start = Draft {
        case: Case { module: text.into(), ..case.clone() },
        message: symptom.signature.message.clone(),
    };
    let mut needs_private_text = false;
    for as_bytecode in [false].into_iter().chain(reader.is_some().then_some(true)) {
        let finish = |Draft { case, message }: &Draft| -> Result<(Case, Symptom)> {
            // Its locations would name our scratch file.
            let bytecode =
                as_bytecode.then(|| convert(&case.module, &["--strip-debuginfo", "--emit-bytecode"]));
            let module = bytecode.transpose()?.unwrap_or_else(|| case.module.trim_ascii_start().into());
            let signature = Signature { message: message.clone(), ..symptom.signature.clone() };
            Ok((Case { module, ..case.clone() }, Symptom { signature, pass: symptom.pass.clone() }))
        };
        let fails =
            |draft: &Draft| finish(draft).and_then(|(case, symptom)| still_fails(&case, &symptom, harness));
        if start.case.module != case.module && !fails(&start)? {
            continue;
        }
        let (draft, mut kept) = match disclosure {
            Disclosure::Needed => anonymize(start.clone(), &fails)?,
            Disclosure::Verbatim => (start.clone(), Vec::new()),
        };
        let mut scrubbed = draft.clone();
        scrubbed.case.module = scrubber.module(&String::from_utf8_lossy(&draft.case.module)).into();
        needs_private_text = scrubbed.case.module != draft.case.module && !fails(&scrubbed)?;
        if !needs_private_text {
            kept.iter_mut().for_each(|kept| kept.text = scrubber.text(&kept.text));
            let (case, symptom) = finish(&scrubbed)?;
            return Ok(PublicCase { case, symptom, kept });
        }
    }
    let bytes = String::from_utf8_lossy(&case.module).replace(|c| !harness::is_printable(c), " ");
    if needs_private_text || scrubber.text(&bytes) != bytes {
        return Err(Error::Private);
    }
    let kept =
        vec![Kept { category: Category::File, text: "all of it, since it fails only as these bytes".into() }];
    Ok(PublicCase { case: case.clone(), symptom: symptom.clone(), kept })
}

fn still_fails(case: &Case, symptom: &Symptom, harness: &Harness) -> Result<bool> {
    if symptom.recheck(case, harness, Mode::Plain)?.answer != Answer::Same {
        return Ok(false);
    }
    // Made-up numbers may bring undefined behaviour, and then any output is right.
    match (symptom.signature.kind == Kind::WrongResult).then(|| Judge::of(case, harness, &|_| ())) {
        Some(Err(judge::Error::Harness(error))) => Err(error.into()),
        judged => Ok(judged.is_none_or(|judged| judged.is_ok())),
    }
}

impl PublicCase {
    /// A run with the best trace that the build gives.
    pub fn sighting(&self, harness: &Harness) -> Result<Sighting> {
        let Self { case, symptom, .. } = self;
        let mut seen = symptom.recheck(case, harness, Mode::Symbolized)?;
        // On a large build the symbolizer alone can outlast the time limit.
        if symptom.signature.kind.is_crash()
            && matches!(&seen.answer, Answer::Another(it) if it.kind == Kind::Hang)
        {
            seen = symptom.recheck(case, harness, Mode::Plain)?;
        }
        // Debug information names more frames than a plain run has, so names are not compared here.
        let is_alike = |seen: &Signature| seen.kind == symptom.signature.kind && !seen.frames.is_empty();
        let Recheck { answer, sighting } = seen;
        sighting
            .filter(|it| answer == Answer::Same || is_alike(&it.signature))
            .ok_or_else(|| Error::NoFailure("it fails in some runs only".into()))
    }
}
