//! One module of a file, with what its comments and resources say about running it.

use ir::Reproducer;
use memchr::memmem;

use crate::extract::DumpHeading;
use crate::lit::Script;
use crate::{Result, text};

#[derive(Debug, Default)]
pub struct Source {
    /// Without lit's directives and the reproducer block. Lines keep their numbers.
    pub module: Vec<u8>,
    /// The line of the file on which it starts.
    pub line: usize,
    pub script: Script,
    pub reproducer: Option<Reproducer>,
    pub dump: Option<DumpHeading>,
}

impl Source {
    pub fn new(mut module: Vec<u8>, line: usize) -> Result<Self> {
        text::check_nesting(&module, line)?;
        let script = Script::take(&mut module, line);
        let reproducer = take_reproducer(&mut module);
        let dump = DumpHeading::first_in(&module);
        if dump.is_some() {
            crate::extract::declare_callees(&mut module);
        }
        Ok(Self { module, line, script, reproducer, dump })
    }
}

fn take_reproducer(module: &mut Vec<u8>) -> Option<Reproducer> {
    ["mlir_reproducer", "// configuration: "]
        .iter()
        .find_map(|mark| memmem::find(module, mark.as_bytes()))?;
    let mut text = String::from_utf8(std::mem::take(module))
        .unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into_owned());
    let reproducer = Reproducer::take(&mut text);
    *module = text.into_bytes();
    reproducer
}
