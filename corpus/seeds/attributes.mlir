#tile = affine_map<(row, column)[size] -> (row floordiv 4, column mod 3 + size)>
#lower = affine_set<(row, column) : (row - column >= 0, column == 0)>
module @literals attributes {
    seed.map = #tile, seed.set = #lower, seed.text = "tab\09quote\22", seed.flag, seed.symbol = @outer::@inner,
    seed.array = array<i16: -3, 9>, seed.nested = {list = [1 : i4, 2.5 : bf16, unit, f8E5M2]},
    seed.dense = dense<[[1, 0], [0, -1]]> : tensor<2x2xi8>, seed.complex = dense<(1.0, -0.0)> : tensor<3xcomplex<f32>>,
    seed.sparse = sparse<[[0, 2]], [7.0]> : tensor<2x3xf64>, seed.blob = dense_resource<weights> : tensor<2xi32>,
    seed.layout = memref<?x4xf16, strided<[8, 1], offset: ?>, 1>} {
} loc(fused["seed.py":3:1, callsite("inner" at "seed.py":9:2)])
{-# dialect_resources: { builtin: { weights: "0x040000000500000006000000" } } #-}
