// A parallel reduction over the squares below 10.
// PRINTS: 285
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %zero = arith.constant 0 : i64
  %total = scf.parallel (%i) = (%c0) to (%c10) step (%c1) init (%zero) -> i64 {
    %n = arith.index_cast %i : index to i64
    %square = arith.muli %n, %n : i64
    scf.reduce(%square : i64) {
    ^bb0(%a: i64, %b: i64):
      %sum = arith.addi %a, %b : i64
      scf.reduce.return %sum : i64
    }
  }
  vector.print %total : i64
  return
}
