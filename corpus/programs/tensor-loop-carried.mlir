// Fills a tensor with Fibonacci numbers, one insertion an iteration.
// PRINTS: 55
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %c10 = arith.constant 10 : index
  %ones = arith.constant dense<1> : tensor<10xi64>
  %numbers = scf.for %i = %c2 to %c10 step %c1 iter_args(%so_far = %ones) -> tensor<10xi64> {
    %previous = arith.subi %i, %c1 : index
    %earlier = arith.subi %i, %c2 : index
    %a = tensor.extract %so_far[%previous] : tensor<10xi64>
    %b = tensor.extract %so_far[%earlier] : tensor<10xi64>
    %sum = arith.addi %a, %b : i64
    %next = tensor.insert %sum into %so_far[%i] : tensor<10xi64>
    scf.yield %next : tensor<10xi64>
  }
  %last = tensor.extract %numbers[%c9] : tensor<10xi64>
  vector.print %last : i64
  return
}
