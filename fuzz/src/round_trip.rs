//! Parsing and printing.

use std::fmt;

use arbitrary::{Arbitrary, Result, Unstructured};
use harness::{Case, Command, Join, Stage};
use worker::{Engine, generic_form};

use crate::{GENERATOR, OPT, write_case};

/// A module as text. Bytes that are UTF-8 are that text, and any others steer the generator.
pub struct RoundTrip(String);

impl<'a> Arbitrary<'a> for RoundTrip {
    fn arbitrary(data: &mut Unstructured<'a>) -> Result<Self> {
        let bytes = data.bytes(data.len())?;
        let generated = |_| GENERATOR.module(&mut Unstructured::new(bytes)).text;
        Ok(Self(str::from_utf8(bytes).map_or_else(generated, String::from)))
    }
}

impl RoundTrip {
    /// Panics if a printed form of the module does not parse, or the generic one reads back as another
    /// module. The custom form may: it fills in defaults and simplifies affine maps.
    pub fn run(&self) {
        let engine = Engine::new();
        let Ok(module) = engine.parse(&self.0) else { return };
        let read_back = |printed: &str| {
            // A context of its own, since a second resource of the same name would be renamed.
            let engine = Engine::new();
            generic_form(
                &engine.parse(printed).unwrap_or_else(|_| panic!("MLIR rejects what it printed:\n{printed}")),
            )
        };
        read_back(&module.as_operation().to_string());
        let generic = generic_form(&module);
        assert!(read_back(&generic) == generic, "this reads back as another module:\n{generic}");
    }
}

impl fmt::Debug for RoundTrip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let again = Stage { join: Join::Pipe, ..Stage::new(&OPT.program, [""; 0]) };
        let command = Command { stages: vec![OPT.stage(["--verify-roundtrip"]), again] };
        write_case(&Case::new(self.0.as_str(), command), f)
    }
}
