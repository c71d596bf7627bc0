// RUN: mlir-opt-22 --strip-debuginfo --fold-tensor-subset-ops --canonicalize --linalg-generalize-named-ops --loop-invariant-code-motion --resolve-shaped-type-result-dims --affine-loop-normalize --memref-expand --sroa --scf-for-loop-canonicalization --fold-memref-alias-ops --sccp --control-flow-sink --affine-simplify-structures --linalg-specialize-generic-ops --convert-linalg-to-loops --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-vector-to-llvm --convert-math-to-llvm --convert-index-to-llvm --convert-cf-to-llvm --canonicalize --cse --reconcile-unrealized-casts %s
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> ()>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0) -> (d0)>
module {
  func.func @tally_fold_841(%arg0: i32, %arg1: i32) -> i32 {
    %cst_3 = arith.constant 7.766000e+00 : f64
    %5 = arith.subf %cst_3, %cst_3 : f64
    %c5_i8 = arith.constant 5 : i8
    %6 = arith.maxsi %c5_i8, %c5_i8 : i8
    %cst_4 = arith.constant -5.580000e+00 : f64
    %7 = arith.subf %cst_4, %cst_4 : f64
    %cst_5 = arith.constant -6.76599979 : f32
    %8 = arith.addf %cst_5, %cst_5 : f32
    %9 = arith.addi %6, %c5_i8 : i8
    %10 = arith.addf %8, %cst_5 : f32
    %cst_6 = arith.constant 4.083000e+00 : f64
    %cst_7 = arith.constant 3.425000e+00 : f64
    %11 = arith.addf %cst_6, %cst_7 : f64
    %12 = arith.addf %cst_4, %cst_7 : f64
    return %arg0 : i32
  }
  func.func @ramp_halo_757(%arg0: tensor<8xi32>, %arg1: i32) -> tensor<8xi32> {
    %cst_3 = arith.constant -7.488000e+00 : f64
    %5 = arith.addf %cst_3, %cst_3 : f64
    %6 = arith.subf %cst_3, %5 : f64
    %cst_4 = arith.constant 4.079000e+00 : f32
    %7 = arith.mulf %cst_4, %cst_4 : f32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %8 = scf.for %arg2 = %c0 to %c4 step %c1 iter_args(%arg3 = %7) -> (f32) {
      %14 = arith.subf %cst_4, %cst_4 : f32
      %15 = arith.subi %arg1, %arg1 : i32
      %c0_6 = arith.constant 0 : index
      %c5 = arith.constant 5 : index
      %c1_7 = arith.constant 1 : index
      %16 = scf.for %arg4 = %c0_6 to %c5 step %c1_7 iter_args(%arg5 = %cst_4) -> (f32) {
        %18 = arith.muli %15, %arg1 : i32
        %19 = arith.addf %cst_4, %arg5 : f32
        %20 = arith.andi %arg1, %arg1 : i32
        %c20_i8 = arith.constant 20 : i8
        %21 = arith.muli %c20_i8, %c20_i8 : i8
        scf.yield %7 : f32
      }
      %c0_8 = arith.constant 0 : index
      %c5_9 = arith.constant 5 : index
      %c1_10 = arith.constant 1 : index
      %c22_i8 = arith.constant 22 : i8
      %17 = scf.for %arg4 = %c0_8 to %c5_9 step %c1_10 iter_args(%arg5 = %c22_i8) -> (i8) {
        %18 = arith.mulf %5, %cst_3 : f64
        %19 = arith.mulf %5, %cst_3 : f64
        %c29_i64 = arith.constant 29 : i64
        %20 = arith.subi %c29_i64, %c29_i64 : i64
        scf.yield %arg5 : i8
      }
      scf.yield %7 : f32
    }
    %9 = arith.cmpi uge, %arg1, %arg1 : i32
    %10 = arith.select %9, %6, %5 : f64
    %11 = arith.addf %6, %cst_3 : f64
    %cst_5 = arith.constant -3.151000e+00 : f32
    %12 = arith.addf %7, %cst_5 : f32
    %13 = arith.subf %6, %5 : f64
    return %arg0 : tensor<8xi32>
  }
  func.func @carry_pack_662(%arg0: tensor<3xi32>, %arg1: i32) -> tensor<3xi32> {
    %c9_i64 = arith.constant 9 : i64
    %5 = arith.andi %c9_i64, %c9_i64 : i64
    %c12_i8 = arith.constant 12 : i8
    %6 = arith.andi %c12_i8, %c12_i8 : i8
    %cst_3 = arith.constant -2.990000e+00 : f32
    %cst_4 = arith.constant 3.294000e+00 : f32
    %7 = arith.subf %cst_3, %cst_4 : f32
    %8 = arith.andi %arg1, %arg1 : i32
    %9 = arith.addi %8, %8 : i32
    %c42_i8 = arith.constant 42 : i8
    %10 = arith.xori %c12_i8, %c42_i8 : i8
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c92_i64 = arith.constant 92 : i64
    %11 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %c92_i64) -> (i64) {
      %13 = arith.cmpi uge, %c42_i8, %c42_i8 : i8
      %14 = scf.if %13 -> (f32) {
        %19 = arith.subi %arg1, %arg1 : i32
        %20 = arith.muli %10, %c12_i8 : i8
        scf.yield %cst_3 : f32
      } else {
        %19 = arith.andi %6, %6 : i8
        %cst_6 = arith.constant -6.875000e+00 : f64
        %20 = arith.addf %cst_6, %cst_6 : f64
        %cst_7 = arith.constant 1.345000e+00 : f32
        scf.yield %cst_7 : f32
      }
      %15 = arith.addf %cst_4, %14 : f32
      %cst_5 = arith.constant 5.966000e+00 : f32
      %16 = arith.subf %cst_5, %cst_4 : f32
      %17 = arith.addi %c12_i8, %c12_i8 : i8
      %18 = arith.addi %5, %arg3 : i64
      scf.yield %arg3 : i64
    }
    %c84_i8 = arith.constant 84 : i8
    %12 = arith.addi %c84_i8, %6 : i8
    return %arg0 : tensor<3xi32>
  }
  func.func @warp_halo_590(%arg0: tensor<3xi32>, %arg1: i32) -> tensor<3xi32> {
    %cst_3 = arith.constant -5.431000e+00 : f64
    %5 = arith.mulf %cst_3, %cst_3 : f64
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c72_i64 = arith.constant 72 : i64
    %6 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %c72_i64) -> (i64) {
      %c14_i32 = arith.constant 14 : i32
      %14 = arith.cmpi uge, %arg1, %c14_i32 : i32
      %15 = scf.if %14 -> (i8) {
        %19 = arith.muli %c14_i32, %arg1 : i32
        %cst_6 = arith.constant -2.611000e+00 : f32
        %20 = arith.addf %cst_6, %cst_6 : f32
        %21 = arith.addf %cst_6, %20 : f32
        %c66_i8 = arith.constant 66 : i8
        %22 = arith.xori %c66_i8, %c66_i8 : i8
        %cst_7 = arith.constant -6.159000e+00 : f64
        %23 = arith.addf %cst_7, %5 : f64
        scf.yield %22 : i8
      } else {
        %19 = arith.addf %5, %5 : f64
        %c8_i32 = arith.constant 8 : i32
        %20 = arith.muli %c8_i32, %c8_i32 : i32
        %c78_i8 = arith.constant 78 : i8
        %21 = arith.muli %c78_i8, %c78_i8 : i8
        %22 = scf.if %14 -> (i32) {
          %23 = arith.cmpi ne, %c72_i64, %arg3 : i64
          %cst_6 = arith.constant 8.090000e-01 : f32
          %24 = arith.select %23, %cst_6, %cst_6 : f32
          %25 = arith.xori %c14_i32, %arg1 : i32
          %26 = arith.cmpi uge, %arg3, %c72_i64 : i64
          %c89_i32 = arith.constant 89 : i32
          %27 = arith.select %26, %c89_i32, %c8_i32 : i32
          scf.yield %20 : i32
        } else {
          %23 = arith.andi %c72_i64, %c72_i64 : i64
          %c68_i32 = arith.constant 68 : i32
          %24 = arith.select %14, %arg1, %c68_i32 : i32
          %cst_6 = arith.constant 2.227000e+00 : f32
          %25 = arith.subf %cst_6, %cst_6 : f32
          %26 = arith.addf %19, %cst_3 : f64
          %27 = arith.maxsi %c72_i64, %c72_i64 : i64
          %28 = arith.xori %21, %21 : i8
          %c47_i32 = arith.constant 47 : i32
          scf.yield %c47_i32 : i32
        }
        scf.yield %c78_i8 : i8
      }
      %16 = arith.subi %arg3, %arg3 : i64
      %17 = arith.xori %c14_i32, %arg1 : i32
      %18 = arith.maxsi %17, %17 : i32
      scf.yield %c72_i64 : i64
    }
    %c0_4 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_5 = arith.constant 1 : index
    %7 = scf.for %arg2 = %c0_4 to %c4 step %c1_5 iter_args(%arg3 = %cst_3) -> (f64) {
      %cst_6 = arith.constant -2.027000e+00 : f32
      %14 = arith.subf %cst_6, %cst_6 : f32
      %15 = arith.andi %c72_i64, %c72_i64 : i64
      scf.yield %5 : f64
    }
    %8 = arith.addi %6, %c72_i64 : i64
    %9 = arith.mulf %5, %5 : f64
    %c59_i8 = arith.constant 59 : i8
    %10 = arith.cmpi ne, %c59_i8, %c59_i8 : i8
    %c25_i32 = arith.constant 25 : i32
    %11 = arith.select %10, %c25_i32, %arg1 : i32
    %c36_i32 = arith.constant 36 : i32
    %12 = arith.muli %11, %c36_i32 : i32
    %13 = arith.mulf %9, %7 : f64
    return %arg0 : tensor<3xi32>
  }
  func.func @halo_scan_430(%arg0: i32, %arg1: i32) -> i32 {
    %c41_i64 = arith.constant 41 : i64
    %5 = arith.xori %c41_i64, %c41_i64 : i64
    %6 = arith.subi %5, %c41_i64 : i64
    %c15_i8 = arith.constant 15 : i8
    %7 = arith.cmpi slt, %c15_i8, %c15_i8 : i8
    %8 = arith.select %7, %arg1, %arg1 : i32
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %cst_3 = arith.constant -3.720000e-01 : f32
    %9 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %cst_3) -> (f32) {
      %14 = arith.addi %arg1, %8 : i32
      %c45_i64 = arith.constant 45 : i64
      %15 = arith.addi %6, %c45_i64 : i64
      %16 = arith.mulf %cst_3, %arg3 : f32
      %c71_i64 = arith.constant 71 : i64
      %17 = arith.xori %c41_i64, %c71_i64 : i64
      %18 = arith.xori %c71_i64, %6 : i64
      %19 = arith.addi %6, %18 : i64
      scf.yield %arg3 : f32
    }
    %cst_4 = arith.constant -7.028000e+00 : f64
    %cst_5 = arith.constant -4.765000e+00 : f64
    %10 = arith.addf %cst_4, %cst_5 : f64
    %11 = scf.if %7 -> (f64) {
      %14 = arith.xori %c15_i8, %c15_i8 : i8
      %15 = arith.andi %14, %14 : i8
      %cst_6 = arith.constant -3.417000e+00 : f64
      scf.yield %cst_6 : f64
    } else {
      %14 = scf.if %7 -> (f64) {
        %19 = scf.if %7 -> (f64) {
          %c79_i64 = arith.constant 79 : i64
          %23 = arith.xori %c79_i64, %c79_i64 : i64
          %24 = arith.cmpi slt, %8, %arg1 : i32
          %c4_i8 = arith.constant 4 : i8
          %25 = arith.select %24, %c15_i8, %c4_i8 : i8
          %26 = arith.select %24, %cst_4, %cst_5 : f64
          %cst_6 = arith.constant 4.865000e+00 : f64
          %27 = arith.mulf %cst_5, %cst_6 : f64
          %28 = arith.maxsi %8, %8 : i32
          %29 = arith.select %7, %8, %arg1 : i32
          scf.yield %10 : f64
        } else {
          %23 = arith.maxsi %6, %6 : i64
          %24 = arith.xori %23, %c41_i64 : i64
          scf.yield %cst_5 : f64
        }
        %20 = arith.addi %8, %arg1 : i32
        %c43_i64 = arith.constant 43 : i64
        %21 = arith.subi %5, %c43_i64 : i64
        %c88_i8 = arith.constant 88 : i8
        %22 = arith.addi %c88_i8, %c88_i8 : i8
        scf.yield %19 : f64
      } else {
        %c0_6 = arith.constant 0 : index
        %c2 = arith.constant 2 : index
        %c1_7 = arith.constant 1 : index
        %19 = scf.for %arg2 = %c0_6 to %c2 step %c1_7 iter_args(%arg3 = %8) -> (i32) {
          %24 = arith.muli %c15_i8, %c15_i8 : i8
          %25 = arith.select %7, %c41_i64, %c41_i64 : i64
          %26 = arith.andi %8, %8 : i32
          %c57_i8 = arith.constant 57 : i8
          %27 = arith.addi %c57_i8, %c15_i8 : i8
          scf.yield %8 : i32
        }
        %20 = arith.addf %9, %cst_3 : f32
        %21 = arith.cmpi slt, %8, %19 : i32
        %22 = arith.select %21, %8, %19 : i32
        %23 = arith.muli %22, %8 : i32
        scf.yield %cst_5 : f64
      }
      %c13_i32 = arith.constant 13 : i32
      %15 = arith.cmpi slt, %8, %c13_i32 : i32
      %16 = scf.if %15 -> (i64) {
        %19 = arith.subi %c15_i8, %c15_i8 : i8
        %c99_i32 = arith.constant 99 : i32
        %20 = arith.subi %arg1, %c99_i32 : i32
        %21 = arith.addi %6, %5 : i64
        %22 = arith.addf %cst_5, %10 : f64
        scf.yield %5 : i64
      } else {
        %19 = arith.xori %c15_i8, %c15_i8 : i8
        %20 = scf.if %15 -> (f64) {
          %25 = arith.mulf %cst_3, %cst_3 : f32
          %c13_i32_6 = arith.constant 13 : i32
          %26 = arith.cmpi slt, %c13_i32, %c13_i32_6 : i32
          %27 = arith.select %26, %8, %8 : i32
          %cst_7 = arith.constant -4.170000e-01 : f64
          scf.yield %cst_7 : f64
        } else {
          %25 = arith.maxsi %c13_i32, %c13_i32 : i32
          %26 = arith.maxsi %6, %5 : i64
          %27 = arith.xori %26, %c41_i64 : i64
          scf.yield %14 : f64
        }
        %21 = arith.addi %19, %19 : i8
        %22 = arith.subf %14, %20 : f64
        %23 = arith.subf %cst_5, %10 : f64
        %c93_i64 = arith.constant 93 : i64
        %24 = arith.subi %5, %c93_i64 : i64
        scf.yield %24 : i64
      }
      %17 = arith.subi %8, %8 : i32
      %18 = arith.addi %17, %17 : i32
      scf.yield %cst_5 : f64
    }
    %c64_i8 = arith.constant 64 : i8
    %12 = arith.addi %c15_i8, %c64_i8 : i8
    %13 = arith.select %7, %12, %c15_i8 : i8
    return %arg0 : i32
  }
  func.func @pack_sweep_336(%arg0: i32, %arg1: i32) -> i32 {
    %c72_i8 = arith.constant 72 : i8
    %5 = arith.addi %c72_i8, %c72_i8 : i8
    %6 = arith.andi %arg1, %arg1 : i32
    %cst_3 = arith.constant 2.692000e+00 : f32
    %cst_4 = arith.constant 5.827000e+00 : f32
    %7 = arith.mulf %cst_3, %cst_4 : f32
    %8 = arith.addf %cst_3, %cst_4 : f32
    %c5_i64 = arith.constant 5 : i64
    %c26_i64 = arith.constant 26 : i64
    %9 = arith.addi %c5_i64, %c26_i64 : i64
    %c50_i32 = arith.constant 50 : i32
    %10 = arith.addi %c50_i32, %6 : i32
    %11 = arith.addi %10, %c50_i32 : i32
    %c66_i64 = arith.constant 66 : i64
    %12 = arith.addi %c26_i64, %c66_i64 : i64
    return %arg0 : i32
  }
  func.func @carry_blend_264(%arg0: i32, %arg1: i32) -> i32 {
    %c23_i8 = arith.constant 23 : i8
    %5 = arith.muli %c23_i8, %c23_i8 : i8
    %c77_i8 = arith.constant 77 : i8
    %6 = arith.xori %c77_i8, %5 : i8
    %c49_i64 = arith.constant 49 : i64
    %7 = arith.subi %c49_i64, %c49_i64 : i64
    %8 = arith.andi %5, %6 : i8
    %c34_i64 = arith.constant 34 : i64
    %9 = arith.subi %c49_i64, %c34_i64 : i64
    %cst_3 = arith.constant -8.742000e+00 : f64
    %10 = arith.mulf %cst_3, %cst_3 : f64
    %11 = arith.subi %c49_i64, %7 : i64
    %cst_4 = arith.constant 7.728000e+00 : f32
    %12 = arith.subf %cst_4, %cst_4 : f32
    return %arg0 : i32
  }
  func.func @norm_sweep_154(%arg0: tensor<3xi32>, %arg1: i32) -> tensor<3xi32> {
    %c87_i64 = arith.constant 87 : i64
    %5 = arith.muli %c87_i64, %c87_i64 : i64
    %6 = arith.muli %c87_i64, %c87_i64 : i64
    %7 = arith.cmpi slt, %c87_i64, %6 : i64
    %8 = scf.if %7 -> (f32) {
      %c99_i64 = arith.constant 99 : i64
      %14 = arith.maxsi %c99_i64, %c99_i64 : i64
      %cst_7 = arith.constant -3.885000e+00 : f32
      %15 = arith.subf %cst_7, %cst_7 : f32
      %c18_i8 = arith.constant 18 : i8
      %16 = arith.xori %c18_i8, %c18_i8 : i8
      %c0_8 = arith.constant 0 : index
      %c4_9 = arith.constant 4 : index
      %c1_10 = arith.constant 1 : index
      %17 = scf.for %arg2 = %c0_8 to %c4_9 step %c1_10 iter_args(%arg3 = %cst_7) -> (f32) {
        %cst_12 = arith.constant 6.167000e+00 : f64
        %20 = arith.mulf %cst_12, %cst_12 : f64
        %21 = arith.addf %20, %cst_12 : f64
        %22 = arith.sitofp %arg1 : i32 to f64
        %23 = arith.select %7, %arg1, %arg1 : i32
        %24 = arith.mulf %arg3, %cst_7 : f32
        scf.yield %24 : f32
      }
      %18 = arith.subf %15, %17 : f32
      %cst_11 = arith.constant -7.997000e+00 : f64
      %19 = arith.subf %cst_11, %cst_11 : f64
      scf.yield %15 : f32
    } else {
      %14 = arith.xori %6, %5 : i64
      %cst_7 = arith.constant -5.393000e+00 : f32
      %15 = arith.subf %cst_7, %cst_7 : f32
      %16 = arith.mulf %15, %15 : f32
      scf.yield %16 : f32
    }
    %9 = arith.subi %arg1, %arg1 : i32
    %cst_3 = arith.constant 5.110000e+00 : f64
    %10 = arith.mulf %cst_3, %cst_3 : f64
    %11 = arith.maxsi %arg1, %arg1 : i32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %cst_4 = arith.constant -3.141000e+00 : f64
    %12 = scf.for %arg2 = %c0 to %c4 step %c1 iter_args(%arg3 = %cst_4) -> (f64) {
      %14 = arith.subf %cst_3, %cst_3 : f64
      %15 = arith.subf %8, %8 : f32
      %16 = arith.subf %15, %8 : f32
      %17 = scf.if %7 -> (i8) {
        %18 = arith.xori %9, %9 : i32
        %19 = arith.subf %cst_4, %arg3 : f64
        %cst_7 = arith.constant 6.077000e+00 : f32
        %20 = arith.subf %cst_7, %15 : f32
        %21 = arith.mulf %arg3, %cst_4 : f64
        %c83_i8 = arith.constant 83 : i8
        scf.yield %c83_i8 : i8
      } else {
        %18 = arith.maxsi %6, %c87_i64 : i64
        %19 = arith.mulf %10, %14 : f64
        %20 = arith.select %7, %arg1, %arg1 : i32
        %c2_i8 = arith.constant 2 : i8
        scf.yield %c2_i8 : i8
      }
      scf.yield %cst_4 : f64
    }
    %c0_5 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_6 = arith.constant 1 : index
    %13 = scf.for %arg2 = %c0_5 to %c2 step %c1_6 iter_args(%arg3 = %8) -> (f32) {
      %14 = arith.muli %11, %11 : i32
      %15 = arith.addi %c87_i64, %c87_i64 : i64
      scf.yield %arg3 : f32
    }
    return %arg0 : tensor<3xi32>
  }
  func.func @halo_fold_83(%arg0: tensor<3x8xi32>, %arg1: i32) -> tensor<3x8xi32> {
    %5 = arith.maxsi %arg1, %arg1 : i32
    %cst_3 = arith.constant 1.273000e+00 : f64
    %6 = arith.subf %cst_3, %cst_3 : f64
    %c59_i64 = arith.constant 59 : i64
    %7 = arith.xori %c59_i64, %c59_i64 : i64
    %cst_4 = arith.constant -8.069000e+00 : f32
    %8 = arith.subf %cst_4, %cst_4 : f32
    %c97_i8 = arith.constant 97 : i8
    %9 = arith.andi %c97_i8, %c97_i8 : i8
    %10 = arith.mulf %8, %8 : f32
    %c88_i32 = arith.constant 88 : i32
    %c38_i32 = arith.constant 38 : i32
    %11 = arith.muli %c88_i32, %c38_i32 : i32
    %12 = arith.xori %c88_i32, %c88_i32 : i32
    return %arg0 : tensor<3x8xi32>
  }
  func.func @ramp_carry_23(%arg0: i32, %arg1: i32) -> i32 {
    %cst_3 = arith.constant 4.267000e+00 : f64
    %cst_4 = arith.constant -2.110000e+00 : f64
    %5 = arith.subf %cst_3, %cst_4 : f64
    %c23_i64 = arith.constant 23 : i64
    %6 = arith.andi %c23_i64, %c23_i64 : i64
    %7 = arith.muli %c23_i64, %6 : i64
    %8 = arith.mulf %cst_3, %5 : f64
    %c40_i8 = arith.constant 40 : i8
    %9 = arith.xori %c40_i8, %c40_i8 : i8
    %10 = arith.subi %c40_i8, %9 : i8
    %11 = arith.sitofp %arg1 : i32 to f64
    %12 = arith.cmpi ne, %6, %7 : i64
    %13 = scf.if %12 -> (f32) {
      %14 = arith.xori %c40_i8, %10 : i8
      %cst_5 = arith.constant 7.7759999999999998 : f64
      %15 = arith.subf %cst_5, %11 : f64
      %16 = arith.muli %7, %c23_i64 : i64
      %cst_6 = arith.constant -6.456000e+00 : f32
      scf.yield %cst_6 : f32
    } else {
      %14 = scf.if %12 -> (f64) {
        %c84_i32 = arith.constant 84 : i32
        %16 = arith.xori %arg1, %c84_i32 : i32
        %17 = arith.xori %c84_i32, %c84_i32 : i32
        %c78_i32 = arith.constant 78 : i32
        %18 = arith.maxsi %16, %c78_i32 : i32
        %19 = arith.maxsi %6, %6 : i64
        %cst_6 = arith.constant -6.186000e+00 : f64
        scf.yield %cst_6 : f64
      } else {
        %c2_i8 = arith.constant 2 : i8
        %16 = arith.addi %10, %c2_i8 : i8
        %17 = arith.cmpi slt, %arg1, %arg1 : i32
        %18 = scf.if %17 -> (f32) {
          %c48_i64 = arith.constant 48 : i64
          %20 = arith.xori %c48_i64, %7 : i64
          %cst_6 = arith.constant -7.070000e-01 : f32
          %21 = arith.subf %cst_6, %cst_6 : f32
          %22 = arith.addi %c2_i8, %c2_i8 : i8
          scf.yield %cst_6 : f32
        } else {
          %20 = arith.select %12, %arg1, %arg1 : i32
          %c38_i32 = arith.constant 38 : i32
          %21 = arith.addi %c38_i32, %arg1 : i32
          %cst_6 = arith.constant 8.748000e+00 : f32
          %cst_7 = arith.constant 8.80799961 : f32
          %22 = arith.addf %cst_6, %cst_7 : f32
          %23 = arith.select %12, %5, %11 : f64
          %24 = arith.subf %cst_7, %cst_6 : f32
          scf.yield %24 : f32
        }
        %19 = arith.subi %16, %c2_i8 : i8
        scf.yield %8 : f64
      }
      %15 = arith.addi %c40_i8, %9 : i8
      %cst_5 = arith.constant 7.60599994 : f32
      scf.yield %cst_5 : f32
    }
    return %arg0 : i32
  }
  %cst = arith.constant 3.503000e+00 : f64
  %0 = arith.subf %cst, %cst : f64
  %c36_i64 = arith.constant 36 : i64
  %1 = arith.cmpi uge, %c36_i64, %c36_i64 : i64
  %2 = scf.if %1 -> (i32) {
    %c81_i8 = arith.constant 81 : i8
    %5 = arith.subi %c81_i8, %c81_i8 : i8
    %c2_i32 = arith.constant 2 : i32
    %6 = arith.addi %c2_i32, %c2_i32 : i32
    %7 = arith.addi %c36_i64, %c36_i64 : i64
    %8 = arith.addf %cst, %0 : f64
    %cst_3 = arith.constant -5.410000e-01 : f32
    %9 = arith.subf %cst_3, %cst_3 : f32
    %10 = arith.muli %c81_i8, %5 : i8
    scf.yield %6 : i32
  } else {
    %cst_3 = arith.constant -5.607000e+00 : f32
    %5 = arith.subf %cst_3, %cst_3 : f32
    %cst_4 = arith.constant 3.828000e+00 : f32
    %6 = arith.subf %5, %cst_4 : f32
    %7 = arith.muli %c36_i64, %c36_i64 : i64
    %c52_i32 = arith.constant 52 : i32
    scf.yield %c52_i32 : i32
  }
  %cst_0 = arith.constant -5.273000e+00 : f64
  %3 = arith.subf %0, %cst_0 : f64
  %cst_1 = arith.constant 5.138000e+00 : f32
  %cst_2 = arith.constant -5.147000e+00 : f32
  %4 = arith.subf %cst_1, %cst_2 : f32
  func.func @outer_scaled(%arg0: tensor<3xi32>, %arg1: tensor<8xi32>, %arg2: i32, %arg3: tensor<3x8xi32>) -> tensor<3x8xi32> {
    %cst_3 = arith.constant 4.168000e+00 : f64
    %5 = arith.subf %cst_3, %cst_3 : f64
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %6 = scf.for %arg4 = %c0 to %c4 step %c1 iter_args(%arg5 = %arg2) -> (i32) {
      %c78_i64 = arith.constant 78 : i64
      %c41_i64 = arith.constant 41 : i64
      %104 = arith.xori %c78_i64, %c41_i64 : i64
      %c49_i8 = arith.constant 49 : i8
      %105 = arith.andi %c49_i8, %c49_i8 : i8
      %c79_i8 = arith.constant 79 : i8
      %106 = arith.cmpi uge, %c49_i8, %c79_i8 : i8
      %107 = arith.select %106, %c41_i64, %c41_i64 : i64
      %c42_i32 = arith.constant 42 : i32
      %108 = arith.andi %c42_i32, %c42_i32 : i32
      %cst_51 = arith.constant -1.440000e+00 : f64
      %109 = arith.select %106, %5, %cst_51 : f64
      scf.yield %arg5 : i32
    }
    %c0_4 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1_5 = arith.constant 1 : index
    %c11_i32 = arith.constant 11 : i32
    %7 = scf.for %arg4 = %c0_4 to %c5 step %c1_5 iter_args(%arg5 = %c11_i32) -> (i32) {
      %c80_i64 = arith.constant 80 : i64
      %104 = arith.maxsi %c80_i64, %c80_i64 : i64
      %cst_51 = arith.constant 4.680000e-01 : f64
      %105 = arith.mulf %cst_51, %cst_51 : f64
      %cst_52 = arith.constant 3.333000e+00 : f32
      %cst_53 = arith.constant -5.460000e+00 : f32
      %106 = arith.mulf %cst_52, %cst_53 : f32
      %cst_54 = arith.constant 8.234000e+00 : f64
      %107 = arith.subf %105, %cst_54 : f64
      %108 = arith.sitofp %c11_i32 : i32 to f32
      %109 = arith.addi %c11_i32, %arg5 : i32
      scf.yield %109 : i32
    }
    %c1_i32 = arith.constant 1 : i32
    %8 = call @ramp_halo_757(%arg1, %c1_i32) : (tensor<8xi32>, i32) -> tensor<8xi32>
    %c57_i32 = arith.constant 57 : i32
    %9 = arith.addi %c57_i32, %c57_i32 : i32
    %c70_i64 = arith.constant 70 : i64
    %10 = arith.andi %c70_i64, %c70_i64 : i64
    %cst_6 = arith.constant 8.672000e+00 : f64
    %11 = arith.subf %cst_6, %cst_6 : f64
    %12 = arith.subf %cst_6, %11 : f64
    %13 = arith.cmpi slt, %9, %9 : i32
    %14 = scf.if %13 -> (tensor<8xi32>) {
      %cst_51 = arith.constant 3.506000e+00 : f32
      %104 = arith.select %13, %cst_51, %cst_51 : f32
      %c30_i8 = arith.constant 30 : i8
      %105 = arith.subi %c30_i8, %c30_i8 : i8
      %cst_52 = arith.constant 3.307000e+00 : f32
      %106 = arith.subf %cst_52, %cst_52 : f32
      scf.yield %8 : tensor<8xi32>
    } else {
      %104 = arith.andi %10, %c70_i64 : i64
      %105 = arith.addf %12, %cst_6 : f64
      %c14_i8 = arith.constant 14 : i8
      %106 = arith.addi %c14_i8, %c14_i8 : i8
      scf.yield %8 : tensor<8xi32>
    }
    %c40_i32 = arith.constant 40 : i32
    %c68_i32 = arith.constant 68 : i32
    %15 = arith.cmpi uge, %c40_i32, %c68_i32 : i32
    %c86_i64 = arith.constant 86 : i64
    %16 = arith.select %15, %c86_i64, %c86_i64 : i64
    %c0_7 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_8 = arith.constant 1 : index
    %17 = scf.for %arg4 = %c0_7 to %c3 step %c1_8 iter_args(%arg5 = %arg0) -> (tensor<3xi32>) {
      %cst_51 = arith.constant 8.297000e+00 : f64
      %104 = arith.select %15, %cst_51, %cst_51 : f64
      %cst_52 = arith.constant 8.645000e+00 : f32
      %105 = arith.select %15, %cst_52, %cst_52 : f32
      %c69_i32_53 = arith.constant 69 : i32
      %106 = arith.subi %c68_i32, %c69_i32_53 : i32
      scf.yield %arg5 : tensor<3xi32>
    }
    %cst_9 = arith.constant -5.360000e-01 : f64
    %cst_10 = arith.constant -1.751000e+00 : f64
    %18 = arith.mulf %cst_9, %cst_10 : f64
    %c85_i32 = arith.constant 85 : i32
    %19 = arith.cmpi uge, %c85_i32, %c85_i32 : i32
    %20 = arith.select %19, %6, %6 : i32
    %c77_i64 = arith.constant 77 : i64
    %21 = arith.addi %c77_i64, %c77_i64 : i64
    %c31_i32 = arith.constant 31 : i32
    %22 = arith.muli %c31_i32, %c31_i32 : i32
    %cst_11 = arith.constant 2.440000e-01 : f64
    %23 = arith.addf %cst_11, %cst_11 : f64
    %24 = call @carry_pack_662(%17, %c31_i32) : (tensor<3xi32>, i32) -> tensor<3xi32>
    %c33_i8 = arith.constant 33 : i8
    %25 = arith.cmpi ne, %c33_i8, %c33_i8 : i8
    %26 = arith.select %25, %c33_i8, %c33_i8 : i8
    %c31_i32_12 = arith.constant 31 : i32
    %27 = call @warp_halo_590(%24, %c31_i32_12) : (tensor<3xi32>, i32) -> tensor<3xi32>
    %c2_i64 = arith.constant 2 : i64
    %28 = arith.maxsi %c2_i64, %c2_i64 : i64
    %cst_13 = arith.constant -5.385000e+00 : f32
    %29 = arith.addf %cst_13, %cst_13 : f32
    %c36_i8 = arith.constant 36 : i8
    %30 = arith.addi %c36_i8, %c36_i8 : i8
    %c0_14 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_15 = arith.constant 1 : index
    %cst_16 = arith.constant -4.740000e-01 : f64
    %31 = scf.for %arg4 = %c0_14 to %c2 step %c1_15 iter_args(%arg5 = %cst_16) -> (f64) {
      %104 = arith.maxsi %c36_i8, %c36_i8 : i8
      %105 = arith.subi %30, %104 : i8
      %106 = arith.addf %arg5, %cst_16 : f64
      scf.yield %cst_16 : f64
    }
    %c10_i8 = arith.constant 10 : i8
    %c2_i8 = arith.constant 2 : i8
    %32 = arith.cmpi uge, %c10_i8, %c2_i8 : i8
    %33 = arith.select %32, %27, %27 : tensor<3xi32>
    %c0_17 = arith.constant 0 : index
    %c4_18 = arith.constant 4 : index
    %c1_19 = arith.constant 1 : index
    %c56_i8 = arith.constant 56 : i8
    %34 = scf.for %arg4 = %c0_17 to %c4_18 step %c1_19 iter_args(%arg5 = %c56_i8) -> (i8) {
      %cst_51 = arith.constant 6.4649999999999999 : f64
      %104 = arith.mulf %cst_51, %cst_51 : f64
      %cst_52 = arith.constant 5.9939999999999998 : f64
      %105 = arith.subf %cst_51, %cst_52 : f64
      %c36_i64_53 = arith.constant 36 : i64
      %106 = arith.subi %c36_i64_53, %c36_i64_53 : i64
      scf.yield %c56_i8 : i8
    }
    %35 = arith.andi %34, %34 : i8
    %c72_i64 = arith.constant 72 : i64
    %36 = arith.maxsi %c72_i64, %c72_i64 : i64
    %cst_20 = arith.constant 1.910000e+00 : f64
    %37 = arith.addf %cst_20, %cst_20 : f64
    %c49_i32 = arith.constant 49 : i32
    %38 = call @halo_scan_430(%20, %c49_i32) : (i32, i32) -> i32
    %c65_i32 = arith.constant 65 : i32
    %39 = arith.subi %c65_i32, %c65_i32 : i32
    %c0_21 = arith.constant 0 : index
    %c5_22 = arith.constant 5 : index
    %c1_23 = arith.constant 1 : index
    %40 = scf.for %arg4 = %c0_21 to %c5_22 step %c1_23 iter_args(%arg5 = %arg3) -> (tensor<3x8xi32>) {
      %cst_51 = arith.constant -6.289000e+00 : f32
      %104 = arith.subf %cst_51, %cst_51 : f32
      %c87_i32 = arith.constant 87 : i32
      %105 = arith.xori %c87_i32, %39 : i32
      %cst_52 = arith.constant -5.787000e+00 : f64
      %106 = arith.addf %cst_52, %cst_52 : f64
      %107 = arith.andi %c65_i32, %c87_i32 : i32
      scf.yield %arg5 : tensor<3x8xi32>
    }
    %c3_i8 = arith.constant 3 : i8
    %41 = arith.cmpi ne, %c3_i8, %c3_i8 : i8
    %42 = scf.if %41 -> (f32) {
      %cst_51 = arith.constant -9.120000e-01 : f32
      %104 = arith.select %41, %cst_51, %cst_51 : f32
      %105 = arith.maxsi %c3_i8, %c3_i8 : i8
      scf.yield %104 : f32
    } else {
      %104 = arith.select %41, %c3_i8, %c3_i8 : i8
      %c9_i8 = arith.constant 9 : i8
      %105 = arith.subi %c3_i8, %c9_i8 : i8
      %c29_i64 = arith.constant 29 : i64
      %106 = arith.maxsi %c29_i64, %c29_i64 : i64
      %cst_51 = arith.constant 7.569000e+00 : f32
      scf.yield %cst_51 : f32
    }
    %cst_24 = arith.constant 7.751000e+00 : f64
    %43 = arith.mulf %cst_24, %cst_24 : f64
    %44 = scf.if %41 -> (i8) {
      %c30_i32 = arith.constant 30 : i32
      %104 = arith.subi %c30_i32, %c30_i32 : i32
      %105 = arith.muli %c3_i8, %c3_i8 : i8
      %106 = arith.cmpi uge, %104, %c30_i32 : i32
      %c81_i64 = arith.constant 81 : i64
      %107 = arith.select %106, %c81_i64, %c81_i64 : i64
      %cst_51 = arith.constant -5.617000e+00 : f64
      %cst_52 = arith.constant 4.384000e+00 : f64
      %108 = arith.select %106, %cst_51, %cst_52 : f64
      scf.yield %105 : i8
    } else {
      %104 = arith.andi %c3_i8, %c3_i8 : i8
      %cst_51 = arith.constant 6.989000e+00 : f64
      %105 = arith.subf %43, %cst_51 : f64
      %106 = arith.addi %104, %c3_i8 : i8
      %c38_i64_52 = arith.constant 38 : i64
      %107 = arith.andi %c38_i64_52, %c38_i64_52 : i64
      %c6_i32 = arith.constant 6 : i32
      %108 = arith.addi %c6_i32, %c6_i32 : i32
      scf.yield %c3_i8 : i8
    }
    %45 = arith.mulf %cst_24, %cst_24 : f64
    %46 = scf.if %41 -> (tensor<3x8xi32>) {
      %104 = arith.subf %cst_24, %45 : f64
      %c55_i8 = arith.constant 55 : i8
      %105 = arith.andi %c3_i8, %c55_i8 : i8
      %c76_i32 = arith.constant 76 : i32
      %106 = arith.xori %c76_i32, %c76_i32 : i32
      %107 = arith.select %41, %106, %c76_i32 : i32
      scf.yield %40 : tensor<3x8xi32>
    } else {
      %104 = arith.maxsi %44, %c3_i8 : i8
      %c34_i8 = arith.constant 34 : i8
      %105 = arith.xori %c34_i8, %104 : i8
      scf.yield %40 : tensor<3x8xi32>
    }
    %cst_25 = arith.constant -0.847999989 : f32
    %47 = arith.subf %cst_25, %cst_25 : f32
    %c80_i32 = arith.constant 80 : i32
    %48 = arith.muli %c80_i32, %c80_i32 : i32
    %cst_26 = arith.constant 1.588000e+00 : f64
    %49 = arith.addf %cst_26, %cst_26 : f64
    %50 = arith.muli %c80_i32, %c80_i32 : i32
    %c77_i32 = arith.constant 77 : i32
    %51 = call @pack_sweep_336(%38, %c77_i32) : (i32, i32) -> i32
    %cst_27 = arith.constant 9.000000e+00 : f32
    %52 = arith.subf %cst_27, %cst_27 : f32
    %c38_i64 = arith.constant 38 : i64
    %53 = arith.andi %c38_i64, %c38_i64 : i64
    %c100_i32 = arith.constant 100 : i32
    %54 = arith.maxsi %c100_i32, %c100_i32 : i32
    %55 = arith.addi %c100_i32, %c100_i32 : i32
    %56 = call @norm_sweep_154(%33, %c100_i32) : (tensor<3xi32>, i32) -> tensor<3xi32>
    %c66_i8 = arith.constant 66 : i8
    %c78_i8 = arith.constant 78 : i8
    %57 = arith.subi %c66_i8, %c78_i8 : i8
    %c0_28 = arith.constant 0 : index
    %c5_29 = arith.constant 5 : index
    %c1_30 = arith.constant 1 : index
    %58 = scf.for %arg4 = %c0_28 to %c5_29 step %c1_30 iter_args(%arg5 = %56) -> (tensor<3xi32>) {
      %cst_51 = arith.constant 1.140000e-01 : f32
      %104 = arith.subf %cst_51, %cst_51 : f32
      %105 = arith.subf %104, %cst_51 : f32
      %106 = arith.andi %57, %c66_i8 : i8
      scf.yield %arg5 : tensor<3xi32>
    }
    %cst_31 = arith.constant 3.772000e+00 : f32
    %cst_32 = arith.constant 2.218000e+00 : f32
    %59 = arith.subf %cst_31, %cst_32 : f32
    %c8_i32 = arith.constant 8 : i32
    %60 = arith.cmpi ne, %c8_i32, %c8_i32 : i32
    %61 = scf.if %60 -> (i8) {
      %c74_i8 = arith.constant 74 : i8
      %104 = arith.xori %c74_i8, %c74_i8 : i8
      %c74_i8_51 = arith.constant 74 : i8
      %105 = arith.muli %c74_i8_51, %c74_i8_51 : i8
      scf.yield %105 : i8
    } else {
      %cst_51 = arith.constant -1.460000e+00 : f64
      %104 = arith.mulf %cst_51, %cst_51 : f64
      %cst_52 = arith.constant -3.060000e+00 : f64
      %105 = arith.select %60, %cst_52, %cst_52 : f64
      %c76_i8 = arith.constant 76 : i8
      %106 = arith.select %60, %c76_i8, %c76_i8 : i8
      %107 = arith.subf %cst_52, %104 : f64
      %c51_i8 = arith.constant 51 : i8
      %108 = arith.addi %c51_i8, %106 : i8
      %c15_i64 = arith.constant 15 : i64
      %c61_i64 = arith.constant 61 : i64
      %109 = arith.subi %c15_i64, %c61_i64 : i64
      scf.yield %106 : i8
    }
    %c51_i32 = arith.constant 51 : i32
    %62 = arith.subi %c51_i32, %c51_i32 : i32
    %c11_i32_33 = arith.constant 11 : i32
    %63 = arith.addi %c11_i32_33, %c11_i32_33 : i32
    %64 = scf.if %60 -> (tensor<8xi32>) {
      %104 = arith.addf %cst_31, %59 : f32
      %c73_i64 = arith.constant 73 : i64
      %105 = arith.andi %c73_i64, %c73_i64 : i64
      %106 = arith.subf %cst_32, %cst_32 : f32
      scf.yield %14 : tensor<8xi32>
    } else {
      %104 = arith.select %60, %61, %61 : i8
      %c43_i64 = arith.constant 43 : i64
      %105 = arith.subi %c43_i64, %c43_i64 : i64
      scf.yield %14 : tensor<8xi32>
    }
    %cst_34 = arith.constant -3.454000e+00 : f32
    %65 = arith.subf %cst_34, %cst_34 : f32
    %c91_i32 = arith.constant 91 : i32
    %66 = call @halo_fold_83(%46, %c91_i32) : (tensor<3x8xi32>, i32) -> tensor<3x8xi32>
    %cst_35 = arith.constant -8.786000e+00 : f32
    %67 = arith.subf %cst_35, %cst_35 : f32
    %cst_36 = arith.constant -8.781000e+00 : f32
    %68 = arith.mulf %67, %cst_36 : f32
    %cst_37 = arith.constant 5.907000e+00 : f64
    %69 = arith.addf %cst_37, %cst_37 : f64
    %c46_i64 = arith.constant 46 : i64
    %70 = arith.cmpi slt, %c46_i64, %c46_i64 : i64
    %71 = arith.select %70, %51, %51 : i32
    %c98_i8 = arith.constant 98 : i8
    %72 = arith.cmpi uge, %c98_i8, %c98_i8 : i8
    %73 = scf.if %72 -> (f32) {
      %c96_i32 = arith.constant 96 : i32
      %104 = arith.subi %c96_i32, %c96_i32 : i32
      %c18_i8 = arith.constant 18 : i8
      %105 = arith.muli %c18_i8, %c98_i8 : i8
      %cst_51 = arith.constant -7.6769999999999996 : f64
      %106 = arith.addf %cst_51, %cst_51 : f64
      %107 = arith.addf %106, %cst_51 : f64
      %cst_52 = arith.constant -4.671000e+00 : f32
      scf.yield %cst_52 : f32
    } else {
      %cst_51 = arith.constant -1.201000e+00 : f64
      %104 = arith.mulf %cst_51, %cst_51 : f64
      %c50_i64 = arith.constant 50 : i64
      %105 = arith.xori %c50_i64, %c50_i64 : i64
      %cst_52 = arith.constant 4.939000e+00 : f32
      scf.yield %cst_52 : f32
    }
    %c11_i32_38 = arith.constant 11 : i32
    %74 = call @ramp_carry_23(%71, %c11_i32_38) : (i32, i32) -> i32
    %cst_39 = arith.constant -1.752000e+00 : f32
    %75 = arith.subf %cst_39, %cst_39 : f32
    %c54_i64 = arith.constant 54 : i64
    %76 = arith.cmpi slt, %c54_i64, %c54_i64 : i64
    %77 = arith.select %76, %66, %66 : tensor<3x8xi32>
    %c41_i8 = arith.constant 41 : i8
    %78 = arith.andi %c41_i8, %c41_i8 : i8
    %c46_i32 = arith.constant 46 : i32
    %79 = arith.maxsi %c46_i32, %c46_i32 : i32
    %c84_i64 = arith.constant 84 : i64
    %80 = arith.maxsi %c84_i64, %c84_i64 : i64
    %cst_40 = arith.constant 3.270000e+00 : f64
    %81 = arith.addf %cst_40, %cst_40 : f64
    %cst_41 = arith.constant -5.559000e+00 : f32
    %82 = arith.addf %cst_41, %cst_41 : f32
    %c83_i8 = arith.constant 83 : i8
    %c46_i8 = arith.constant 46 : i8
    %83 = arith.cmpi ne, %c83_i8, %c46_i8 : i8
    %84 = arith.select %83, %c46_i8, %c46_i8 : i8
    %c26_i32 = arith.constant 26 : i32
    %alloc = memref.alloc() : memref<4xi32>
    affine.for %arg4 = 0 to 4 {
      affine.store %c26_i32, %alloc[%arg4] : memref<4xi32>
    }
    %85 = affine.load %alloc[3] : memref<4xi32>
    memref.dealloc %alloc : memref<4xi32>
    %c65_i64 = arith.constant 65 : i64
    %86 = vector.broadcast %c65_i64 : i64 to vector<8xi64>
    %87 = vector.broadcast %c65_i64 : i64 to vector<8xi64>
    %88 = arith.addi %86, %87 : vector<8xi64>
    %89 = vector.reduction <add>, %88 : vector<8xi64> into i64
    %90 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%58, %64, %74 : tensor<3xi32>, tensor<8xi32>, i32) outs(%77 : tensor<3x8xi32>) {
    ^bb0(%in: i32, %in_51: i32, %in_52: i32, %out: i32):
      %c0_53 = arith.constant 0 : index
      %c4_54 = arith.constant 4 : index
      %c1_55 = arith.constant 1 : index
      %cst_56 = arith.constant -8.855000e+00 : f32
      %104 = scf.for %arg4 = %c0_53 to %c4_54 step %c1_55 iter_args(%arg5 = %cst_56) -> (f32) {
        %c0_100 = arith.constant 0 : index
        %c2_101 = arith.constant 2 : index
        %c1_102 = arith.constant 1 : index
        %cst_103 = arith.constant -2.990000e+00 : f64
        %161 = scf.for %arg6 = %c0_100 to %c2_101 step %c1_102 iter_args(%arg7 = %cst_103) -> (f64) {
          %c0_105 = arith.constant 0 : index
          %c2_106 = arith.constant 2 : index
          %c1_107 = arith.constant 1 : index
          %c2_i32 = arith.constant 2 : i32
          %166 = scf.for %arg8 = %c0_105 to %c2_106 step %c1_107 iter_args(%arg9 = %c2_i32) -> (i32) {
            %171 = arith.addi %c2_i32, %arg9 : i32
            %c94_i64 = arith.constant 94 : i64
            %c83_i64 = arith.constant 83 : i64
            %172 = arith.muli %c94_i64, %c83_i64 : i64
            %cst_109 = arith.constant 2.393000e+00 : f64
            %173 = arith.mulf %arg7, %cst_109 : f64
            %174 = arith.xori %c2_i32, %c2_i32 : i32
            %c20_i8 = arith.constant 20 : i8
            %175 = arith.cmpi uge, %c20_i8, %c20_i8 : i8
            %176 = arith.select %175, %c83_i64, %c83_i64 : i64
            scf.yield %174 : i32
          }
          %c73_i64 = arith.constant 73 : i64
          %167 = arith.cmpi slt, %c73_i64, %c73_i64 : i64
          %c21_i8 = arith.constant 21 : i8
          %c67_i8 = arith.constant 67 : i8
          %168 = arith.select %167, %c21_i8, %c67_i8 : i8
          %169 = arith.subf %arg5, %cst_56 : f32
          %cst_108 = arith.constant 6.661000e+00 : f64
          %170 = arith.select %167, %cst_108, %cst_103 : f64
          scf.yield %arg7 : f64
        }
        %c76_i8 = arith.constant 76 : i8
        %162 = arith.subi %c76_i8, %c76_i8 : i8
        %163 = arith.subf %161, %161 : f64
        %cst_104 = arith.constant 2.325000e+00 : f64
        %164 = arith.addf %cst_104, %cst_103 : f64
        %165 = arith.addf %arg5, %cst_56 : f32
        scf.yield %arg5 : f32
      }
      %cst_57 = arith.constant -2.826000e+00 : f64
      %105 = arith.mulf %cst_57, %cst_57 : f64
      %c100_i8 = arith.constant 100 : i8
      %106 = arith.subi %c100_i8, %c100_i8 : i8
      %107 = arith.andi %c100_i8, %106 : i8
      %cst_58 = arith.constant -3.497000e+00 : f64
      %108 = arith.mulf %cst_58, %cst_58 : f64
      %cst_59 = arith.constant -8.88099956 : f32
      %109 = arith.subf %cst_59, %cst_59 : f32
      %c20_i64 = arith.constant 20 : i64
      %c84_i64_60 = arith.constant 84 : i64
      %110 = arith.andi %c20_i64, %c84_i64_60 : i64
      %111 = arith.mulf %cst_58, %108 : f64
      %112 = arith.muli %in, %in_51 : i32
      %c67_i64 = arith.constant 67 : i64
      %113 = arith.maxsi %c67_i64, %c67_i64 : i64
      %cst_61 = arith.constant -2.339000e+00 : f32
      %114 = arith.mulf %cst_61, %cst_61 : f32
      %c47_i32 = arith.constant 47 : i32
      %115 = arith.cmpi ne, %c47_i32, %c47_i32 : i32
      %116 = scf.if %115 -> (i32) {
        %cst_100 = arith.constant -4.060000e+00 : f32
        %161 = arith.addf %cst_61, %cst_100 : f32
        %162 = arith.addf %161, %161 : f32
        %163 = arith.subi %c47_i32, %c47_i32 : i32
        %c41_i8_101 = arith.constant 41 : i8
        %164 = arith.maxsi %c41_i8_101, %c41_i8_101 : i8
        %165 = arith.xori %c41_i8_101, %c41_i8_101 : i8
        scf.yield %112 : i32
      } else {
        %c17_i64 = arith.constant 17 : i64
        %161 = arith.select %115, %c17_i64, %113 : i64
        %c86_i8 = arith.constant 86 : i8
        %162 = arith.muli %c86_i8, %c86_i8 : i8
        %c68_i64 = arith.constant 68 : i64
        %163 = arith.maxsi %c68_i64, %113 : i64
        %164 = arith.addf %114, %114 : f32
        %165 = arith.cmpi uge, %c17_i64, %163 : i64
        %166 = arith.select %165, %c86_i8, %162 : i8
        %cst_100 = arith.constant 7.794000e+00 : f32
        %167 = arith.mulf %114, %cst_100 : f32
        scf.yield %112 : i32
      }
      %c60_i64 = arith.constant 60 : i64
      %c12_i64 = arith.constant 12 : i64
      %117 = arith.cmpi uge, %c60_i64, %c12_i64 : i64
      %cst_62 = arith.constant 3.400000e-01 : f64
      %118 = arith.select %117, %cst_62, %cst_62 : f64
      %c15_i32 = arith.constant 15 : i32
      %c20_i32 = arith.constant 20 : i32
      %119 = arith.addi %c15_i32, %c20_i32 : i32
      %c78_i8_63 = arith.constant 78 : i8
      %120 = arith.andi %c78_i8_63, %c78_i8_63 : i8
      %121 = arith.select %117, %116, %116 : i32
      %c83_i32 = arith.constant 83 : i32
      %c81_i32 = arith.constant 81 : i32
      %122 = arith.muli %c83_i32, %c81_i32 : i32
      %c93_i8 = arith.constant 93 : i8
      %123 = arith.xori %c93_i8, %c93_i8 : i8
      %124 = func.call @carry_blend_264(%121, %122) : (i32, i32) -> i32
      %c0_64 = arith.constant 0 : index
      %c2_65 = arith.constant 2 : index
      %c1_66 = arith.constant 1 : index
      %cst_67 = arith.constant 2.961000e+00 : f64
      %125 = scf.for %arg4 = %c0_64 to %c2_65 step %c1_66 iter_args(%arg5 = %cst_67) -> (f64) {
        %cst_100 = arith.constant 5.951000e+00 : f32
        %161 = arith.mulf %cst_100, %cst_100 : f32
        %c86_i32 = arith.constant 86 : i32
        %162 = arith.maxsi %c86_i32, %c86_i32 : i32
        %163 = arith.subf %cst_67, %cst_67 : f64
        %c98_i8_101 = arith.constant 98 : i8
        %164 = arith.xori %c98_i8_101, %c98_i8_101 : i8
        %cst_102 = arith.constant -7.7779999999999995 : f64
        scf.yield %cst_102 : f64
      }
      %c95_i64_68 = arith.constant 95 : i64
      %126 = arith.maxsi %c95_i64_68, %c95_i64_68 : i64
      %cst_69 = arith.constant 1.364000e+00 : f64
      %127 = arith.mulf %cst_69, %cst_69 : f64
      %c0_70 = arith.constant 0 : index
      %c4_71 = arith.constant 4 : index
      %c1_72 = arith.constant 1 : index
      %128 = scf.for %arg4 = %c0_70 to %c4_71 step %c1_72 iter_args(%arg5 = %124) -> (i32) {
        %c58_i64 = arith.constant 58 : i64
        %161 = arith.cmpi uge, %c95_i64_68, %c58_i64 : i64
        %cst_100 = arith.constant 8.543000e+00 : f32
        %cst_101 = arith.constant 2.724000e+00 : f32
        %162 = arith.select %161, %cst_100, %cst_101 : f32
        %c40_i32_102 = arith.constant 40 : i32
        %c17_i32_103 = arith.constant 17 : i32
        %163 = arith.addi %c40_i32_102, %c17_i32_103 : i32
        %164 = arith.xori %163, %c40_i32_102 : i32
        %c91_i8 = arith.constant 91 : i8
        %c6_i8 = arith.constant 6 : i8
        %165 = arith.xori %c91_i8, %c6_i8 : i8
        %c45_i64 = arith.constant 45 : i64
        %166 = arith.addi %c45_i64, %c58_i64 : i64
        %167 = arith.addf %cst_67, %cst_67 : f64
        scf.yield %arg5 : i32
      }
      %c69_i8 = arith.constant 69 : i8
      %129 = arith.subi %c69_i8, %c69_i8 : i8
      %cst_73 = arith.constant 5.588000e+00 : f64
      %130 = arith.subf %cst_73, %cst_73 : f64
      %c60_i32 = arith.constant 60 : i32
      %131 = arith.xori %c60_i32, %c60_i32 : i32
      %cst_74 = arith.constant 1.185000e+00 : f32
      %132 = arith.mulf %cst_74, %cst_74 : f32
      %c67_i32 = arith.constant 67 : i32
      %133 = arith.subi %c67_i32, %c67_i32 : i32
      %c63_i8 = arith.constant 63 : i8
      %134 = arith.subi %c63_i8, %c63_i8 : i8
      %c8_i8 = arith.constant 8 : i8
      %135 = arith.subi %134, %c8_i8 : i8
      %136 = arith.maxsi %133, %c67_i32 : i32
      %c0_75 = arith.constant 0 : index
      %c4_76 = arith.constant 4 : index
      %c1_77 = arith.constant 1 : index
      %cst_78 = arith.constant 6.460000e-01 : f32
      %137 = scf.for %arg4 = %c0_75 to %c4_76 step %c1_77 iter_args(%arg5 = %cst_78) -> (f32) {
        %c80_i8 = arith.constant 80 : i8
        %161 = arith.subi %c80_i8, %c80_i8 : i8
        %cst_100 = arith.constant 6.207000e+00 : f64
        %162 = arith.mulf %cst_100, %cst_100 : f64
        %c36_i32 = arith.constant 36 : i32
        %163 = arith.muli %c36_i32, %c36_i32 : i32
        %164 = arith.cmpi ne, %163, %163 : i32
        %165 = arith.select %164, %163, %c36_i32 : i32
        %166 = arith.addi %c36_i32, %163 : i32
        %167 = arith.mulf %arg5, %arg5 : f32
        scf.yield %arg5 : f32
      }
      %c0_79 = arith.constant 0 : index
      %c4_80 = arith.constant 4 : index
      %c1_81 = arith.constant 1 : index
      %c42_i32 = arith.constant 42 : i32
      %138 = scf.for %arg4 = %c0_79 to %c4_80 step %c1_81 iter_args(%arg5 = %c42_i32) -> (i32) {
        %161 = arith.andi %c42_i32, %c42_i32 : i32
        %162 = arith.subf %cst_78, %cst_78 : f32
        %163 = arith.sitofp %161 : i32 to f64
        %c63_i8_100 = arith.constant 63 : i8
        %164 = arith.cmpi ne, %c63_i8_100, %c63_i8_100 : i8
        %165 = scf.if %164 -> (i8) {
          %171 = arith.addf %cst_78, %137 : f32
          %c23_i64 = arith.constant 23 : i64
          %172 = arith.xori %c23_i64, %c23_i64 : i64
          %173 = scf.if %164 -> (i32) {
            %alloc_103 = memref.alloc() : memref<4xi32>
            affine.for %arg6 = 0 to 4 {
              affine.store %c42_i32, %alloc_103[%arg6] : memref<4xi32>
            }
            %179 = affine.load %alloc_103[3] : memref<4xi32>
            memref.dealloc %alloc_103 : memref<4xi32>
            %c96_i8 = arith.constant 96 : i8
            %180 = arith.muli %c96_i8, %c96_i8 : i8
            %c90_i32 = arith.constant 90 : i32
            %181 = arith.addi %arg5, %c90_i32 : i32
            %cst_104 = arith.constant 2.590000e+00 : f64
            %182 = vector.broadcast %cst_104 : f64 to vector<24xf64>
            %183 = vector.broadcast %163 : f64 to vector<24xf64>
            %184 = arith.subf %182, %183 : vector<24xf64>
            %185 = vector.reduction <add>, %184 : vector<24xf64> into f64
            %186 = arith.maxsi %arg5, %181 : i32
            %c23_i8 = arith.constant 23 : i8
            %187 = arith.subi %c23_i8, %c23_i8 : i8
            scf.yield %179 : i32
          } else {
            %cst_103 = arith.constant 3.341000e+00 : f64
            %179 = arith.addf %163, %cst_103 : f64
            %180 = arith.mulf %163, %179 : f64
            %cst_104 = arith.constant dense<[70, 28, 7, 95, 85, 84, 75, 38]> : tensor<8xi32>
            %181 = tensor.empty() : tensor<8xi32>
            %182 = linalg.fill ins(%c42_i32 : i32) outs(%181 : tensor<8xi32>) -> tensor<8xi32>
            %183 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%cst_104 : tensor<8xi32>) outs(%182 : tensor<8xi32>) {
            ^bb0(%in_110: i32, %out_111: i32):
              %189 = arith.addi %in_110, %out_111 : i32
              linalg.yield %189 : i32
            } -> tensor<8xi32>
            %c1_105 = arith.constant 1 : index
            %extracted_106 = tensor.extract %183[%c1_105] : tensor<8xi32>
            %184 = arith.maxsi %extracted_106, %161 : i32
            %185 = arith.mulf %162, %137 : f32
            %cst_107 = arith.constant dense<[4.666000e-01, -8.585000e-01, -1.007000e-01, 4.310000e-01]> : tensor<4xf32>
            %186 = tensor.empty() : tensor<4xf32>
            %187 = linalg.fill ins(%137 : f32) outs(%186 : tensor<4xf32>) -> tensor<4xf32>
            %188 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%cst_107 : tensor<4xf32>) outs(%187 : tensor<4xf32>) {
            ^bb0(%in_110: f32, %out_111: f32):
              %189 = arith.mulf %in_110, %out_111 : f32
              linalg.yield %189 : f32
            } -> tensor<4xf32>
            %c1_108 = arith.constant 1 : index
            %extracted_109 = tensor.extract %188[%c1_108] : tensor<4xf32>
            scf.yield %arg5 : i32
          }
          %cst_101 = arith.constant dense<[96, 11, 51, 18, 53, 35, 10, 85, 60, 6, 15, 20, 12, 30, 26, 94, 94, 82, 82, 51, 49, 17, 10, 61]> : tensor<24xi32>
          %174 = tensor.empty() : tensor<24xi32>
          %175 = linalg.fill ins(%173 : i32) outs(%174 : tensor<24xi32>) -> tensor<24xi32>
          %176 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%cst_101 : tensor<24xi32>) outs(%175 : tensor<24xi32>) {
          ^bb0(%in_103: i32, %out_104: i32):
            %179 = arith.xori %in_103, %out_104 : i32
            linalg.yield %179 : i32
          } -> tensor<24xi32>
          %c1_102 = arith.constant 1 : index
          %extracted = tensor.extract %176[%c1_102] : tensor<24xi32>
          %c86_i8 = arith.constant 86 : i8
          %177 = arith.andi %c86_i8, %c86_i8 : i8
          %178 = arith.maxsi %172, %172 : i64
          %c84_i8 = arith.constant 84 : i8
          scf.yield %c84_i8 : i8
        } else {
          %c10_i64 = arith.constant 10 : i64
          %171 = arith.muli %c10_i64, %c10_i64 : i64
          %172 = arith.subf %cst_78, %137 : f32
          %alloc_101 = memref.alloc() : memref<4xi32>
          affine.for %arg6 = 0 to 4 {
            affine.store %c42_i32, %alloc_101[%arg6] : memref<4xi32>
          }
          %173 = affine.load %alloc_101[3] : memref<4xi32>
          memref.dealloc %alloc_101 : memref<4xi32>
          scf.yield %c63_i8_100 : i8
        }
        %166 = vector.broadcast %162 : f32 to vector<24xf32>
        %167 = vector.broadcast %cst_78 : f32 to vector<24xf32>
        %168 = arith.addf %166, %167 : vector<24xf32>
        %169 = vector.reduction <add>, %168 : vector<24xf32> into f32
        %170 = arith.andi %161, %arg5 : i32
        scf.yield %170 : i32
      }
      %cst_82 = arith.constant 5.912000e+00 : f64
      %139 = arith.mulf %cst_82, %cst_82 : f64
      %c63_i8_83 = arith.constant 63 : i8
      %140 = arith.cmpi ne, %c63_i8_83, %c63_i8_83 : i8
      %141 = scf.if %140 -> (i32) {
        %161 = arith.muli %138, %c42_i32 : i32
        %162 = arith.muli %161, %161 : i32
        %163 = arith.andi %138, %138 : i32
        %164 = arith.subf %137, %cst_78 : f32
        %165 = scf.if %140 -> (i64) {
          %c38_i64_100 = arith.constant 38 : i64
          %166 = arith.subi %c38_i64_100, %c38_i64_100 : i64
          %cst_101 = arith.constant 6.483000e+00 : f64
          %167 = arith.mulf %cst_101, %139 : f64
          %c9_i64 = arith.constant 9 : i64
          %168 = arith.xori %c9_i64, %c9_i64 : i64
          %cst_102 = arith.constant -0.99699999999999999 : f64
          %169 = arith.mulf %cst_101, %cst_102 : f64
          %cst_103 = arith.constant 8.116000e+00 : f64
          %170 = arith.select %140, %cst_101, %cst_103 : f64
          scf.yield %166 : i64
        } else {
          %c72_i64_100 = arith.constant 72 : i64
          %166 = arith.subi %c72_i64_100, %c72_i64_100 : i64
          %c6_i64_101 = arith.constant 6 : i64
          %167 = arith.andi %c6_i64_101, %c6_i64_101 : i64
          scf.yield %167 : i64
        }
        scf.yield %c42_i32 : i32
      } else {
        %161 = arith.muli %c63_i8_83, %c63_i8_83 : i8
        %162 = arith.xori %c63_i8_83, %c63_i8_83 : i8
        %163 = arith.mulf %139, %139 : f64
        %c10_i64 = arith.constant 10 : i64
        %164 = arith.maxsi %c10_i64, %c10_i64 : i64
        %165 = arith.muli %161, %161 : i8
        %166 = arith.muli %165, %161 : i8
        scf.yield %c42_i32 : i32
      }
      %c56_i64 = arith.constant 56 : i64
      %142 = arith.subi %c56_i64, %c56_i64 : i64
      %143 = arith.xori %c56_i64, %142 : i64
      %144 = arith.xori %142, %142 : i64
      %c17_i32 = arith.constant 17 : i32
      %145 = arith.xori %c17_i32, %c17_i32 : i32
      %146 = arith.subi %128, %in_52 : i32
      %c0_84 = arith.constant 0 : index
      %c5_85 = arith.constant 5 : index
      %c1_86 = arith.constant 1 : index
      %cst_87 = arith.constant -7.871000e+00 : f32
      %147 = scf.for %arg4 = %c0_84 to %c5_85 step %c1_86 iter_args(%arg5 = %cst_87) -> (f32) {
        %c37_i32 = arith.constant 37 : i32
        %161 = arith.cmpi slt, %c37_i32, %c37_i32 : i32
        %cst_100 = arith.constant 7.541000e+00 : f64
        %162 = arith.select %161, %cst_100, %cst_100 : f64
        %c47_i8 = arith.constant 47 : i8
        %163 = arith.select %161, %c47_i8, %c47_i8 : i8
        %164 = arith.subi %c37_i32, %c37_i32 : i32
        %165 = arith.mulf %arg5, %arg5 : f32
        %166 = arith.subf %arg5, %165 : f32
        %cst_101 = arith.constant 3.592000e+00 : f32
        %167 = arith.subf %cst_87, %cst_101 : f32
        scf.yield %cst_87 : f32
      }
      %c49_i64 = arith.constant 49 : i64
      %148 = arith.muli %c49_i64, %c49_i64 : i64
      %c51_i32_88 = arith.constant 51 : i32
      %149 = func.call @tally_fold_841(%146, %c51_i32_88) : (i32, i32) -> i32
      %cst_89 = arith.constant 1.030000e+00 : f64
      %cst_90 = arith.constant 5.126000e+00 : f64
      %150 = arith.addf %cst_89, %cst_90 : f64
      %c0_91 = arith.constant 0 : index
      %c5_92 = arith.constant 5 : index
      %c1_93 = arith.constant 1 : index
      %151 = scf.for %arg4 = %c0_91 to %c5_92 step %c1_93 iter_args(%arg5 = %149) -> (i32) {
        %c31_i64 = arith.constant 31 : i64
        %161 = arith.cmpi uge, %c31_i64, %c31_i64 : i64
        %cst_100 = arith.constant 6.380000e+00 : f32
        %162 = arith.select %161, %cst_100, %cst_100 : f32
        %163 = arith.select %161, %150, %cst_90 : f64
        %cst_101 = arith.constant 4.477000e+00 : f64
        %164 = arith.subf %cst_89, %cst_101 : f64
        %cst_102 = arith.constant -8.349000e+00 : f64
        %165 = arith.addf %164, %cst_102 : f64
        %166 = arith.maxsi %c31_i64, %c31_i64 : i64
        scf.yield %arg5 : i32
      }
      %c51_i8 = arith.constant 51 : i8
      %152 = arith.xori %c51_i8, %c51_i8 : i8
      %cst_94 = arith.constant -4.337000e+00 : f64
      %153 = arith.subf %cst_94, %cst_94 : f64
      %154 = arith.cmpi slt, %c51_i8, %c51_i8 : i8
      %155 = scf.if %154 -> (i64) {
        %c53_i32 = arith.constant 53 : i32
        %161 = arith.subi %c53_i32, %c53_i32 : i32
        %cst_100 = arith.constant -3.360000e+00 : f32
        %cst_101 = arith.constant 2.152000e+00 : f32
        %162 = arith.subf %cst_100, %cst_101 : f32
        %c20_i32_102 = arith.constant 20 : i32
        %163 = arith.muli %c20_i32_102, %c20_i32_102 : i32
        %164 = arith.subf %162, %cst_100 : f32
        %165 = arith.select %154, %c20_i32_102, %163 : i32
        %c94_i64 = arith.constant 94 : i64
        scf.yield %c94_i64 : i64
      } else {
        %cst_100 = arith.constant -1.525000e+00 : f32
        %161 = arith.mulf %cst_100, %cst_100 : f32
        %162 = arith.select %154, %cst_100, %cst_100 : f32
        %c50_i64 = arith.constant 50 : i64
        %c70_i64_101 = arith.constant 70 : i64
        %163 = arith.select %154, %c50_i64, %c70_i64_101 : i64
        scf.yield %c50_i64 : i64
      }
      %c0_95 = arith.constant 0 : index
      %c3_96 = arith.constant 3 : index
      %c1_97 = arith.constant 1 : index
      %156 = scf.for %arg4 = %c0_95 to %c3_96 step %c1_97 iter_args(%arg5 = %151) -> (i32) {
        %cst_100 = arith.constant -3.498000e+00 : f32
        %161 = arith.subf %cst_100, %cst_100 : f32
        %cst_101 = arith.constant -4.950000e-01 : f32
        %162 = arith.mulf %161, %cst_101 : f32
        %c86_i8 = arith.constant 86 : i8
        %c98_i8_102 = arith.constant 98 : i8
        %163 = arith.select %154, %c86_i8, %c98_i8_102 : i8
        %c31_i32_103 = arith.constant 31 : i32
        %164 = arith.muli %c31_i32_103, %c31_i32_103 : i32
        %165 = arith.mulf %161, %161 : f32
        scf.yield %arg5 : i32
      }
      %c1_i64 = arith.constant 1 : i64
      %157 = arith.subi %c1_i64, %c1_i64 : i64
      %158 = arith.muli %c1_i64, %c1_i64 : i64
      %c87_i8 = arith.constant 87 : i8
      %159 = arith.subi %c87_i8, %c87_i8 : i8
      %cst_98 = arith.constant -5.314000e+00 : f64
      %cst_99 = arith.constant -2.428000e+00 : f64
      %160 = arith.subf %cst_98, %cst_99 : f64
      linalg.yield %156 : i32
    } -> tensor<3x8xi32>
    %c0_42 = arith.constant 0 : index
    %c4_43 = arith.constant 4 : index
    %c1_44 = arith.constant 1 : index
    %cst_45 = arith.constant 2.620000e+00 : f32
    %91 = scf.for %arg4 = %c0_42 to %c4_43 step %c1_44 iter_args(%arg5 = %cst_45) -> (f32) {
      %c22_i32 = arith.constant 22 : i32
      %alloc_51 = memref.alloc() : memref<4xi32>
      affine.for %arg6 = 0 to 4 {
        affine.store %c22_i32, %alloc_51[%arg6] : memref<4xi32>
      }
      %104 = affine.load %alloc_51[3] : memref<4xi32>
      memref.dealloc %alloc_51 : memref<4xi32>
      %c0_52 = arith.constant 0 : index
      %c3_53 = arith.constant 3 : index
      %c1_54 = arith.constant 1 : index
      %105 = scf.for %arg6 = %c0_52 to %c3_53 step %c1_54 iter_args(%arg7 = %arg5) -> (f32) {
        %c47_i8 = arith.constant 47 : i8
        %113 = arith.cmpi slt, %c47_i8, %c47_i8 : i8
        %114 = scf.if %113 -> (i64) {
          %118 = arith.muli %104, %104 : i32
          %cst_61 = arith.constant -6.828000e+00 : f64
          %119 = arith.addf %cst_61, %cst_61 : f64
          %c53_i64 = arith.constant 53 : i64
          scf.yield %c53_i64 : i64
        } else {
          %118 = arith.addf %arg5, %arg5 : f32
          %cst_61 = arith.constant 5.336000e+00 : f64
          %119 = arith.mulf %cst_61, %cst_61 : f64
          %c84_i64_62 = arith.constant 84 : i64
          scf.yield %c84_i64_62 : i64
        }
        %115 = arith.muli %114, %114 : i64
        %116 = arith.muli %c47_i8, %c47_i8 : i8
        %117 = arith.mulf %arg7, %arg5 : f32
        scf.yield %arg7 : f32
      }
      %c0_55 = arith.constant 0 : index
      %c4_56 = arith.constant 4 : index
      %c1_57 = arith.constant 1 : index
      %cst_58 = arith.constant 5.095000e+00 : f64
      %106 = scf.for %arg6 = %c0_55 to %c4_56 step %c1_57 iter_args(%arg7 = %cst_58) -> (f64) {
        %113 = vector.broadcast %c22_i32 : i32 to vector<8xi32>
        %114 = vector.broadcast %c22_i32 : i32 to vector<8xi32>
        %115 = arith.addi %113, %114 : vector<8xi32>
        %116 = vector.reduction <add>, %115 : vector<8xi32> into i32
        %117 = arith.subi %116, %116 : i32
        %118 = arith.mulf %arg7, %arg7 : f64
        scf.yield %arg7 : f64
      }
      %107 = arith.addf %arg5, %105 : f32
      %cst_59 = arith.constant dense<[-1.725000e-01, -4.185000e-01, 1.936000e-01, 7.688000e-01, 8.500000e-02, -0.89119999999999999, 6.608000e-01, -4.925000e-01]> : tensor<8xf64>
      %108 = tensor.empty() : tensor<8xf64>
      %109 = linalg.fill ins(%106 : f64) outs(%108 : tensor<8xf64>) -> tensor<8xf64>
      %110 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%cst_59 : tensor<8xf64>) outs(%109 : tensor<8xf64>) {
      ^bb0(%in: f64, %out: f64):
        %113 = arith.addf %in, %out : f64
        linalg.yield %113 : f64
      } -> tensor<8xf64>
      %c1_60 = arith.constant 1 : index
      %extracted = tensor.extract %110[%c1_60] : tensor<8xf64>
      %111 = arith.cmpi slt, %c22_i32, %c22_i32 : i32
      %112 = scf.if %111 -> (i64) {
        %113 = arith.andi %c22_i32, %c22_i32 : i32
        %c55_i8 = arith.constant 55 : i8
        %alloc_61 = memref.alloc() : memref<8xi8>
        affine.for %arg6 = 0 to 8 {
          affine.store %c55_i8, %alloc_61[%arg6] : memref<8xi8>
        }
        %114 = affine.load %alloc_61[7] : memref<8xi8>
        memref.dealloc %alloc_61 : memref<8xi8>
        %115 = arith.subf %106, %106 : f64
        %116 = arith.addf %106, %cst_58 : f64
        %cst_62 = arith.constant dense<[98, 70, 78, 1, 30, 66, 68, 83]> : tensor<8xi8>
        %117 = tensor.empty() : tensor<8xi8>
        %118 = linalg.fill ins(%c55_i8 : i8) outs(%117 : tensor<8xi8>) -> tensor<8xi8>
        %119 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%cst_62 : tensor<8xi8>) outs(%118 : tensor<8xi8>) {
        ^bb0(%in: i8, %out: i8):
          %120 = arith.muli %in, %out : i8
          linalg.yield %120 : i8
        } -> tensor<8xi8>
        %c1_63 = arith.constant 1 : index
        %extracted_64 = tensor.extract %119[%c1_63] : tensor<8xi8>
        %c17_i64 = arith.constant 17 : i64
        scf.yield %c17_i64 : i64
      } else {
        %cst_61 = arith.constant dense<[91, 2, 1, 81]> : tensor<4xi32>
        %113 = tensor.empty() : tensor<4xi32>
        %114 = linalg.fill ins(%c22_i32 : i32) outs(%113 : tensor<4xi32>) -> tensor<4xi32>
        %115 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%cst_61 : tensor<4xi32>) outs(%114 : tensor<4xi32>) {
        ^bb0(%in: i32, %out: i32):
          %123 = arith.muli %in, %out : i32
          linalg.yield %123 : i32
        } -> tensor<4xi32>
        %c1_62 = arith.constant 1 : index
        %extracted_63 = tensor.extract %115[%c1_62] : tensor<4xi32>
        %116 = arith.mulf %cst_58, %extracted : f64
        %c34_i64 = arith.constant 34 : i64
        %117 = arith.xori %c34_i64, %c34_i64 : i64
        %c86_i8 = arith.constant 86 : i8
        %118 = arith.maxsi %c86_i8, %c86_i8 : i8
        %119 = vector.broadcast %c22_i32 : i32 to vector<4xi32>
        %120 = vector.broadcast %c22_i32 : i32 to vector<4xi32>
        %121 = arith.xori %119, %120 : vector<4xi32>
        %122 = vector.reduction <add>, %121 : vector<4xi32> into i32
        scf.yield %c34_i64 : i64
      }
      scf.yield %105 : f32
    }
    %c74_i32 = arith.constant 74 : i32
    %92 = arith.sitofp %c74_i32 : i32 to f32
    %c79_i64 = arith.constant 79 : i64
    %93 = arith.xori %c79_i64, %c79_i64 : i64
    %c0_46 = arith.constant 0 : index
    %c2_47 = arith.constant 2 : index
    %c1_48 = arith.constant 1 : index
    %94 = scf.for %arg4 = %c0_46 to %c2_47 step %c1_48 iter_args(%arg5 = %c74_i32) -> (i32) {
      %104 = arith.maxsi %c79_i64, %c79_i64 : i64
      %cst_51 = arith.constant -6.6479999999999997 : f64
      %105 = arith.addf %cst_51, %cst_51 : f64
      %106 = arith.maxsi %arg5, %c74_i32 : i32
      %c37_i8 = arith.constant 37 : i8
      %107 = arith.muli %c37_i8, %c37_i8 : i8
      %108 = arith.andi %c37_i8, %107 : i8
      scf.yield %arg5 : i32
    }
    %c69_i32 = arith.constant 69 : i32
    %95 = arith.cmpi ne, %c69_i32, %c69_i32 : i32
    %cst_49 = arith.constant 8.242000e+00 : f64
    %96 = arith.select %95, %cst_49, %cst_49 : f64
    %97 = arith.sitofp %c69_i32 : i32 to f32
    %98 = scf.if %95 -> (i32) {
      %c64_i64 = arith.constant 64 : i64
      %104 = arith.maxsi %c64_i64, %c64_i64 : i64
      %c92_i8 = arith.constant 92 : i8
      %105 = arith.andi %c92_i8, %c92_i8 : i8
      %106 = arith.addf %96, %cst_49 : f64
      %107 = scf.if %95 -> (i8) {
        %108 = arith.mulf %cst_49, %cst_49 : f64
        %cst_51 = arith.constant -2.899000e+00 : f64
        %109 = arith.addf %96, %cst_51 : f64
        %c68_i32_52 = arith.constant 68 : i32
        %110 = arith.muli %c68_i32_52, %c69_i32 : i32
        %111 = arith.maxsi %c64_i64, %104 : i64
        scf.yield %c92_i8 : i8
      } else {
        %108 = arith.subf %106, %106 : f64
        %c26_i8 = arith.constant 26 : i8
        %c7_i8 = arith.constant 7 : i8
        %109 = arith.subi %c26_i8, %c7_i8 : i8
        scf.yield %c92_i8 : i8
      }
      scf.yield %c69_i32 : i32
    } else {
      %c15_i64 = arith.constant 15 : i64
      %104 = arith.maxsi %c15_i64, %c15_i64 : i64
      %105 = arith.addf %97, %97 : f32
      %c76_i32 = arith.constant 76 : i32
      scf.yield %c76_i32 : i32
    }
    %c96_i64 = arith.constant 96 : i64
    %99 = arith.andi %c96_i64, %c96_i64 : i64
    %c6_i64 = arith.constant 6 : i64
    %100 = arith.xori %c6_i64, %c6_i64 : i64
    %c48_i32 = arith.constant 48 : i32
    %101 = arith.sitofp %c48_i32 : i32 to f64
    %cst_50 = arith.constant 3.401000e+00 : f64
    %102 = arith.mulf %101, %cst_50 : f64
    %c95_i64 = arith.constant 95 : i64
    %103 = arith.maxsi %c95_i64, %c95_i64 : i64
    return %90 : tensor<3x8xi32>
  }
}
