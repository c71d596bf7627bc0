#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (6)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<6x?xf32>, f32) -> index, sym_name = "clamp_rows"}> ({
  ^bb0(%arg0: memref<6x?xf32>, %arg1: f32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "memref.dim"(%arg0, %1) : (memref<6x?xf32>, index) -> index
    %3 = "affine.for"(%0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 1>, step = 2 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg2: index, %arg3: index):
      %4 = "scf.for"(%0, %2, %1, %arg3) ({
      ^bb0(%arg4: index, %arg5: index):
        %5 = "memref.load"(%arg0, %arg2, %arg4) : (memref<6x?xf32>, index, index) -> f32
        %6 = "arith.cmpf"(%5, %arg1) <{fastmath = #arith.fastmath<none>, predicate = 2 : i64}> : (f32, f32) -> i1
        %7 = "scf.if"(%6) ({
          "memref.store"(%arg1, %arg0, %arg2, %arg4) : (f32, memref<6x?xf32>, index, index) -> ()
          %8 = "index.add"(%arg5, %1) : (index, index) -> index
          "scf.yield"(%8) : (index) -> ()
        }, {
          "scf.yield"(%arg5) : (index) -> ()
        }) : (i1) -> index
        "scf.yield"(%7) : (index) -> ()
      }) : (index, index, index, index) -> index
      "affine.yield"(%4) : (index) -> ()
    }) : (index) -> index
    "func.return"(%3) : (index) -> ()
  }) : () -> ()
}) : () -> ()
