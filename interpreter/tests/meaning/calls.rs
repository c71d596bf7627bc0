//! Arguments, signatures that a pass changed, opaque events and the marks of free choices.

use mlir_reduce_interpreter::{
    Array, End, Event, Float, Marks, MemRef, Memory, Options, Scalar, Type, Value,
};

use crate::{TO_LLVM, program, run};

fn integers(values: &[i128]) -> Vec<Scalar> {
    values.iter().map(|&value| Scalar::int(value, 32)).collect()
}

#[test]
fn a_lowered_function_is_called_like_its_source() {
    let module = "func.func private @observe(memref<?xi32, strided<[?], offset: ?>>) -> index
    func.func @f(%m: memref<?xi32, strided<[?], offset: ?>>, %t: tensor<2xi32>, %z: complex<f32>, %v: vector<2x1xi32>)
        -> (tensor<2xi32>, complex<f32>, vector<2x1xi32>, index) {
      %c1 = arith.constant 1 : index
      %old = memref.load %m[%c1] : memref<?xi32, strided<[?], offset: ?>>
      %u = tensor.insert %old into %t[%c1] : tensor<2xi32>
      %y = complex.conj %z : complex<f32>
      %w = arith.addi %v, %v : vector<2x1xi32>
      %n = call @observe(%m) : (memref<?xi32, strided<[?], offset: ?>>) -> index
      return %u, %y, %w, %n : tensor<2xi32>, complex<f32>, vector<2x1xi32>, index
    }";
    let (source, mut memory) = (program(22, "", module), Memory::default());
    let base = memory.buffer(&Type::int(32), &integers(&[10, 11, 12, 13]));
    let arguments = [
        MemRef { base, offset: 1, sizes: vec![2], strides: vec![2] }.into(),
        Array { shape: vec![2], elements: integers(&[1, 2]) }.into(),
        Scalar::complex(Float::F32, Float::F32.from_f64(1.0), Float::F32.from_f64(2.0)).into(),
        Array { shape: vec![2, 1], elements: integers(&[3, 4]) }.into(),
    ];
    let options = Options { opaque_calls: true, ..Options::default() };
    let [before, after] = [&source, &program(22, TO_LLVM, module)].map(|program| {
        let outcome =
            program.call_like(&source, program.function("f").unwrap(), &arguments, memory.clone(), &options);
        (outcome.end, outcome.events, outcome.memory.read(&MemRef::contiguous(base, vec![4]), &Type::int(32)))
    });
    assert_eq!(before, after);
    let (End::Returned(results), [Event::Call { arguments, .. }]) = (&before.0, &before.1[..]) else {
        panic!()
    };
    let types = &source.function("f").unwrap().results;
    let shown: Vec<_> = results.iter().zip(types).map(|(value, ty)| value.show(ty)).collect();
    assert_eq!(shown[..3], ["[1, 13]", "(1.0, -2.0)", "[[6], [8]]"]);
    assert_eq!(arguments[0].1, Array { shape: vec![2], elements: integers(&[11, 13]) }.into());
}

#[test]
fn an_unknown_operation_is_an_event_only_on_request() {
    let module = r#"func.func @f() -> (i64, i64) {
      %a = "my.source"() {n = 1} : () -> i64
      %b = "my.source"() {n = 1} : () -> i64
      return %a, %b : i64, i64
    }"#;
    let program = program(22, "", module);
    assert!(
        matches!(run(&program, "f").end, End::Unsupported(stop) if stop.line.as_ref().unwrap().line == 2)
    );
    let function = program.function("f").unwrap();
    let options = Options {
        opaque_operations: program.unknown_operations(function).into_iter().collect(),
        ..Options::default()
    };
    let outcome = program.call(function, &[], Memory::default(), &options);
    assert!(matches!(outcome.end, End::Returned(results) if results[0] == results[1]));
    assert_eq!(outcome.events.len(), 2);
}

#[test]
fn free_choices_are_marked() {
    let module = "func.func @f() -> (f32, i32, i1, f32, f32, f32, f32) {
      %zero = arith.constant 0.0 : f32
      %minus = arith.negf %zero : f32
      %nan = arith.divf %zero, %zero : f32
      %bits = arith.bitcast %nan : f32 to i32
      %is_nan = arith.cmpf uno, %nan, %nan : f32
      %either = arith.maxnumf %zero, %minus : f32
      %one = math.exp %zero : f32
      %fast = arith.addf %zero, %zero fastmath<reassoc> : f32
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %step = arith.constant 1.5 : f32
      %sum = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%step) -> f32 {
        scf.reduce(%step : f32) {
        ^bb0(%a: f32, %b: f32):
          %c = arith.addf %a, %b : f32
          scf.reduce.return %c : f32
        }
      }
      return %minus, %bits, %is_nan, %either, %one, %fast, %sum : f32, i32, i1, f32, f32, f32, f32
    }";
    let none = Marks::empty();
    let expected = [
        none,
        Marks::NAN_BITS,
        none,
        Marks::ZERO_SIGN,
        Marks::APPROXIMATE,
        Marks::FAST_MATH,
        Marks::REORDERED,
    ];
    for (version, passes) in [(22, ""), (22, "--convert-scf-to-openmp"), (19, "--convert-scf-to-openmp")] {
        let end = run(&program(version, passes, module), "f").end;
        let End::Returned(results) = end else { panic!("{version}: {end:?}") };
        let marks =
            results.iter().map(|value| if let Value::Scalar(scalar) = value { scalar.marks } else { none });
        assert_eq!(marks.collect::<Vec<_>>(), expected, "{version} {passes}");
        assert_eq!(results[6].show(&Type::Float(Float::F32)), "7.5");
    }
}
