// The Manhattan distance of two points.
// PRINTS: 12
func.func @distance(%a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<1xf32> {
  %difference = tosa.sub %a, %b : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %size = tosa.abs %difference : (tensor<4xf32>) -> tensor<4xf32>
  %sum = tosa.reduce_sum %size {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %sum : tensor<1xf32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %a = arith.constant dense<[1.0, 5.0, -2.0, 0.0]> : tensor<4xf32>
  %b = arith.constant dense<[4.0, 1.0, 2.0, 1.0]> : tensor<4xf32>
  %sum = call @distance(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<1xf32>
  %distance = tensor.extract %sum[%c0] : tensor<1xf32>
  vector.print %distance : f32
  return
}
