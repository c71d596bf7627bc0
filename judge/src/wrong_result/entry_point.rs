//! An entry point for a module that has none: it calls the module's functions with seeded arguments
//! and prints what they give back.

use std::fmt::Write;

use fastrand::Rng;
use ir::syntax::{FunctionType, Shaped};
use ir::{Module, OpId};

/// The size that a dynamic dimension gets.
const DYNAMIC_SIZE: usize = 4;
/// A larger argument is a splat.
const MAX_LISTED_ELEMENTS: usize = 1 << 16;
const MAX_CALLS: usize = 48;

/// Which numbers the arguments of one call are drawn from.
#[derive(Clone, Copy)]
enum Numbers {
    /// Safe as divisors, shifts and sizes.
    Positive,
    Mixed,
    /// Where folds and expansions tend to go wrong.
    Extreme,
}

const ROUNDS: [Numbers; 8] = {
    use Numbers::*;
    [Positive, Mixed, Extreme, Mixed, Extreme, Positive, Extreme, Extreme]
};

/// One call, with its arguments and the printing of its results, in the custom form.
pub struct Call {
    globals: String,
    body: String,
    /// Makes its names unique in the module.
    prefix: String,
    count: usize,
}

/// Calls of each function that nothing else calls and whose types we can make and print.
pub fn calls(module: &Module) -> Vec<Call> {
    let users = module.symbol_users();
    let is_root = |&op: &OpId| {
        module[op].name == "func.func"
            && module.entry(op).is_some()
            && module[op].symbol().is_some_and(|name| !users.contains_key(name))
    };
    let functions: Vec<_> =
        module.root().into_iter().flat_map(|root| module.children(root)).filter(is_root).collect();
    let mut calls = Vec::new();
    for (round, numbers) in ROUNDS.into_iter().enumerate() {
        for &function in &functions {
            let Some(signature) = module.function_type(function) else { continue };
            if calls.len() < MAX_CALLS && (round == 0 || !signature.inputs.is_empty()) {
                calls.extend(Call::new(module, function, &signature, numbers, calls.len()));
            }
        }
    }
    calls
}

/// The module in the generic form, and in it a function `name` that makes `calls`.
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

impl Call {
    fn new(
        module: &Module,
        function: OpId,
        signature: &FunctionType,
        numbers: Numbers,
        seed: usize,
    ) -> Option<Self> {
        let mut call =
            Self { globals: String::new(), body: String::new(), prefix: format!("seed{seed}"), count: 0 };
        let mut random = Rng::with_seed(seed as u64);
        let [inputs, results] = [&signature.inputs, &signature.results]
            .map(|types| types.iter().map(|ty| module.resolve_alias(ty)).collect::<Vec<_>>());
        let arguments: Vec<_> =
            inputs.iter().map(|ty| call.argument(ty, numbers, &mut random)).collect::<Option<_>>()?;
        let names: Vec<_> = results.iter().map(|_| call.fresh_name()).collect();
        let assigned = if names.is_empty() { String::new() } else { format!("{} = ", names.join(", ")) };
        let callee = module[function].attribute("sym_name")?;
        call.line(format!("{assigned}func.call @{callee}({}) : {signature}", arguments.join(", ")));
        let buffers = arguments.iter().zip(inputs).filter(|(_, ty)| ty.starts_with("memref"));
        for (value, ty) in names.iter().zip(results).chain(buffers) {
            call.print(value, ty)?;
        }
        Some(call)
    }

    fn fresh_name(&mut self) -> String {
        self.count += 1;
        format!("%{}_{}", self.prefix, self.count)
    }

    fn line(&mut self, line: String) {
        self.body.extend(["  ", &line, "\n"]);
    }

    fn define(&mut self, operation: String) -> String {
        let name = self.fresh_name();
        self.line(format!("{name} = {operation}"));
        name
    }

