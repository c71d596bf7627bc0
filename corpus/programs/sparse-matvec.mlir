// Multiplies a compressed matrix by a dense vector.
// PRINTS: ( 7, 0, 8 )
#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>

func.func @main() {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0.0 : f64
  %dense = arith.constant dense<[[1.0, 0.0, 2.0], [0.0, 0.0, 0.0], [0.0, 4.0, 0.0]]> : tensor<3x3xf64>
  %x = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf64>
  %zeros = arith.constant dense<0.0> : tensor<3xf64>
  %matrix = sparse_tensor.convert %dense : tensor<3x3xf64> to tensor<3x3xf64, #rows>
  %y = linalg.matvec ins(%matrix, %x : tensor<3x3xf64, #rows>, tensor<3xf64>) outs(%zeros : tensor<3xf64>) -> tensor<3xf64>
  %all = vector.transfer_read %y[%c0], %pad : tensor<3xf64>, vector<3xf64>
  vector.print %all : vector<3xf64>
  return
}
