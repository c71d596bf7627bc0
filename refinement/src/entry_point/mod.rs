//! A `main` that calls functions with given arguments and prints what they do, for a JIT to run.

mod float_bits;
mod writer;

use interpreter::{End, Options};
use ir::Module;

pub use float_bits::print_float_bits;

use crate::arguments::{Chooser, Constants, Signature};
use crate::pair::Side;
use crate::{Arguments, Function, Pair};
use writer::Writer;

const CALLS_OF_A_FUNCTION: usize = 8;
const ATTEMPTS_FOR_A_FUNCTION: usize = 64;
const STEPS_OF_A_CALL: u64 = 1_000_000;

/// One call, with its arguments and the printing of its results, in the custom form.
pub struct Call {
    /// The name of the function that it calls.
    pub function: String,
    globals: String,
    body: String,
}

fn signature(side: &Side, function: &Function) -> Option<Signature> {
    let (reached, mut constants) = (side.reached_from(function.op), Constants::default());
    constants.gather(&side.module, &reached);
    Signature::of(side.decoded(function.op)?, &side.module, &reached, &constants).ok()
}

/// `number` makes its names unique in the module.
fn call(
    side: &Side,
    function: &Function,
    signature: &Signature,
    arguments: &Arguments,
    number: usize,
) -> Option<Call> {
    let is_callable =
        side.module[function.op].name == "func.func" && side.module.parent(function.op) == side.module.root();
    let decoded = side.decoded(function.op).filter(|_| is_callable)?;
    let (globals, body) = Writer::new(number).call(&side.module, decoded, signature, arguments)?;
    Some(Call { function: function.name.clone(), globals, body })
}

impl Pair {
    /// A call of `function` with `arguments`, if its types are ones that a `main` can make and print.
    pub fn call(&self, function: &Function, arguments: &Arguments) -> Option<Call> {
        call(&self.source, function, &signature(&self.source, function)?, arguments, 0)
    }
}

/// A few calls of each of the functions with these names, on which the interpreter sees no undefined behaviour
/// as far as it can follow.
pub fn sample_calls(module: &Module, names: &[String]) -> Vec<Call> {
    let (side, mut calls) = (Side::new(module.clone()), Vec::new());
    for function in side.functions.iter().filter(|function| names.contains(&function.name)) {
        let Some((signature, decoded)) = signature(&side, function).zip(side.decoded(function.op)) else {
            continue;
        };
        let opaque_operations = side.program.unknown_operations(decoded).into_iter().collect();
        let options =
            Options { steps: STEPS_OF_A_CALL, opaque_calls: true, opaque_operations, ..Options::default() };
        let (mut chooser, mut chosen) = (Chooser::new(&signature), Vec::<Arguments>::new());
        for _ in 0..ATTEMPTS_FOR_A_FUNCTION {
            let arguments = chooser.ordinary_next();
            let is_new = chosen.iter().all(|known| known.inputs != arguments.inputs);
            let Some(passed) =
                signature.pass(&arguments).filter(|_| is_new && chosen.len() < CALLS_OF_A_FUNCTION)
            else {
                continue;
            };
            let end = side.program.call(decoded, &passed.values, passed.memory, &options).end;
            let is_open = |value: &interpreter::Value| writer::has_undefined_part(value);
            if !matches!(&end, End::Undefined(_) | End::Aborted(_))
                && !matches!(&end, End::Returned(values) if values.iter().any(is_open))
            {
                calls.extend(call(&side, function, &signature, &arguments, calls.len()));
                chosen.push(arguments);
            }
        }
    }
    calls
}

/// `module` in the generic form, and in it a function `name` that makes `calls`.
pub fn with_entry_point<'a>(
    module: &Module,
    name: &str,
    calls: impl IntoIterator<Item = &'a Call>,
) -> Option<String> {
    let (globals, body): (String, String) =
        calls.into_iter().map(|call| (&*call.globals, &*call.body)).unzip();
    let mut text = module.to_string();
    let end = text.rfind("\n})")?;
    text.insert_str(end, &format!("\n{globals}func.func @{name}() {{\n{body}  func.return\n}}"));
    Some(text)
}
