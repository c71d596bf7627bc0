func.func private @printMemrefI32(tensor<*xi32>)

func.func @show(%t: tensor<?x?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %filler = arith.constant -1 : i32
  %rows = tensor.dim %t, %c0 : tensor<?x?xi32>
  scf.for %i = %c0 to %rows step %c1 {
    %row = vector.transfer_read %t[%i, %c0], %filler : tensor<?x?xi32>, vector<6xi32>
    vector.print %row : vector<6xi32>
  }
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %nine = arith.constant 9 : i32
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %changed = tensor.insert %nine into %t[%c1, %c1] : tensor<2x3xi32>
  %both = tensor.concat dim(1) %t, %changed : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x6xi32>
  %padded = tensor.pad %both low[%c1, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    %v = arith.index_cast %j : index to i32
    tensor.yield %v : i32
  } : tensor<2x6xi32> to tensor<?x6xi32>
  %column = tensor.extract_slice %padded[0, 4] [3, 1] [1, 1] : tensor<?x6xi32> to tensor<3xi32>
  %mixed = tensor.insert_slice %column into %padded[2, 0] [1, 3] [1, 2] : tensor<3xi32> into tensor<?x6xi32>
  %0 = tensor.cast %mixed : tensor<?x6xi32> to tensor<?x?xi32>
  call @show(%0) : (tensor<?x?xi32>) -> ()

  %cube = tensor.empty() : tensor<2x4x3xi32>
  %spread = linalg.broadcast ins(%t : tensor<2x3xi32>) outs(%cube : tensor<2x4x3xi32>) dimensions = [1]
  %other = tensor.empty() : tensor<4x3x2xi32>
  %turned = linalg.transpose ins(%spread : tensor<2x4x3xi32>) outs(%other : tensor<4x3x2xi32>) permutation = [1, 2, 0]
  %start = tensor.splat %nine : tensor<3x2xi32>
  %sums = linalg.reduce { arith.addi } ins(%turned : tensor<4x3x2xi32>) outs(%start : tensor<3x2xi32>) dimensions = [0]
  %indexed = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%sums : tensor<3x2xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %factor = arith.index_cast %i : index to i32
    %new = arith.muli %old, %factor : i32
    linalg.yield %new : i32
  } -> tensor<3x2xi32>
  %window = arith.constant dense<[[1, -1], [2, 3]]> : tensor<2x2xi32>
  %zeros = arith.constant dense<0> : tensor<2x1xi32>
  %filtered = linalg.conv_2d ins(%indexed, %window : tensor<3x2xi32>, tensor<2x2xi32>)
      outs(%zeros : tensor<2x1xi32>) -> tensor<2x1xi32>
  %1 = tensor.cast %filtered : tensor<2x1xi32> to tensor<?x?xi32>
  call @show(%1) : (tensor<?x?xi32>) -> ()

  %doubled = scf.forall (%i) in (%c2) shared_outs(%out = %changed) -> tensor<2x3xi32> {
    %row = tensor.extract_slice %out[%i, 0] [1, 3] [1, 1] : tensor<2x3xi32> to tensor<3xi32>
    %twice = arith.addi %row, %row : tensor<3xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %twice into %out[%i, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<2x3xi32>
    }
  }
  %2 = tensor.cast %doubled : tensor<2x3xi32> to tensor<*xi32>
  call @printMemrefI32(%2) : (tensor<*xi32>) -> ()
  return
}
