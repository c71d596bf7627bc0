func.func @column_peaks(%grid: tensor<5x8xf32>, %floor: f32) -> vector<4xf32> {
  %start = arith.constant 0 : index
  %peaks = tensor.splat %floor : tensor<8xf32>
  %found = linalg.generic {indexing_maps = [affine_map<(r, c) -> (r, c)>, affine_map<(r, c) -> (c)>],
                           iterator_types = ["reduction", "parallel"]}
      ins(%grid : tensor<5x8xf32>) outs(%peaks : tensor<8xf32>) {
  ^bb0(%cell: f32, %peak: f32):
    %size = math.absf %cell : f32
    %higher = arith.maximumf %size, %peak : f32
    linalg.yield %higher : f32
  } -> tensor<8xf32>
  %odd = tensor.extract_slice %found[1] [4] [2] : tensor<8xf32> to tensor<4xf32>
  %lanes = vector.transfer_read %odd[%start], %floor {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  return %lanes : vector<4xf32>
}
