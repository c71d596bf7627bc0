#map = affine_map<(d0, d1)[s0] -> (d0 floordiv 4, d1 mod 3 + s0)>
#set = affine_set<(d0, d1) : (d0 - d1 >= 0, d1 == 0)>
"builtin.module"() <{sym_name = "literals"}> ({
^bb0:
}) {seed.array = array<i16: -3, 9>, seed.blob = dense_resource<weights> : tensor<2xi32>, seed.complex = dense<(1.000000e+00,-0.000000e+00)> : tensor<3xcomplex<f32>>, seed.dense = dense<[[1, 0], [0, -1]]> : tensor<2x2xi8>, seed.flag, seed.layout = memref<?x4xf16, strided<[8, 1], offset: ?>, 1>, seed.map = #map, seed.nested = {list = [1 : i4, 2.500000e+00 : bf16, unit, f8E5M2]}, seed.set = #set, seed.sparse = sparse<[[0, 2]], 7.000000e+00> : tensor<2x3xf64>, seed.symbol = @outer::@inner, seed.text = "tab\09quote\22"} : () -> () loc(#loc4)
#loc = loc("seed.py":3:1)
#loc1 = loc("inner")
#loc2 = loc("seed.py":9:2)
#loc3 = loc(callsite(#loc1 at #loc2))
#loc4 = loc(fused[#loc, #loc3])
{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000500000006000000"
    }
  }
#-}
