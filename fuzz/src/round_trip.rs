//! Parsing and printing.

use std::fmt;

use arbitrary::{Arbitrary, Result, Unstructured};
use harness::Case;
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
    /// Panics if either printed form of the module reads back as another module.
    pub fn run(&self) {
        let engine = Engine::new();
        let Ok(module) = engine.parse(&self.0) else { return };
        let generic = generic_form(&module);
        for printed in [&module.as_operation().to_string(), &generic] {
            // A context of its own, since a second resource of the same name would be renamed.
            let engine = Engine::new();
            let again =
                engine.parse(printed).unwrap_or_else(|_| panic!("MLIR rejects what it printed:\n{printed}"));
            assert!(generic_form(&again) == generic, "this reads back as another module:\n{printed}");
        }
    }
}

impl fmt::Debug for RoundTrip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_case(&Case::new(self.0.as_str(), OPT.stage(["--verify-roundtrip"]).into()), f)
    }
}
