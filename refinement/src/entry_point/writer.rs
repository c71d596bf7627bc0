//! The text of one call.

use interpreter::{Array, Function, Marks, MemRef, Scalar, Signedness, Type, Value};
use ir::Module;

use crate::Arguments;
use crate::arguments::{Passed, Signature};

pub struct Writer {
    globals: String,
    body: String,
    prefix: String,
    count: usize,
}

/// Whether some of `value` is poison or was never written.
pub fn has_undefined_part(value: &Value) -> bool {
    match value {
        Value::Scalar(scalar) => scalar.marks.intersects(Marks::UNDEFINED),
        Value::Array(array) => array.elements.iter().any(|scalar| scalar.marks.intersects(Marks::UNDEFINED)),
        Value::Aggregate(fields) => fields.iter().any(has_undefined_part),
        Value::MemRef(_) => false,
    }
}

impl Writer {
    pub fn new(number: usize) -> Self {
        Self { globals: String::new(), body: String::new(), prefix: format!("call{number}"), count: 0 }
    }

    /// The globals that the call needs, and its lines.
    pub fn call(
        mut self,
        module: &Module,
        function: &Function,
        signature: &Signature,
        arguments: &Arguments,
    ) -> Option<(String, String)> {
        let (written, passed) = (module.function_type(function.op)?, signature.pass(arguments)?);
        let buffers = self.buffers(&passed)?;
        let mut operands = Vec::new();
        for (index, ((value, ty), text)) in
            passed.values.iter().zip(&function.inputs).zip(&written.inputs).enumerate()
        {
            operands.push(match value {
                Value::MemRef(view) => {
                    let owner = arguments.inputs[index].alias.unwrap_or(index);
                    let (_, buffer, flat) = buffers.iter().find(|(argument, ..)| *argument == owner)?;
                    self.view(buffer, flat, view, ty.element(), text)
                }
                other => self.constant(other, ty, text)?,
            });
        }
        let results: Vec<_> = function.results.iter().map(|_| self.fresh_name()).collect();
        let assigned = if results.is_empty() { String::new() } else { format!("{} = ", results.join(", ")) };
        let callee = module[function.op].attribute("sym_name")?;
        self.line(format!("{assigned}func.call @{callee}({}) : {written}", operands.join(", ")));
        for ((value, ty), text) in results.iter().zip(&function.results).zip(&written.results) {
            self.print(value, ty, text)?;
        }
        for ((value, ty), text) in operands.iter().zip(&function.inputs).zip(&written.inputs) {
            if matches!(ty, Type::MemRef(_)) {
                self.print(value, ty, text)?;
            }
        }
        Some((self.globals, self.body))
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

    /// For each buffer its argument, its value and its type.
    fn buffers(&mut self, passed: &Passed) -> Option<Vec<(usize, String, String)>> {
        let mut buffers = Vec::new();
        for buffer in &passed.buffers {
            let contents = passed
                .memory
                .read(&MemRef::contiguous(buffer.view.base, vec![buffer.length]), &buffer.element)?;
            let (data, ty) =
                (dense(&contents, &buffer.element)?, shaped("memref", &contents.shape, &buffer.element));
            let global = self.fresh_name().replace('%', "@");
            self.globals += &format!("memref.global \"private\" {global} : {ty} = {data}\n");
            buffers.push((buffer.argument, self.define(format!("memref.get_global {global} : {ty}")), ty));
        }
        Some(buffers)
    }

    fn view(&mut self, buffer: &str, flat: &str, view: &MemRef, element: &Type, wanted: &str) -> String {
        let MemRef { offset, sizes, strides, .. } = view;
        if wanted == flat && *offset == 0 {
            return buffer.into();
        }
        let plain = shaped("memref", sizes, element);
        let is_plain = *view == MemRef::contiguous(view.base, sizes.clone());
        let strided = format!("{}, strided<{strides:?}, offset: {offset}>>", &plain[..plain.len() - 1]);
        let ty = if is_plain { plain } else { strided };
        let value = self.define(format!(
            "memref.reinterpret_cast {buffer} to offset: [{offset}], sizes: {sizes:?}, strides: {strides:?} : {flat} to {ty}"
        ));
        if ty == wanted { value } else { self.define(format!("memref.cast {value} : {ty} to {wanted}")) }
    }

    fn constant(&mut self, value: &Value, ty: &Type, wanted: &str) -> Option<String> {
        Some(match (value, ty) {
            (Value::Scalar(scalar), &Type::Complex(float)) => {
                let (part, (re, im)) = (Type::Float(float), scalar.parts(float));
                let [re, im] = [literal(&Scalar::new(re), &part)?, literal(&Scalar::new(im), &part)?];
                self.define(format!("complex.constant [{re} : {part}, {im} : {part}] : {ty}"))
            }
            (Value::Scalar(scalar), _) => {
                self.define(format!("arith.constant {} : {ty}", literal(scalar, ty)?))
            }
            (Value::Array(array), _) => {
                let container = if matches!(ty, Type::Vector(_)) { "vector" } else { "tensor" };
                let plain = shaped(container, &array.shape, ty.element());
                let value = self.define(format!("arith.constant {} : {plain}", dense(array, ty.element())?));
                if plain == wanted {
                    value
                } else {
                    self.define(format!("tensor.cast {value} : {plain} to {wanted}"))
                }
            }
            _ => return None,
        })
    }

    fn print(&mut self, value: &str, ty: &Type, text: &str) -> Option<()> {
        match ty {
            Type::Tensor(_) | Type::MemRef(_) => return self.print_elements(value, ty, text),
            &Type::Complex(float) => {
                for part in ["re", "im"] {
                    let value = self.define(format!("complex.{part} {value} : {text}"));
                    self.print(&value, &Type::Float(float), &Type::Float(float).to_string())?;
                }
            }
            _ if !is_number(ty.element()) => return None,
            // Older runtimes print no narrow floats.
            _ if matches!(ty.element(), Type::Float(float) if float.width() < 32) => {
                let wide = text.replace(&ty.element().to_string(), "f32");
                let value = self.define(format!("arith.extf {value} : {text} to {wide}"));
                self.line(format!("vector.print {value} : {wide}"));
            }
            _ => self.line(format!("vector.print {value} : {text}")),
        }
        Some(())
    }

    fn print_elements(&mut self, value: &str, ty: &Type, text: &str) -> Option<()> {
        let (dialect, read) =
            if matches!(ty, Type::Tensor(_)) { ("tensor", "extract") } else { ("memref", "load") };
        let mut indices = Vec::new();
        for dimension in 0..ty.shaped()?.sizes.as_ref()?.len() {
            let [zero, one, dimension] =
                [0, 1, dimension].map(|number| self.define(format!("arith.constant {number} : index")));
            let size = self.define(format!("{dialect}.dim {value}, {dimension} : {text}"));
            let index = self.fresh_name();
            self.line(format!("scf.for {index} = {zero} to {size} step {one} {{"));
            indices.push(index);
        }
        let element = self.define(format!("{dialect}.{read} {value}[{}] : {text}", indices.join(", ")));
        self.print(&element, ty.element(), &ty.element().to_string())?;
        self.line("}".repeat(indices.len()));
        Some(())
    }
}

/// Whether every runtime can print it.
fn is_number(ty: &Type) -> bool {
    match *ty {
        Type::Integer(width, Signedness::Signless) => (1..=64).contains(&width),
        Type::Float(float) => [16, 32, 64].contains(&float.width()),
        _ => *ty == Type::Index,
    }
}

fn shaped(container: &str, shape: &[usize], element: &Type) -> String {
    format!("{container}<{}{element}>", shape.iter().map(|size| format!("{size}x")).collect::<String>())
}

fn literal(scalar: &Scalar, ty: &Type) -> Option<String> {
    is_number(ty).then(|| match *ty {
        Type::Float(float) if float.to_f64(scalar.bits()).is_finite() => {
            let text = format!("{:?}", float.to_f64(scalar.bits()));
            if text.contains('.') { text } else { text.replace('e', ".0e") }
        }
        Type::Float(_) => format!("0x{:X}", scalar.bits()),
        Type::Integer(1, _) => scalar.bits().to_string(),
        _ => scalar.signed(ty.width().unwrap_or(64)).to_string(),
    })
}

fn dense(array: &Array, element: &Type) -> Option<String> {
    fn nested(shape: &[usize], literals: &[String]) -> String {
        let Some((&size, inner)) = shape.split_first().filter(|_| !literals.is_empty()) else {
            return literals.concat();
        };
        let rows: Vec<_> = literals.chunks(literals.len() / size).map(|row| nested(inner, row)).collect();
        format!("[{}]", rows.join(", "))
    }
    let literals: Vec<_> =
        array.elements.iter().map(|scalar| literal(scalar, element)).collect::<Option<_>>()?;
    Some(format!("dense<{}>", nested(&array.shape, &literals)))
}
