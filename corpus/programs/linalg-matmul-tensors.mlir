// Squares a matrix across a call, and prints the result's second row.
// PRINTS: ( 15, 22 )
func.func @square(%m: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<2x2xf32>
  %cleared = linalg.fill ins(%zero : f32) outs(%empty : tensor<2x2xf32>) -> tensor<2x2xf32>
  %product = linalg.matmul ins(%m, %m : tensor<2x2xf32>, tensor<2x2xf32>) outs(%cleared : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %product : tensor<2x2xf32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0.0 : f32
  %m = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %squared = call @square(%m) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %row = vector.transfer_read %squared[%c1, %c0], %pad : tensor<2x2xf32>, vector<2xf32>
  vector.print %row : vector<2xf32>
  return
}
