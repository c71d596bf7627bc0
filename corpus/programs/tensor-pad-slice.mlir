// Pads a tensor, adds it to itself and reads across the edge.
// PRINTS: 18 2
func.func @edge(%data: tensor<3xi32>, %offset: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %padded = tensor.pad %data low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %nine : i32
  } : tensor<3xi32> to tensor<6xi32>
  %doubled = arith.addi %padded, %padded : tensor<6xi32>
  %pair = tensor.extract_slice %doubled[%offset] [2] [1] : tensor<6xi32> to tensor<2xi32>
  %outside = tensor.extract %pair[%c0] : tensor<2xi32>
  %inside = tensor.extract %pair[%c1] : tensor<2xi32>
  vector.print %outside : i32
  vector.print %inside : i32
  return
}

func.func @main() {
  %offset = arith.constant 1 : index
  %data = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  call @edge(%data, %offset) : (tensor<3xi32>, index) -> ()
  return
}
