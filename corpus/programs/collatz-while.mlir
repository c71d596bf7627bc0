// Counts the Collatz steps from 27.
// PRINTS: 111
func.func @main() {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %three = arith.constant 3 : i64
  %start = arith.constant 27 : i64
  %end:2 = scf.while (%n = %start, %steps = %zero) : (i64, i64) -> (i64, i64) {
    %more = arith.cmpi ne, %n, %one : i64
    scf.condition(%more) %n, %steps : i64, i64
  } do {
  ^bb0(%n: i64, %steps: i64):
    %rest = arith.remui %n, %two : i64
    %even = arith.cmpi eq, %rest, %zero : i64
    %next = scf.if %even -> i64 {
      %half = arith.divui %n, %two : i64
      scf.yield %half : i64
    } else {
      %triple = arith.muli %n, %three : i64
      %odd = arith.addi %triple, %one : i64
      scf.yield %odd : i64
    }
    %counted = arith.addi %steps, %one : i64
    scf.yield %next, %counted : i64, i64
  }
  vector.print %end#1 : i64
  return
}
