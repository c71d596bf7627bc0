//! Matrix products, convolutions and pooling: by name, and as a `linalg.generic` that is one of
//! them or very nearly so.

use super::parts::arithmetic::{binary, with_constant};
use super::parts::structured::{Space, accumulator, container, structured};
use super::{Recipe, convert};
use crate::builder::Power::Pure;
use crate::builder::{Builder, Purpose, Value};
use crate::types::{Class, Container, Dim, Scalar, Type};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("linalg.product", 5, Pure, |b| named(b, &PRODUCTS)),
    Recipe::runs("linalg.window", 3, Pure, |b| named(b, &WINDOWS)),
    Recipe::runs("linalg.contract", 1, Pure, contract),
    Recipe::runs("linalg.generic-like-product", 5, Pure, |b| generic(b, &PRODUCTS)),
    Recipe::runs("linalg.generic-like-window", 2, Pure, |b| generic(b, &WINDOWS)),
];

/// A name, and the subscripts of both inputs and the output, a letter for each loop. `W` stands for
/// `w * stride + x * dilation`, and `H` for the same of `h` and `y`.
type Pattern = (&'static str, [&'static str; 3]);

const PRODUCTS: [Pattern; 10] = [
    ("matmul", ["mk", "kn", "mn"]),
    ("matmul", ["mk", "kn", "mn"]),
    ("matmul", ["mk", "kn", "mn"]),
    ("batch_matmul", ["bmk", "bkn", "bmn"]),
    ("batch_reduce_matmul", ["bmk", "bkn", "mn"]),
    ("matvec", ["mk", "k", "m"]),
    ("vecmat", ["k", "kn", "n"]),
    ("batch_matvec", ["bmk", "bk", "bm"]),
    ("dot", ["k", "k", ""]),
    ("mmt4d", ["mkac", "nkbc", "mnab"]),
];
const WINDOWS: [Pattern; 12] = [
    ("conv_1d", ["W", "x", "w"]),
    ("conv_2d", ["HW", "yx", "hw"]),
    ("conv_1d_nwc_wcf", ["nWc", "xcf", "nwf"]),
    ("conv_1d_ncw_fcw", ["ncW", "fcx", "nfw"]),
    ("conv_2d_nhwc_hwcf", ["nHWc", "yxcf", "nhwf"]),
    ("conv_2d_nchw_fchw", ["ncHW", "fcyx", "nfhw"]),
    ("depthwise_conv_1d_nwc_wc", ["nWc", "xc", "nwc"]),
    ("depthwise_conv_2d_nhwc_hwc", ["nHWc", "yxc", "nhwc"]),
    ("depthwise_conv_2d_nhwc_hwcm", ["nHWc", "yxcm", "nhwcm"]),
    ("pooling_nhwc_sum", ["nHWc", "yx", "nhwc"]),
    ("pooling_nhwc_max", ["nHWc", "yx", "nhwc"]),
    ("pooling_nwc_min", ["nWc", "x", "nwc"]),
];

struct Instance {
    space: Space,
    inputs: Vec<Value>,
    output: Value,
    /// `{strides = …, dilations = …}`, for the named operations that have them.
    window: String,
}

fn instantiate(b: &mut Builder, operands: &[String; 3]) -> Instance {
    let mut loops: Vec<char> = operands[2].chars().collect();
    for letter in operands.concat().chars().filter(char::is_ascii_lowercase) {
        if !loops.contains(&letter) {
            loops.push(letter);
        }
    }
    let sizes: &[i64] = if loops.len() > 4 { &[1, 2] } else { &[2, 2, 2, 1, 3, 4] };
    let dims: Vec<_> =
        loops.iter().map(|_| Dim { size: b.dice.pick(sizes), is_dynamic: b.dice.chance(8) }).collect();
    let windows = operands[0].matches(char::is_uppercase).count();
    let is_strided = windows > 0 && operands[0].len() > windows;
    let [stride, dilation] = [(); 2].map(|()| if is_strided { b.dice.pick(&[1, 1, 2]) } else { 1 });
    let position = |letter: char| loops.iter().position(|&known| known == letter).unwrap_or(0);
    let subscript = |letter: char| {
        let [outer, inner] = match letter {
            'W' => ['w', 'x'].map(position),
            'H' => ['h', 'y'].map(position),
            _ => return (format!("d{}", position(letter)), dims[position(letter)]),
        };
        let size = (dims[outer].size - 1) * stride + (dims[inner].size - 1) * dilation + 1;
        (format!("d{outer} * {stride} + d{inner} * {dilation}"), Dim::fixed(size))
    };
    let (subscripts, shapes): (Vec<Vec<_>>, Vec<Vec<_>>) =
        operands.iter().map(|letters| letters.chars().map(subscript).unzip()).unzip();

    let container = container(b);
    let may_be_float = container == Container::Tensor || b.purpose == Purpose::Verify;
    let class = if may_be_float && b.dice.chance(40) { Class::Float } else { Class::Integer };
    let element = b.element(class);
    let input_element = if b.dice.chance(25) { b.element(class) } else { element };
    let ty = |at: usize, element: Scalar| Type::new(container.clone(), shapes[at].clone(), element);
    let is_exact = class == Class::Float && b.purpose == Purpose::Execute;
    let inputs = [0, 1]
        .map(|at| if is_exact { small(b, &ty(at, input_element)) } else { b.value(&ty(at, input_element)) });
    let output = if is_exact { small(b, &ty(2, element)) } else { accumulator(b, &ty(2, element)) };

    let kind = |letter: &char| if operands[2].contains(*letter) { "parallel" } else { "reduction" };
    let vector = format!("tensor<{windows}xi64>");
    let window =
        format!(" {{strides = dense<{stride}> : {vector}, dilations = dense<{dilation}> : {vector}}}");
    let space = Space { iterators: loops.iter().map(kind).collect(), subscripts };
    Instance { space, inputs: inputs.into(), output, window: if is_strided { window } else { String::new() } }
}

