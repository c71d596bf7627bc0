// One task computes a value that a second one doubles.
// PRINTS: 42
func.func @main() {
  %first, %value = async.execute -> !async.value<i32> {
    %n = arith.constant 21 : i32
    async.yield %n : i32
  }
  %second, %doubled = async.execute [%first] (%value as %n: !async.value<i32>) -> !async.value<i32> {
    %twice = arith.addi %n, %n : i32
    async.yield %twice : i32
  }
  %answer = async.await %doubled : !async.value<i32>
  vector.print %answer : i32
  return
}
