// RUN: mlir-opt-22 --scf-for-loop-canonicalization --fold-memref-alias-ops --linalg-generalize-named-ops --sccp --arith-expand --cse --scf-for-loop-specialization --sroa --control-flow-sink --linalg-fuse-elementwise-ops --affine-scalrep --affine-loop-normalize --canonicalize --topological-sort --convert-scf-to-openmp --convert-linalg-to-loops --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-vector-to-llvm --convert-math-to-llvm --convert-index-to-llvm --convert-cf-to-llvm --canonicalize --cse --reconcile-unrealized-casts %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @fold_norm_593(%arg0: index, %arg1: i32) -> index {
    %c51_i8 = arith.constant 51 : i8
    %4 = arith.cmpi ne, %c51_i8, %c51_i8 : i8
    %5 = scf.if %4 -> (f64) {
      %c60_i32 = arith.constant 60 : i32
      %13 = arith.andi %c60_i32, %arg1 : i32
      %c0 = arith.constant 0 : index
      %c5 = arith.constant 5 : index
      %c1 = arith.constant 1 : index
      %c70_i64 = arith.constant 70 : i64
      %14 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %c70_i64) -> (i64) {
        %19 = arith.andi %arg1, %c60_i32 : i32
        %20 = arith.muli %arg3, %arg3 : i64
        %21 = arith.xori %c51_i8, %c51_i8 : i8
        %cst_1 = arith.constant -6.120000e-01 : f64
        %22 = arith.mulf %cst_1, %cst_1 : f64
        scf.yield %c70_i64 : i64
      }
      %cst_0 = arith.constant -2.560000e-01 : f64
      %15 = arith.addf %cst_0, %cst_0 : f64
      %16 = arith.select %4, %15, %15 : f64
      %17 = arith.subf %15, %16 : f64
      %18 = arith.mulf %16, %16 : f64
      scf.yield %cst_0 : f64
    } else {
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c1 = arith.constant 1 : index
      %cst_0 = arith.constant 2.985000e+00 : f32
      %13 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %cst_0) -> (f32) {
        %cst_2 = arith.constant 2.290000e+00 : f64
        %18 = arith.mulf %cst_2, %cst_2 : f64
        %c65_i64 = arith.constant 65 : i64
        %19 = arith.subi %c65_i64, %c65_i64 : i64
        %c0_3 = arith.constant 0 : index
        %c5 = arith.constant 5 : index
        %c1_4 = arith.constant 1 : index
        %c1_i32 = arith.constant 1 : i32
        %20 = scf.for %arg4 = %c0_3 to %c5 step %c1_4 iter_args(%arg5 = %c1_i32) -> (i32) {
          %23 = arith.addf %arg3, %arg3 : f32
          %24 = arith.addi %19, %c65_i64 : i64
          scf.yield %arg5 : i32
        }
        %c92_i64 = arith.constant 92 : i64
        %21 = arith.muli %c92_i64, %c92_i64 : i64
        %cst_5 = arith.constant -7.72399997 : f32
        %22 = arith.addf %cst_0, %cst_5 : f32
        scf.yield %22 : f32
      }
      %14 = arith.addf %13, %cst_0 : f32
      %c39_i64 = arith.constant 39 : i64
      %15 = arith.xori %c39_i64, %c39_i64 : i64
      %cst_1 = arith.constant -4.200000e-01 : f64
      %16 = arith.subf %cst_1, %cst_1 : f64
      %17 = arith.addf %16, %cst_1 : f64
      scf.yield %17 : f64
    }
    %c69_i64 = arith.constant 69 : i64
    %6 = arith.andi %c69_i64, %c69_i64 : i64
    %7 = arith.addf %5, %5 : f64
    %8 = arith.maxsi %c51_i8, %c51_i8 : i8
    %c46_i32 = arith.constant 46 : i32
    %9 = arith.maxsi %c46_i32, %c46_i32 : i32
    %10 = arith.muli %c46_i32, %c46_i32 : i32
    %11 = arith.addi %c51_i8, %8 : i8
    %12 = arith.maxsi %c69_i64, %6 : i64
    return %arg0 : index
  }
  func.func @merge_warp_367(%arg0: index, %arg1: i32) -> index {
    %c95_i32 = arith.constant 95 : i32
    %4 = arith.addi %arg1, %c95_i32 : i32
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c10_i8 = arith.constant 10 : i8
    %5 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %c10_i8) -> (i8) {
      %cst_1 = arith.constant -4.930000e+00 : f64
      %13 = arith.subf %cst_1, %cst_1 : f64
      %14 = arith.subi %4, %arg1 : i32
      %15 = arith.muli %c95_i32, %arg1 : i32
      scf.yield %c10_i8 : i8
    }
    %6 = arith.maxsi %5, %c10_i8 : i8
    %c33_i32 = arith.constant 33 : i32
    %7 = arith.cmpi slt, %c33_i32, %arg1 : i32
    %8 = scf.if %7 -> (i64) {
      %13 = arith.addi %arg1, %arg1 : i32
      %c25_i8 = arith.constant 25 : i8
      %14 = arith.xori %c25_i8, %5 : i8
      %c67_i64 = arith.constant 67 : i64
      %15 = arith.muli %c67_i64, %c67_i64 : i64
      %16 = arith.maxsi %c95_i32, %c95_i32 : i32
      scf.yield %15 : i64
    } else {
      %cst_1 = arith.constant 7.287000e+00 : f64
      %13 = arith.mulf %cst_1, %cst_1 : f64
      %c45_i32 = arith.constant 45 : i32
      %14 = arith.select %7, %c33_i32, %c45_i32 : i32
      %cst_2 = arith.constant 1.088000e+00 : f64
      %15 = arith.addf %cst_2, %cst_2 : f64
      %16 = arith.select %7, %6, %6 : i8
      %c2_i64 = arith.constant 2 : i64
      scf.yield %c2_i64 : i64
    }
    %9 = arith.xori %6, %c10_i8 : i8
    %cst_0 = arith.constant 7.232000e+00 : f64
    %10 = arith.addf %cst_0, %cst_0 : f64
    %11 = arith.sitofp %arg1 : i32 to f64
    %12 = arith.subi %6, %6 : i8
    return %arg0 : index
  }
  func.func @norm_scan_332(%arg0: index, %arg1: i32) -> index {
    %c20_i8 = arith.constant 20 : i8
    %4 = arith.subi %c20_i8, %c20_i8 : i8
    %c71_i32 = arith.constant 71 : i32
    %5 = arith.xori %arg1, %c71_i32 : i32
    %cst_0 = arith.constant -7.412000e+00 : f32
    %cst_1 = arith.constant -4.050000e-01 : f32
    %6 = arith.subf %cst_0, %cst_1 : f32
    %7 = arith.addf %cst_1, %cst_0 : f32
    %c7_i32 = arith.constant 7 : i32
    %8 = arith.cmpi slt, %c7_i32, %c71_i32 : i32
    %c6_i64 = arith.constant 6 : i64
    %9 = arith.select %8, %c6_i64, %c6_i64 : i64
    %10 = arith.muli %4, %c20_i8 : i8
    %11 = arith.addi %c71_i32, %5 : i32
    %c67_i32 = arith.constant 67 : i32
    %12 = arith.xori %c7_i32, %c67_i32 : i32
    return %arg0 : index
  }
  func.func @norm_lane_191(%arg0: index, %arg1: i32) -> index {
    %c78_i64 = arith.constant 78 : i64
    %4 = arith.subi %c78_i64, %c78_i64 : i64
    %cst_0 = arith.constant 4.026000e+00 : f32
    %5 = arith.addf %cst_0, %cst_0 : f32
    %6 = arith.andi %arg1, %arg1 : i32
    %c5_i8 = arith.constant 5 : i8
    %7 = arith.andi %c5_i8, %c5_i8 : i8
    %8 = arith.muli %4, %4 : i64
    %cst_1 = arith.constant -5.733000e+00 : f64
    %9 = arith.addf %cst_1, %cst_1 : f64
    %10 = arith.mulf %5, %cst_0 : f32
    %11 = arith.xori %arg1, %6 : i32
    return %arg0 : index
  }
  func.func @carry_fold_124(%arg0: index, %arg1: i32) -> index {
    %c2_i8 = arith.constant 2 : i8
    %4 = arith.subi %c2_i8, %c2_i8 : i8
    %cst_0 = arith.constant -2.039000e+00 : f32
    %5 = arith.addf %cst_0, %cst_0 : f32
    %cst_1 = arith.constant 6.507000e+00 : f64
    %6 = arith.addf %cst_1, %cst_1 : f64
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c71_i64 = arith.constant 71 : i64
    %7 = scf.for %arg2 = %c0 to %c4 step %c1 iter_args(%arg3 = %c71_i64) -> (i64) {
      %12 = arith.addf %cst_0, %cst_0 : f32
      %13 = arith.maxsi %c71_i64, %c71_i64 : i64
      %14 = arith.xori %arg1, %arg1 : i32
      %15 = arith.muli %c71_i64, %arg3 : i64
      %c79_i64 = arith.constant 79 : i64
      scf.yield %c79_i64 : i64
    }
    %8 = arith.addi %c71_i64, %c71_i64 : i64
    %9 = arith.sitofp %arg1 : i32 to f64
    %c0_2 = arith.constant 0 : index
    %c4_3 = arith.constant 4 : index
    %c1_4 = arith.constant 1 : index
    %10 = scf.for %arg2 = %c0_2 to %c4_3 step %c1_4 iter_args(%arg3 = %c71_i64) -> (i64) {
      %12 = arith.addf %9, %9 : f64
      %13 = arith.xori %arg1, %arg1 : i32
      %cst_5 = arith.constant -2.353000e+00 : f64
      %14 = arith.mulf %12, %cst_5 : f64
      scf.yield %c71_i64 : i64
    }
    %11 = arith.andi %8, %10 : i64
    return %arg0 : index
  }
  %c91_i64 = arith.constant 91 : i64
  %0 = arith.addi %c91_i64, %c91_i64 : i64
  %c97_i64 = arith.constant 97 : i64
  %1 = arith.addi %c91_i64, %c97_i64 : i64
  %c84_i8 = arith.constant 84 : i8
  %2 = arith.muli %c84_i8, %c84_i8 : i8
  %cst = arith.constant 6.872000e+00 : f32
  %3 = arith.addf %cst, %cst : f32
  func.func @sum_of_positions(%arg0: index) -> index {
    %c92_i32 = arith.constant 92 : i32
    %4 = arith.xori %c92_i32, %c92_i32 : i32
    %c19_i8 = arith.constant 19 : i8
    %5 = arith.cmpi slt, %c19_i8, %c19_i8 : i8
    %6 = arith.select %5, %arg0, %arg0 : index
    %c68_i8 = arith.constant 68 : i8
    %7 = arith.maxsi %c68_i8, %c68_i8 : i8
    %c27_i32 = arith.constant 27 : i32
    %8 = call @fold_norm_593(%6, %c27_i32) : (index, i32) -> index
    %c45_i64 = arith.constant 45 : i64
    %9 = arith.muli %c45_i64, %c45_i64 : i64
    %c82_i8 = arith.constant 82 : i8
    %10 = arith.muli %c82_i8, %c82_i8 : i8
    %11 = arith.cmpi uge, %c82_i8, %10 : i8
    %12 = arith.select %11, %8, %8 : index
    %c22_i8 = arith.constant 22 : i8
    %c31_i8 = arith.constant 31 : i8
    %13 = arith.cmpi slt, %c22_i8, %c31_i8 : i8
    %14 = scf.if %13 -> (i8) {
      %121 = arith.xori %c31_i8, %c31_i8 : i8
      %c44_i64_51 = arith.constant 44 : i64
      %122 = arith.muli %c44_i64_51, %c44_i64_51 : i64
      %123 = arith.muli %c31_i8, %121 : i8
      %c54_i32 = arith.constant 54 : i32
      %c100_i32 = arith.constant 100 : i32
      %124 = arith.xori %c54_i32, %c100_i32 : i32
      %125 = arith.maxsi %c54_i32, %124 : i32
      %c26_i8 = arith.constant 26 : i8
      %126 = arith.maxsi %c26_i8, %c26_i8 : i8
      scf.yield %c31_i8 : i8
    } else {
      %c17_i8_51 = arith.constant 17 : i8
      %121 = arith.select %13, %c22_i8, %c17_i8_51 : i8
      %cst_52 = arith.constant 5.872000e+00 : f64
      %122 = arith.subf %cst_52, %cst_52 : f64
      %cst_53 = arith.constant -7.521000e+00 : f32
      %123 = arith.subf %cst_53, %cst_53 : f32
      %c17_i32 = arith.constant 17 : i32
      %c90_i32 = arith.constant 90 : i32
      %124 = arith.addi %c17_i32, %c90_i32 : i32
      %125 = arith.addf %122, %122 : f64
      %c82_i64 = arith.constant 82 : i64
      %126 = arith.subi %c82_i64, %c82_i64 : i64
      scf.yield %c31_i8 : i8
    }
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c66_i64 = arith.constant 66 : i64
    %15 = scf.for %arg1 = %c0 to %c5 step %c1 iter_args(%arg2 = %c66_i64) -> (i64) {
      %cst_51 = arith.constant -7.780000e+00 : f32
      %121 = arith.select %13, %cst_51, %cst_51 : f32
      %cst_52 = arith.constant -5.137000e+00 : f64
      %122 = arith.subf %cst_52, %cst_52 : f64
      %c21_i32_53 = arith.constant 21 : i32
      %123 = arith.xori %c21_i32_53, %c21_i32_53 : i32
      %124 = arith.andi %c31_i8, %c31_i8 : i8
      %125 = arith.addf %cst_51, %cst_51 : f32
      scf.yield %arg2 : i64
    }
    %c11_i32 = arith.constant 11 : i32
    %16 = call @norm_scan_332(%12, %c11_i32) : (index, i32) -> index
    %c23_i64 = arith.constant 23 : i64
    %17 = arith.cmpi ne, %c23_i64, %c23_i64 : i64
    %18 = arith.select %17, %c23_i64, %c23_i64 : i64
    %cst_0 = arith.constant -8.687000e+00 : f64
    %19 = arith.mulf %cst_0, %cst_0 : f64
    %c0_1 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_2 = arith.constant 1 : index
    %20 = scf.for %arg1 = %c0_1 to %c4 step %c1_2 iter_args(%arg2 = %16) -> (index) {
      %c86_i32 = arith.constant 86 : i32
      %121 = arith.muli %c86_i32, %c86_i32 : i32
      %122 = arith.subi %c86_i32, %121 : i32
      %c93_i8 = arith.constant 93 : i8
      %123 = arith.addi %c93_i8, %c93_i8 : i8
      scf.yield %arg2 : index
    }
    %cst_3 = arith.constant 1.585000e+00 : f32
    %21 = arith.mulf %cst_3, %cst_3 : f32
    %c72_i32 = arith.constant 72 : i32
    %22 = arith.andi %c72_i32, %c72_i32 : i32
    %cst_4 = arith.constant -2.920000e-01 : f64
    %cst_5 = arith.constant -1.558000e+00 : f64
    %23 = arith.subf %cst_4, %cst_5 : f64
    %24 = call @carry_fold_124(%20, %c72_i32) : (index, i32) -> index
    %c43_i32 = arith.constant 43 : i32
    %25 = arith.cmpi slt, %c43_i32, %c43_i32 : i32
    %26 = scf.if %25 -> (f32) {
      %c73_i64 = arith.constant 73 : i64
      %121 = arith.addi %c73_i64, %c73_i64 : i64
      %cst_51 = arith.constant dense<[4.238000e-01, -6.728000e-01, -4.443000e-01, -0.93969999999999998, -4.308000e-01, 1.531000e-01, -5.136000e-01, 8.179000e-01]> : tensor<8xf64>
      %122 = tensor.empty() : tensor<8xf64>
      %cst_52 = arith.constant -1.920000e+00 : f64
      %123 = linalg.fill ins(%cst_52 : f64) outs(%122 : tensor<8xf64>) -> tensor<8xf64>
      %124 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_51 : tensor<8xf64>) outs(%123 : tensor<8xf64>) {
      ^bb0(%in: f64, %out: f64):
        %127 = arith.mulf %in, %out : f64
        linalg.yield %127 : f64
      } -> tensor<8xf64>
      %c1_53 = arith.constant 1 : index
      %extracted_54 = tensor.extract %124[%c1_53] : tensor<8xf64>
      %alloc_55 = memref.alloc() : memref<8xf64>
      affine.for %arg1 = 0 to 8 {
        affine.store %extracted_54, %alloc_55[%arg1] : memref<8xf64>
      }
      %125 = affine.load %alloc_55[7] : memref<8xf64>
      memref.dealloc %alloc_55 : memref<8xf64>
      %cst_56 = arith.constant 1.445000e+00 : f32
      %126 = arith.mulf %cst_56, %cst_56 : f32
      scf.yield %126 : f32
    } else {
      %c5_i8 = arith.constant 5 : i8
      %121 = vector.broadcast %c5_i8 : i8 to vector<4xi8>
      %122 = vector.broadcast %c5_i8 : i8 to vector<4xi8>
      %123 = arith.maxsi %121, %122 : vector<4xi8>
      %124 = vector.reduction <add>, %123 : vector<4xi8> into i8
      %125 = vector.broadcast %c43_i32 : i32 to vector<8xi32>
      %126 = vector.broadcast %c43_i32 : i32 to vector<8xi32>
      %127 = arith.subi %125, %126 : vector<8xi32>
      %128 = vector.reduction <add>, %127 : vector<8xi32> into i32
      %cst_51 = arith.constant 4.792000e+00 : f32
      scf.yield %cst_51 : f32
    }
    %cst_6 = arith.constant -1.024000e+00 : f64
    %27 = arith.mulf %cst_6, %cst_6 : f64
    %c44_i64 = arith.constant 44 : i64
    %28 = arith.subi %c44_i64, %c44_i64 : i64
    %cst_7 = arith.constant dense<[81, 62, 22, 20]> : tensor<4xi32>
    %29 = tensor.empty() : tensor<4xi32>
    %c33_i32 = arith.constant 33 : i32
    %30 = linalg.fill ins(%c33_i32 : i32) outs(%29 : tensor<4xi32>) -> tensor<4xi32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_7 : tensor<4xi32>) outs(%30 : tensor<4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %121 = arith.maxsi %in, %out : i32
      linalg.yield %121 : i32
    } -> tensor<4xi32>
    %c1_8 = arith.constant 1 : index
    %extracted = tensor.extract %31[%c1_8] : tensor<4xi32>
    %c70_i32 = arith.constant 70 : i32
    %32 = arith.cmpi uge, %c70_i32, %c70_i32 : i32
    %33 = scf.if %32 -> (i64) {
      %c38_i8_51 = arith.constant 38 : i8
      %121 = arith.maxsi %c38_i8_51, %c38_i8_51 : i8
      %122 = arith.cmpi ne, %c70_i32, %c70_i32 : i32
      %123 = scf.if %122 -> (i64) {
        %133 = arith.select %122, %c70_i32, %c70_i32 : i32
        %cst_54 = arith.constant 6.115000e+00 : f32
        %134 = arith.addf %cst_54, %cst_54 : f32
        %135 = arith.xori %c70_i32, %133 : i32
        %c9_i64 = arith.constant 9 : i64
        %136 = arith.addi %c9_i64, %c9_i64 : i64
        %137 = arith.muli %121, %c38_i8_51 : i8
        scf.yield %c9_i64 : i64
      } else {
        %c39_i64 = arith.constant 39 : i64
        %133 = arith.maxsi %c39_i64, %c39_i64 : i64
        %134 = scf.if %122 -> (i64) {
          %139 = arith.xori %121, %c38_i8_51 : i8
          %c43_i32_54 = arith.constant 43 : i32
          %140 = arith.maxsi %c70_i32, %c43_i32_54 : i32
          %141 = arith.addi %121, %c38_i8_51 : i8
          %c2_i64 = arith.constant 2 : i64
          scf.yield %c2_i64 : i64
        } else {
          %139 = arith.andi %133, %133 : i64
          %140 = arith.select %32, %c38_i8_51, %c38_i8_51 : i8
          %cst_54 = arith.constant dense<[5.093000e-01, -6.236000e-01, 4.797000e-01, 1.292000e-01, -2.050000e-01, 9.188000e-01, -6.016000e-01, 5.805000e-01, -8.898000e-01, 8.830000e-01, 2.744000e-01, 0.65169999999999995, -5.916000e-01, 6.462000e-01, -1.441000e-01, -1.006000e-01, 2.555000e-01, -5.131000e-01, -1.988000e-01, -3.710000e-01, 1.645000e-01, 8.122000e-01, -7.738000e-01, -7.549000e-01]> : tensor<24xf64>
          %141 = tensor.empty() : tensor<24xf64>
          %cst_55 = arith.constant 7.353000e+00 : f64
          %142 = linalg.fill ins(%cst_55 : f64) outs(%141 : tensor<24xf64>) -> tensor<24xf64>
          %143 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_54 : tensor<24xf64>) outs(%142 : tensor<24xf64>) {
          ^bb0(%in: f64, %out: f64):
            %144 = arith.addf %in, %out : f64
            linalg.yield %144 : f64
          } -> tensor<24xf64>
          %c1_56 = arith.constant 1 : index
          %extracted_57 = tensor.extract %143[%c1_56] : tensor<24xf64>
          scf.yield %133 : i64
        }
        %135 = vector.broadcast %134 : i64 to vector<8xi64>
        %136 = vector.broadcast %133 : i64 to vector<8xi64>
        %137 = arith.xori %135, %136 : vector<8xi64>
        %138 = vector.reduction <add>, %137 : vector<8xi64> into i64
        scf.yield %134 : i64
      }
      %cst_52 = arith.constant -1.235000e+00 : f32
      %124 = vector.broadcast %cst_52 : f32 to vector<24xf32>
      %cst_53 = arith.constant 1.832000e+00 : f32
      %125 = vector.broadcast %cst_53 : f32 to vector<24xf32>
      %126 = arith.addf %124, %125 : vector<24xf32>
      %127 = vector.reduction <add>, %126 : vector<24xf32> into f32
      %128 = vector.broadcast %123 : i64 to vector<24xi64>
      %129 = vector.broadcast %123 : i64 to vector<24xi64>
      %130 = arith.andi %128, %129 : vector<24xi64>
      %131 = vector.reduction <add>, %130 : vector<24xi64> into i64
      %132 = arith.subi %123, %123 : i64
      scf.yield %123 : i64
    } else {
      %cst_51 = arith.constant 6.638000e+00 : f32
      %121 = arith.mulf %cst_51, %cst_51 : f32
      %cst_52 = arith.constant 5.050000e-01 : f64
      %122 = vector.broadcast %cst_52 : f64 to vector<4xf64>
      %123 = vector.broadcast %cst_52 : f64 to vector<4xf64>
      %124 = arith.addf %122, %123 : vector<4xf64>
      %125 = vector.reduction <add>, %124 : vector<4xf64> into f64
      %c0_53 = arith.constant 0 : index
      %c5_54 = arith.constant 5 : index
      %c1_55 = arith.constant 1 : index
      %cst_56 = arith.constant 4.437000e+00 : f64
      %126 = scf.for %arg1 = %c0_53 to %c5_54 step %c1_55 iter_args(%arg2 = %cst_56) -> (f64) {
        %c43_i64 = arith.constant 43 : i64
        %135 = arith.subi %c43_i64, %c43_i64 : i64
        %136 = arith.mulf %cst_52, %cst_56 : f64
        scf.yield %136 : f64
      }
      %cst_57 = arith.constant dense<[77, 80, 14, 94, 43, 10, 66, 95, 58, 32, 50, 68, 95, 63, 5, 3, 15, 23, 96, 25, 59, 65, 32, 62]> : tensor<24xi32>
      %127 = tensor.empty() : tensor<24xi32>
      %128 = linalg.fill ins(%c70_i32 : i32) outs(%127 : tensor<24xi32>) -> tensor<24xi32>
      %129 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_57 : tensor<24xi32>) outs(%128 : tensor<24xi32>) {
      ^bb0(%in: i32, %out: i32):
        %135 = arith.maxsi %in, %out : i32
        linalg.yield %135 : i32
      } -> tensor<24xi32>
      %c1_58 = arith.constant 1 : index
      %extracted_59 = tensor.extract %129[%c1_58] : tensor<24xi32>
      %130 = vector.broadcast %extracted_59 : i32 to vector<24xi32>
      %131 = vector.broadcast %c70_i32 : i32 to vector<24xi32>
      %132 = arith.subi %130, %131 : vector<24xi32>
      %133 = vector.reduction <add>, %132 : vector<24xi32> into i32
      %134 = arith.mulf %121, %cst_51 : f32
      %c87_i64 = arith.constant 87 : i64
      scf.yield %c87_i64 : i64
    }
    %34 = arith.subi %c70_i32, %c70_i32 : i32
    %cst_9 = arith.constant -3.878000e+00 : f64
    %35 = arith.subf %cst_9, %cst_9 : f64
    %36 = vector.broadcast %c70_i32 : i32 to vector<8xi32>
    %c58_i32 = arith.constant 58 : i32
    %37 = vector.broadcast %c58_i32 : i32 to vector<8xi32>
    %38 = arith.subi %36, %37 : vector<8xi32>
    %39 = vector.reduction <add>, %38 : vector<8xi32> into i32
    %cst_10 = arith.constant 7.595000e+00 : f32
    %40 = arith.subf %cst_10, %cst_10 : f32
    %cst_11 = arith.constant 7.594000e+00 : f64
    %cst_12 = arith.constant -5.101000e+00 : f64
    %41 = arith.mulf %cst_11, %cst_12 : f64
    %cst_13 = arith.constant 7.978000e+00 : f64
    %42 = arith.mulf %41, %cst_13 : f64
    %43 = arith.mulf %cst_10, %cst_10 : f32
    %c38_i8 = arith.constant 38 : i8
    %44 = arith.xori %c38_i8, %c38_i8 : i8
    %cst_14 = arith.constant 2.692000e+00 : f32
    %cst_15 = arith.constant -6.038000e+00 : f32
    %45 = arith.addf %cst_14, %cst_15 : f32
    %c8_i32 = arith.constant 8 : i32
    %46 = arith.sitofp %c8_i32 : i32 to f64
    %c38_i64 = arith.constant 38 : i64
    %47 = arith.muli %c38_i64, %c38_i64 : i64
    %c0_16 = arith.constant 0 : index
    %c26_i32 = arith.constant 26 : i32
    %48 = arith.sitofp %c26_i32 : i32 to f64
    %49 = arith.cmpi slt, %c26_i32, %c26_i32 : i32
    %cst_17 = arith.constant -3.110000e-01 : f32
    %50 = arith.select %49, %cst_17, %cst_17 : f32
    %51 = arith.maxsi %c26_i32, %c26_i32 : i32
    %52 = arith.addf %50, %cst_17 : f32
    %c0_18 = arith.constant 0 : index
    %c5_19 = arith.constant 5 : index
    %c1_20 = arith.constant 1 : index
    %53 = scf.for %arg1 = %c0_18 to %c5_19 step %c1_20 iter_args(%arg2 = %c0_16) -> (index) {
      %c22_i32_51 = arith.constant 22 : i32
      %121 = arith.muli %c22_i32_51, %c22_i32_51 : i32
      %c6_i32 = arith.constant 6 : i32
      %122 = arith.select %49, %c6_i32, %c22_i32_51 : i32
      scf.yield %arg2 : index
    }
    %c3_i64 = arith.constant 3 : i64
    %54 = arith.subi %c3_i64, %c3_i64 : i64
    %c63_i8 = arith.constant 63 : i8
    %55 = arith.cmpi ne, %c63_i8, %c63_i8 : i8
    %56 = arith.select %55, %53, %53 : index
    %c19_i8_21 = arith.constant 19 : i8
    %57 = arith.andi %c19_i8_21, %c19_i8_21 : i8
    %cst_22 = arith.constant 6.190000e+00 : f64
    %58 = arith.addf %cst_22, %cst_22 : f64
    %c61_i64 = arith.constant 61 : i64
    %59 = arith.maxsi %c61_i64, %c61_i64 : i64
    %c2_i32 = arith.constant 2 : i32
    %60 = arith.xori %c2_i32, %c2_i32 : i32
    %c2 = arith.constant 2 : index
    %c64_i8 = arith.constant 64 : i8
    %c10_i8 = arith.constant 10 : i8
    %61 = arith.muli %c64_i8, %c10_i8 : i8
    %cst_23 = arith.constant 7.793000e+00 : f64
    %62 = arith.subf %cst_23, %cst_23 : f64
    %63 = arith.xori %c10_i8, %61 : i8
    %c100_i64 = arith.constant 100 : i64
    %64 = arith.maxsi %c100_i64, %c100_i64 : i64
    %c77_i32 = arith.constant 77 : i32
    %65 = arith.cmpi uge, %c77_i32, %c77_i32 : i32
    %66 = scf.if %65 -> (index) {
      %121 = arith.subi %c100_i64, %c100_i64 : i64
      %cst_51 = arith.constant -7.58199977 : f32
      %122 = arith.addf %cst_51, %cst_51 : f32
      %123 = arith.addi %c77_i32, %c77_i32 : i32
      %cst_52 = arith.constant -6.725000e+00 : f32
      %124 = arith.addf %122, %cst_52 : f32
      scf.yield %c2 : index
    } else {
      %121 = arith.select %65, %cst_23, %cst_23 : f64
      %122 = arith.addf %62, %62 : f64
      %cst_51 = arith.constant 3.129000e+00 : f32
      %123 = arith.subf %cst_51, %cst_51 : f32
      %124 = arith.subi %c77_i32, %c77_i32 : i32
      %125 = arith.andi %c100_i64, %64 : i64
      %126 = arith.andi %64, %125 : i64
      scf.yield %c2 : index
    }
    %c77_i64 = arith.constant 77 : i64
    %67 = arith.xori %c77_i64, %c77_i64 : i64
    %c0_24 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_25 = arith.constant 1 : index
    %68 = scf.for %arg1 = %c0_24 to %c3 step %c1_25 iter_args(%arg2 = %66) -> (index) {
      %c41_i8 = arith.constant 41 : i8
      %c39_i8 = arith.constant 39 : i8
      %121 = arith.muli %c41_i8, %c39_i8 : i8
      %c55_i32 = arith.constant 55 : i32
      %122 = arith.addi %c55_i32, %c55_i32 : i32
      %cst_51 = arith.constant 4.465000e+00 : f32
      %cst_52 = arith.constant -2.814000e+00 : f32
      %123 = arith.addf %cst_51, %cst_52 : f32
      scf.yield %arg2 : index
    }
    %c50_i64 = arith.constant 50 : i64
    %69 = arith.addi %c50_i64, %c50_i64 : i64
    %c55_i8 = arith.constant 55 : i8
    %70 = arith.andi %c55_i8, %c55_i8 : i8
    %cst_26 = arith.constant -5.771000e+00 : f64
    %71 = arith.mulf %cst_26, %cst_26 : f64
    %c21_i32 = arith.constant 21 : i32
    %72 = arith.cmpi ne, %c21_i32, %c21_i32 : i32
    %73 = scf.if %72 -> (i64) {
      %121 = arith.select %72, %c55_i8, %70 : i8
      %122 = arith.andi %c50_i64, %c50_i64 : i64
      %123 = arith.addf %cst_26, %71 : f64
      %124 = arith.addi %70, %c55_i8 : i8
      scf.yield %122 : i64
    } else {
      %121 = arith.subf %cst_26, %71 : f64
      %c32_i8 = arith.constant 32 : i8
      %122 = arith.andi %c55_i8, %c32_i8 : i8
      %cst_51 = arith.constant -2.261000e+00 : f32
      %123 = arith.subf %cst_51, %cst_51 : f32
      scf.yield %69 : i64
    }
    %74 = scf.if %72 -> (index) {
      %121 = arith.addi %c55_i8, %c55_i8 : i8
      %cst_51 = arith.constant 3.530000e+00 : f32
      %122 = arith.subf %cst_51, %cst_51 : f32
      %123 = arith.subf %71, %cst_26 : f64
      %124 = arith.select %72, %c55_i8, %70 : i8
      %125 = arith.select %72, %123, %71 : f64
      %126 = arith.select %72, %122, %122 : f32
      scf.yield %68 : index
    } else {
      %cst_51 = arith.constant -7.67199993 : f32
      %121 = arith.subf %cst_51, %cst_51 : f32
      %c23_i32 = arith.constant 23 : i32
      %c29_i32 = arith.constant 29 : i32
      %122 = arith.addi %c23_i32, %c29_i32 : i32
      %123 = arith.addi %122, %c29_i32 : i32
      scf.yield %68 : index
    }
    %c76_i8 = arith.constant 76 : i8
    %75 = arith.maxsi %c76_i8, %c76_i8 : i8
    %76 = arith.cmpi uge, %75, %c76_i8 : i8
    %77 = scf.if %76 -> (i8) {
      %121 = arith.xori %75, %c76_i8 : i8
      %cst_51 = arith.constant 7.019000e+00 : f32
      %122 = arith.subf %cst_51, %cst_51 : f32
      %cst_52 = arith.constant 8.810000e+00 : f64
      %123 = arith.select %76, %cst_52, %cst_52 : f64
      %c48_i32 = arith.constant 48 : i32
      %124 = arith.sitofp %c48_i32 : i32 to f32
      scf.yield %121 : i8
    } else {
      %cst_51 = arith.constant 7.5919999999999996 : f64
      %121 = arith.addf %cst_51, %cst_51 : f64
      %c80_i32 = arith.constant 80 : i32
      %122 = arith.subi %c80_i32, %c80_i32 : i32
      %123 = arith.xori %122, %122 : i32
      %c66_i8 = arith.constant 66 : i8
      %124 = arith.select %76, %75, %c66_i8 : i8
      %125 = arith.addi %c66_i8, %124 : i8
      scf.yield %c76_i8 : i8
    }
    %78 = arith.select %76, %74, %74 : index
    %cst_27 = arith.constant -5.198000e+00 : f64
    %79 = arith.subf %cst_27, %cst_27 : f64
    %c44_i32 = arith.constant 44 : i32
    %80 = arith.muli %c44_i32, %c44_i32 : i32
    %c22_i64 = arith.constant 22 : i64
    %81 = arith.cmpi ne, %c22_i64, %c22_i64 : i64
    %82 = scf.if %81 -> (i64) {
      %121 = arith.sitofp %80 : i32 to f32
      %122 = arith.mulf %cst_27, %cst_27 : f64
      scf.yield %c22_i64 : i64
    } else {
      %121 = arith.muli %c22_i64, %c22_i64 : i64
      %cst_51 = arith.constant -4.148000e+00 : f32
      %122 = arith.subf %cst_51, %cst_51 : f32
      %c13_i64 = arith.constant 13 : i64
      scf.yield %c13_i64 : i64
    }
    %c25_i64 = arith.constant 25 : i64
    %c28_i64 = arith.constant 28 : i64
    %83 = arith.xori %c25_i64, %c28_i64 : i64
    %84 = call @merge_warp_367(%78, %c44_i32) : (index, i32) -> index
    %c84_i32 = arith.constant 84 : i32
    %85 = arith.subi %c84_i32, %c84_i32 : i32
    %86 = arith.maxsi %85, %85 : i32
    %87 = arith.cmpi slt, %85, %86 : i32
    %88 = arith.select %87, %84, %84 : index
    %cst_28 = arith.constant -4.820000e-01 : f64
    %89 = arith.addf %cst_28, %cst_28 : f64
    %c72_i32_29 = arith.constant 72 : i32
    %c9_i32 = arith.constant 9 : i32
    %90 = arith.andi %c72_i32_29, %c9_i32 : i32
    %c33_i64 = arith.constant 33 : i64
    %91 = arith.muli %c33_i64, %c33_i64 : i64
    %92 = arith.addf %cst_28, %cst_28 : f64
    %c21_i32_30 = arith.constant 21 : i32
    %93 = arith.cmpi ne, %c21_i32_30, %c72_i32_29 : i32
    %94 = scf.if %93 -> (index) {
      %c8_i8 = arith.constant 8 : i8
      %121 = arith.subi %c8_i8, %c8_i8 : i8
      %122 = arith.andi %90, %90 : i32
      %c32_i64 = arith.constant 32 : i64
      %123 = arith.xori %c33_i64, %c32_i64 : i64
      %c63_i8_51 = arith.constant 63 : i8
      %124 = arith.addi %c63_i8_51, %121 : i8
      %125 = arith.mulf %cst_28, %92 : f64
      %126 = arith.subf %cst_28, %cst_28 : f64
      scf.yield %88 : index
    } else {
      %c3_i32 = arith.constant 3 : i32
      %121 = arith.xori %c72_i32_29, %c3_i32 : i32
      %122 = arith.addi %c33_i64, %c33_i64 : i64
      %cst_51 = arith.constant 5.823000e+00 : f32
      %123 = arith.addf %cst_51, %cst_51 : f32
      %124 = arith.addi %c9_i32, %c21_i32_30 : i32
      scf.yield %88 : index
    }
    %c62_i8 = arith.constant 62 : i8
    %95 = arith.andi %c62_i8, %c62_i8 : i8
    %c84_i8_31 = arith.constant 84 : i8
    %96 = arith.addi %c62_i8, %c84_i8_31 : i8
    %cst_32 = arith.constant 3.056000e+00 : f64
    %cst_33 = arith.constant 6.310000e-01 : f64
    %97 = arith.mulf %cst_32, %cst_33 : f64
    %c4_i32 = arith.constant 4 : i32
    %98 = arith.maxsi %c4_i32, %c4_i32 : i32
    %99 = call @norm_lane_191(%94, %98) : (index, i32) -> index
    %cst_34 = arith.constant -4.702000e+00 : f32
    %100 = arith.subf %cst_34, %cst_34 : f32
    %c37_i32 = arith.constant 37 : i32
    %c22_i32 = arith.constant 22 : i32
    %101 = arith.cmpi slt, %c37_i32, %c22_i32 : i32
    %102 = scf.if %101 -> (index) {
      %121 = arith.subi %c22_i32, %c22_i32 : i32
      %122 = arith.andi %c37_i32, %c37_i32 : i32
      %cst_51 = arith.constant 7.388000e+00 : f64
      %123 = arith.addf %cst_51, %cst_51 : f64
      %c100_i8 = arith.constant 100 : i8
      %124 = arith.subi %c100_i8, %c100_i8 : i8
      %125 = arith.xori %c100_i8, %124 : i8
      scf.yield %99 : index
    } else {
      %cst_51 = arith.constant -2.920000e+00 : f64
      %121 = arith.subf %cst_51, %cst_51 : f64
      %122 = arith.mulf %121, %121 : f64
      %c59_i8_52 = arith.constant 59 : i8
      %123 = arith.maxsi %c59_i8_52, %c59_i8_52 : i8
      %c15_i8 = arith.constant 15 : i8
      %124 = arith.select %101, %123, %c15_i8 : i8
      scf.yield %99 : index
    }
    %cst_35 = arith.constant -2.590000e-01 : f32
    %103 = arith.addf %cst_35, %cst_35 : f32
    %c59_i8 = arith.constant 59 : i8
    %c37_i8 = arith.constant 37 : i8
    %104 = arith.andi %c59_i8, %c37_i8 : i8
    %105 = arith.muli %c59_i8, %c37_i8 : i8
    %c0_36 = arith.constant 0 : index
    %c2_37 = arith.constant 2 : index
    %c1_38 = arith.constant 1 : index
    %106 = scf.for %arg1 = %c0_36 to %c2_37 step %c1_38 iter_args(%arg2 = %c59_i8) -> (i8) {
      %c21_i64 = arith.constant 21 : i64
      %c20_i64 = arith.constant 20 : i64
      %121 = arith.andi %c21_i64, %c20_i64 : i64
      %c33_i32_51 = arith.constant 33 : i32
      %122 = arith.subi %c33_i32_51, %c33_i32_51 : i32
      %cst_52 = arith.constant -6.5199999999999996 : f64
      %123 = arith.addf %cst_52, %cst_52 : f64
      %c0_53 = arith.constant 0 : index
      %c3_54 = arith.constant 3 : index
      %c1_55 = arith.constant 1 : index
      %124 = scf.for %arg3 = %c0_53 to %c3_54 step %c1_55 iter_args(%arg4 = %c33_i32_51) -> (i32) {
        %c0_56 = arith.constant 0 : index
        %c2_57 = arith.constant 2 : index
        %c1_58 = arith.constant 1 : index
        %c39_i32 = arith.constant 39 : i32
        %125 = scf.for %arg5 = %c0_56 to %c2_57 step %c1_58 iter_args(%arg6 = %c39_i32) -> (i32) {
          %128 = arith.maxsi %104, %104 : i8
          %129 = arith.addf %103, %cst_35 : f32
          %c16_i32 = arith.constant 16 : i32
          %130 = arith.subi %122, %c16_i32 : i32
          %cst_59 = arith.constant 7.871000e+00 : f64
          %131 = arith.subf %cst_59, %cst_52 : f64
          %132 = arith.subf %cst_59, %123 : f64
          %c9_i64 = arith.constant 9 : i64
          %133 = arith.xori %c9_i64, %121 : i64
          scf.yield %130 : i32
        }
        %126 = arith.andi %125, %122 : i32
        %127 = arith.addf %103, %cst_35 : f32
        scf.yield %c33_i32_51 : i32
      }
      scf.yield %105 : i8
    }
    %107 = scf.parallel (%arg1) = (%56) to (%24) step (%102) init (%56) -> index {
      %c8_i32_51 = arith.constant 8 : i32
      %121 = arith.addi %c8_i32_51, %c8_i32_51 : i32
      %cst_52 = arith.constant -5.693000e+00 : f32
      %122 = arith.subf %cst_52, %cst_52 : f32
      %123 = arith.subi %c8_i32_51, %121 : i32
      %124 = arith.mulf %122, %122 : f32
      scf.reduce(%arg1 : index) {
      ^bb0(%arg2: index, %arg3: index):
        %125 = arith.addi %arg2, %arg3 : index
        scf.reduce.return %125 : index
      }
    }
    %c88_i32 = arith.constant 88 : i32
    %108 = arith.addi %c88_i32, %c88_i32 : i32
    %cst_39 = arith.constant -1.025000e+00 : f64
    %109 = arith.subf %cst_39, %cst_39 : f64
    %c25_i8 = arith.constant 25 : i8
    %110 = arith.subi %c25_i8, %c25_i8 : i8
    %alloc = memref.alloc() : memref<4xf64>
    affine.for %arg1 = 0 to 4 {
      affine.store %109, %alloc[%arg1] : memref<4xf64>
    }
    %111 = affine.load %alloc[3] : memref<4xf64>
    memref.dealloc %alloc : memref<4xf64>
    %cst_40 = arith.constant dense<[88, 46, 67, 88, 50, 1, 90, 76]> : tensor<8xi8>
    %112 = tensor.empty() : tensor<8xi8>
    %c17_i8 = arith.constant 17 : i8
    %113 = linalg.fill ins(%c17_i8 : i8) outs(%112 : tensor<8xi8>) -> tensor<8xi8>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_40 : tensor<8xi8>) outs(%113 : tensor<8xi8>) {
    ^bb0(%in: i8, %out: i8):
      %121 = arith.muli %in, %out : i8
      linalg.yield %121 : i8
    } -> tensor<8xi8>
    %c1_41 = arith.constant 1 : index
    %extracted_42 = tensor.extract %114[%c1_41] : tensor<8xi8>
    %c91_i64_43 = arith.constant 91 : i64
    %c80_i64 = arith.constant 80 : i64
    %115 = arith.cmpi slt, %c91_i64_43, %c80_i64 : i64
    %116 = scf.if %115 -> (i8) {
      %121 = arith.subi %c91_i64_43, %c91_i64_43 : i64
      %cst_51 = arith.constant -4.151000e+00 : f32
      %cst_52 = arith.constant 7.940000e-01 : f32
      %122 = arith.addf %cst_51, %cst_52 : f32
      %c34_i32 = arith.constant 34 : i32
      %123 = arith.maxsi %c34_i32, %c34_i32 : i32
      %124 = arith.subi %123, %123 : i32
      scf.yield %c17_i8 : i8
    } else {
      %cst_51 = arith.constant -2.667000e+00 : f32
      %121 = arith.addf %cst_51, %cst_51 : f32
      %c71_i32 = arith.constant 71 : i32
      %122 = arith.sitofp %c71_i32 : i32 to f32
      scf.yield %extracted_42 : i8
    }
    %cst_44 = arith.constant dense<[0.853299975, -7.584000e-01, 1.159000e-01, -2.302000e-01, 5.432000e-01, 5.243000e-01, -7.792000e-01, 5.211000e-01]> : tensor<8xf32>
    %117 = tensor.empty() : tensor<8xf32>
    %cst_45 = arith.constant 4.940000e-01 : f32
    %118 = linalg.fill ins(%cst_45 : f32) outs(%117 : tensor<8xf32>) -> tensor<8xf32>
    %119 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_44 : tensor<8xf32>) outs(%118 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %121 = arith.subf %in, %out : f32
      linalg.yield %121 : f32
    } -> tensor<8xf32>
    %c1_46 = arith.constant 1 : index
    %extracted_47 = tensor.extract %119[%c1_46] : tensor<8xf32>
    %c0_48 = arith.constant 0 : index
    %c4_49 = arith.constant 4 : index
    %c1_50 = arith.constant 1 : index
    %120 = scf.for %arg1 = %c0_48 to %c4_49 step %c1_50 iter_args(%arg2 = %cst_45) -> (f32) {
      %c56_i32 = arith.constant 56 : i32
      %121 = arith.cmpi ne, %c56_i32, %c56_i32 : i32
      %122 = scf.if %121 -> (i64) {
        %c61_i8 = arith.constant 61 : i8
        %127 = arith.addi %c17_i8, %c61_i8 : i8
        %c0_56 = arith.constant 0 : index
        %c5_57 = arith.constant 5 : index
        %c1_58 = arith.constant 1 : index
        %128 = scf.for %arg3 = %c0_56 to %c5_57 step %c1_58 iter_args(%arg4 = %c56_i32) -> (i32) {
          %129 = arith.andi %c91_i64_43, %c91_i64_43 : i64
          %130 = arith.andi %c56_i32, %c56_i32 : i32
          scf.yield %arg4 : i32
        }
        scf.yield %c80_i64 : i64
      } else {
        %127 = arith.subf %arg2, %extracted_47 : f32
        %cst_56 = arith.constant dense<[5.206000e-01, 0.865599989, -3.993000e-01, 2.740000e-02, 7.393000e-01, -5.747000e-01, 0.642499983, -6.538000e-01]> : tensor<8xf32>
        %128 = tensor.empty() : tensor<8xf32>
        %129 = linalg.fill ins(%127 : f32) outs(%128 : tensor<8xf32>) -> tensor<8xf32>
        %130 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_56 : tensor<8xf32>) outs(%129 : tensor<8xf32>) {
        ^bb0(%in: f32, %out: f32):
          %133 = arith.addf %in, %out : f32
          linalg.yield %133 : f32
        } -> tensor<8xf32>
        %c1_57 = arith.constant 1 : index
        %extracted_58 = tensor.extract %130[%c1_57] : tensor<8xf32>
        %131 = arith.subi %c56_i32, %c56_i32 : i32
        %c65_i32 = arith.constant 65 : i32
        %c45_i32 = arith.constant 45 : i32
        %132 = arith.subi %c65_i32, %c45_i32 : i32
        scf.yield %c91_i64_43 : i64
      }
      %cst_51 = arith.constant -4.868000e+00 : f64
      %123 = arith.mulf %cst_51, %cst_51 : f64
      %cst_52 = arith.constant -3.799000e+00 : f64
      %124 = arith.mulf %cst_52, %123 : f64
      %c0_53 = arith.constant 0 : index
      %c5_54 = arith.constant 5 : index
      %c1_55 = arith.constant 1 : index
      %125 = scf.for %arg3 = %c0_53 to %c5_54 step %c1_55 iter_args(%arg4 = %c56_i32) -> (i32) {
        %c0_56 = arith.constant 0 : index
        %c3_57 = arith.constant 3 : index
        %c1_58 = arith.constant 1 : index
        %127 = scf.for %arg5 = %c0_56 to %c3_57 step %c1_58 iter_args(%arg6 = %extracted_42) -> (i8) {
          %133 = arith.addi %c80_i64, %c91_i64_43 : i64
          %134 = arith.subf %cst_45, %extracted_47 : f32
          %c91_i8 = arith.constant 91 : i8
          scf.yield %c91_i8 : i8
        }
        %128 = vector.broadcast %cst_51 : f64 to vector<4xf64>
        %129 = vector.broadcast %123 : f64 to vector<4xf64>
        %130 = arith.addf %128, %129 : vector<4xf64>
        %131 = vector.reduction <add>, %130 : vector<4xf64> into f64
        %cst_59 = arith.constant 8.180000e-01 : f64
        %132 = arith.addf %cst_59, %131 : f64
        scf.yield %arg4 : i32
      }
      %126 = arith.xori %122, %c80_i64 : i64
      scf.yield %arg2 : f32
    }
    return %107 : index
  }
}
