//! Reading the files beside a record.

use harness::{Case, Harness};
use intake::{Document, Request};

use super::finding::case_hash;
use super::{Finding, REDUCED, Store, TRACE};
use crate::Result;

const RUN: &str = "// RUN: ";
const REFERENCE: &str = "// REFERENCE: ";

impl Store {
    /// A finding's reduced case, ready to run. Whoever wrote the store chose its commands, so they
    /// are confined, and get the tool of `request`, as those of any other file do.
    pub fn case(&self, finding: &Finding, request: &Request, harness: &Harness) -> Result<Case> {
        let (header, module) = self.parts(finding)?;
        adopt(&header, module, request, harness)
    }

    /// A finding's reduced case, for reading.
    pub fn case_text(&self, finding: &Finding) -> Result<String> {
        let (header, module) = self.parts(finding)?;
        let shown: &[u8] = if ir::is_bytecode(&module) { b"// (bytecode)\n" } else { &module };
        Ok(header + &String::from_utf8_lossy(shown))
    }

    /// A finding's reduced module.
    pub fn module(&self, finding: &Finding) -> Result<Vec<u8>> {
        Ok(self.parts(finding)?.1)
    }

    /// Whether the reduced case is no longer the one that was stored.
    pub(crate) fn is_edited(&self, finding: &Finding) -> Result<bool> {
        let (header, module) = self.parts(finding)?;
        let (hash, end) = (case_hash(&header, &module), finding.hash());
        let is_hash = end.len() == hash.len() && end.bytes().all(|byte| byte.is_ascii_hexdigit());
        Ok(is_hash && end != hash)
    }

    /// The header as written, with no variable in it expanded, and the module.
    fn parts(&self, finding: &Finding) -> Result<(String, Vec<u8>)> {
        let mut file = self.file(&finding.id, REDUCED)?;
        let lines = file.split_inclusive(|&byte| byte == b'\n').zip([RUN, REFERENCE]);
        let length = lines
            .take_while(|(line, key)| line.starts_with(key.as_bytes()))
            .map(|(line, _)| line.len())
            .sum();
        let module = file.split_off(length);
        let reference =
            finding.reference.as_ref().map(|line| format!("{REFERENCE}{line}\n")).unwrap_or_default();
        let recorded = format!("{RUN}{}\n{reference}", finding.command);
        Ok((if length == 0 { recorded } else { String::from_utf8_lossy(&file).into_owned() }, module))
    }

    /// What a finding's reduced case wrote when it was found.
    pub fn trace(&self, finding: &Finding) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.file_or_nothing(&finding.id, TRACE)?).into_owned())
    }
}

/// The module with the commands of `header`, fitted to this machine. The module itself is kept from
/// being read as a file, which would tidy it and obey any RUN line in it.
fn adopt(header: &str, module: Vec<u8>, request: &Request, harness: &Harness) -> Result<Case> {
    let document = Document::new("reduced.mlir".as_ref(), format!("{header}module {{}}\n").into())?;
    Ok(Case { module, ..document.into_case(request, harness, &mut |_| ())? })
}