/// Small positive whole numbers as floats: their sums of products are exact in any order, fused or not.
fn small(b: &mut Builder, ty: &Type) -> Value {
    let any = b.value(&ty.with_element(Scalar::Int(8)));
    let low = with_constant(b, "andi", &any, 7);
    let positive = with_constant(b, "addi", &low, 1);
    convert(b, &positive, ty.element)
}

fn named(b: &mut Builder, patterns: &[Pattern]) {
    let (name, operands) = b.dice.pick(patterns);
    let Instance { inputs, output, mut window, .. } = instantiate(b, &operands.map(String::from));
    if name == "matmul" && b.dice.chance(25) {
        window = " {cast = #linalg.type_fn<cast_unsigned>}".into();
    }
    let result = structured(b, &format!("{name}{window}"), &inputs, &output, "");
    b.offer(result);
}

/// The operands of a pattern, some of them transposed.
fn shuffled(b: &mut Builder, patterns: &[Pattern]) -> [String; 3] {
    b.dice.pick(patterns).1.map(|letters| {
        if !b.dice.chance(20) {
            return letters.into();
        }
        b.dice.permutation(letters.len()).into_iter().map(|at| &letters[at..=at]).collect()
    })
}

fn contract(b: &mut Builder) {
    let operands = shuffled(b, &PRODUCTS);
    let Instance { space, inputs, output, .. } = instantiate(b, &operands);
    let result = structured(b, &format!("contract indexing_maps = [{}]", space.maps()), &inputs, &output, "");
    b.offer(result);
}

/// Multiplies and accumulates, most often with one thing changed.
fn generic(b: &mut Builder, patterns: &[Pattern]) {
    let operands = shuffled(b, patterns);
    let Instance { space, inputs, output, .. } = instantiate(b, &operands);
    let element = output.ty.element;
    let spell = |name: &str| format!("{name}{}", if element.is_float() { 'f' } else { 'i' });
    space.write(b, &inputs, &output, |b, elements| {
        let change = b.dice.below(9);
        let mut factors = [0, 1].map(|at| convert(b, &elements[at], element));
        let at = b.dice.below(2);
        match change {
            1 => factors[at] = factors[1 - at].clone(),
            2 => factors[at] = unary(b, &factors[at]),
            _ => {}
        }
        let inner = if change == 3 { b.dice.pick(&["add", "sub"]) } else { "mul" };
        let mut term = if change == 4 {
            factors[0].clone()
        } else {
            binary(b, &spell(inner), &factors[at], &factors[1 - at])
        };
        if change == 5 {
            term = unary(b, &term);
        }
        let old = &elements[2];
        match change {
            6 => binary(b, &spell("sub"), old, &term),
            4 | 7 if !element.is_float() => {
                let name = b.dice.pick(&["maxsi", "minsi", "maxui", "addi"]);
                binary(b, name, old, &term)
            }
            8 => binary(b, &spell("add"), &term, old),
            _ => binary(b, &spell("add"), old, &term),
        }
    });
}

/// One more operation on `value`, which keeps a whole number whole.
fn unary(b: &mut Builder, value: &Value) -> Value {
    let name =
        if value.ty.element.is_float() { "arith.negf" } else { b.dice.pick(&["math.ctpop", "math.ctlz"]) };
    b.helper(value.ty.clone(), format!("{name} {}", value.typed()))
}