    fn argument(&mut self, ty: &str, numbers: Numbers, random: &mut Rng) -> Option<String> {
        let Some(shaped) = Shaped::parse(ty) else {
            return Some(self.define(format!("arith.constant {} : {ty}", number(ty, numbers, random)?)));
        };
        let size = |size: &String| if size == "?" { Some(DYNAMIC_SIZE) } else { size.parse().ok() };
        let sizes: Vec<_> = shaped.dimensions.iter().map(size).collect::<Option<_>>()?;
        let count = sizes.iter().try_fold(1usize, |count, &size| count.checked_mul(size))?;
        let listed = if (1..=MAX_LISTED_ELEMENTS).contains(&count) { &sizes[..] } else { &[] };
        let data = format!("dense<{}>", nested(listed, &mut || number(&shaped.element, numbers, random))?);
        let plain =
            Shaped { dimensions: sizes.iter().map(usize::to_string).collect(), extras: Vec::new(), ..shaped };
        let value = match &*plain.container {
            "memref" => {
                let global = self.fresh_name().replace('%', "@");
                writeln!(self.globals, "memref.global \"private\" {global} : {plain} = {data}").ok()?;
                self.define(format!("memref.get_global {global} : {plain}"))
            }
            "tensor" | "vector" => self.define(format!("arith.constant {data} : {plain}")),
            _ => return None,
        };
        Some(match plain.to_string() == ty {
            true => value,
            false => self.define(format!("{}.cast {value} : {plain} to {ty}", plain.container)),
        })
    }

    fn print(&mut self, value: &str, ty: &str) -> Option<()> {
        let shaped = Shaped::parse(ty);
        let element = shaped.as_ref().map_or(ty, |shaped| &shaped.element);
        if !is_number(element) {
            return None;
        }
        if let Some(stored) = shaped.as_ref().filter(|shaped| shaped.container != "vector") {
            return self.print_elements(value, stored);
        }
        // Older runtimes print no narrow floats.
        if ["f16", "bf16"].contains(&element) {
            let wide = ty.replace(element, "f32");
            let value = self.define(format!("arith.extf {value} : {ty} to {wide}"));
            return self.print(&value, &wide);
        }
        self.line(format!("vector.print {value} : {ty}"));
        Some(())
    }

    fn print_elements(&mut self, value: &str, ty: &Shaped) -> Option<()> {
        let read = match &*ty.container {
            "tensor" if ty.extras.is_empty() => "tensor.extract",
            "memref" => "memref.load",
            _ => return None,
        };
        let mut indices = Vec::new();
        for (dimension, size) in ty.dimensions.iter().enumerate() {
            let [zero, one] = [0, 1].map(|number| self.define(format!("arith.constant {number} : index")));
            let size = match &**size {
                "*" => return None,
                "?" => {
                    let dimension = self.define(format!("arith.constant {dimension} : index"));
                    self.define(format!("{}.dim {value}, {dimension} : {ty}", ty.container))
                }
                size => self.define(format!("arith.constant {size} : index")),
            };
            let index = self.fresh_name();
            self.line(format!("scf.for {index} = {zero} to {size} step {one} {{"));
            indices.push(index);
        }
        let element = self.define(format!("{read} {value}[{}] : {ty}", indices.join(", ")));
        self.print(&element, &ty.element)?;
        self.line("}".repeat(indices.len()));
        Some(())
    }
}

fn integer_width(ty: &str) -> Option<u32> {
    ty.strip_prefix('i')?.parse().ok().filter(|width| (1..=64).contains(width))
}

fn is_number(ty: &str) -> bool {
    ["index", "f16", "bf16", "f32", "f64"].contains(&ty) || integer_width(ty).is_some()
}

fn number(ty: &str, numbers: Numbers, random: &mut Rng) -> Option<String> {
    if !is_number(ty) {
        return None;
    }
    Some(match (integer_width(ty), numbers) {
        // Most are indices and trip counts.
        (None, Numbers::Positive) if ty == "index" => random.u8(1..4).to_string(),
        (None, _) if ty == "index" => random.u8(0..4).to_string(),
        (Some(1), _) => random.u8(0..2).to_string(),
        (Some(width), _) => {
            let most = i64::MAX >> (64 - width);
            let drawn = match numbers {
                Numbers::Positive => random.i64(1..8),
                Numbers::Mixed => random.i64(-100..100),
                Numbers::Extreme => random.choice([0, 1, -1, 2, most, -most - 1])?,
            };
            drawn.clamp(-most - 1, most).to_string()
        }
        // Sums and products of quarters are exact, so that a pass may reorder them.
        (None, Numbers::Positive) => format!("{:?}", f64::from(random.u8(1..16)) / 4.0),
        (None, Numbers::Mixed) => format!("{:?}", f64::from(random.i8(-16..16)) / 4.0),
        (None, Numbers::Extreme) => random.choice(["0.0", "-0.0", "1.0", "-1.0", "0.5", "-1024.0"])?.into(),
    })
}

fn nested(sizes: &[usize], element: &mut impl FnMut() -> Option<String>) -> Option<String> {
    let Some((&size, inner)) = sizes.split_first() else { return element() };
    let items: Vec<_> = (0..size).map(|_| nested(inner, element)).collect::<Option<_>>()?;
    Some(format!("[{}]", items.join(", ")))
}
