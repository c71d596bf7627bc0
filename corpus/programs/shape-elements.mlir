// Counts a tensor's elements in the shape dialect, whose lowering has to be learned.
// PRINTS: 6
func.func @elements(%data: tensor<?x?xf32>) -> index {
  %shape = shape.shape_of %data : tensor<?x?xf32> -> tensor<2xindex>
  %count = shape.num_elements %shape : tensor<2xindex> -> index
  return %count : index
}

func.func @main() {
  %data = arith.constant dense<1.0> : tensor<2x3xf32>
  %any = tensor.cast %data : tensor<2x3xf32> to tensor<?x?xf32>
  %count = call @elements(%any) : (tensor<?x?xf32>) -> index
  vector.print %count : index
  return
}
