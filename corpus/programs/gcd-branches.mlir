// Euclid's algorithm with explicit branches. The runner prints the result.
// PRINTS: 21
func.func @gcd(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  cf.br ^test(%x, %y : i32, i32)
^test(%a: i32, %b: i32):
  %done = arith.cmpi eq, %b, %zero : i32
  cf.cond_br %done, ^exit, ^step
^step:
  %rest = arith.remsi %a, %b : i32
  cf.br ^test(%b, %rest : i32, i32)
^exit:
  return %a : i32
}

func.func @main() -> i32 {
  %x = arith.constant 1071 : i32
  %y = arith.constant 462 : i32
  %divisor = call @gcd(%x, %y) : (i32, i32) -> i32
  return %divisor : i32
}
