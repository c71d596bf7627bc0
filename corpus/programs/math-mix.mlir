// An LLVM intrinsic, a call into libm, an integer power and a division that has to be expanded.
// PRINTS: 5 0 81 -4
func.func @mix(%x: f32, %zero: f32, %base: i32, %power: i32, %debt: i32) {
  %root = math.sqrt %x : f32
  vector.print %root : f32
  %error = math.erf %zero : f32
  vector.print %error : f32
  %raised = math.ipowi %base, %power : i32
  vector.print %raised : i32
  %share = arith.floordivsi %debt, %base : i32
  vector.print %share : i32
  return
}

func.func @main() {
  %x = arith.constant 25.0 : f32
  %zero = arith.constant 0.0 : f32
  %base = arith.constant 3 : i32
  %power = arith.constant 4 : i32
  %debt = arith.constant -10 : i32
  call @mix(%x, %zero, %base, %power, %debt) : (f32, f32, i32, i32, i32) -> ()
  return
}
