// RUN: mlir-opt-16 --topological-sort --sccp --control-flow-sink --affine-loop-normalize --scf-for-loop-specialization --canonicalize --fold-memref-alias-ops --loop-invariant-code-motion --affine-simplify-structures --strip-debuginfo --symbol-dce --convert-vector-to-scf --convert-linalg-to-loops --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-vector-to-llvm --convert-math-to-llvm --convert-index-to-llvm --convert-cf-to-llvm --canonicalize --cse --reconcile-unrealized-casts %s
#map = affine_map<() -> (0)>
module {
  func.func @merge_warp_2143(%arg0: f64, %arg1: i8, %arg2: i8) -> f64 {
    %cst_21 = arith.constant 7.409000e+00 : f32
    %68 = arith.mulf %cst_21, %cst_21 : f32
    %c68_i32 = arith.constant 68 : i32
    %69 = arith.andi %c68_i32, %c68_i32 : i32
    %70 = arith.mulf %arg0, %arg0 : f64
    %71 = arith.cmpi ne, %69, %c68_i32 : i32
    %72 = scf.if %71 -> (i64) {
      %c32_i32_30 = arith.constant 32 : i32
      %91 = arith.xori %c68_i32, %c32_i32_30 : i32
      %92 = arith.xori %91, %69 : i32
      %93 = arith.subf %70, %arg0 : f64
      %c99_i32 = arith.constant 99 : i32
      %94 = arith.maxsi %c99_i32, %c32_i32_30 : i32
      %95 = arith.mulf %cst_21, %cst_21 : f32
      %cst_31 = arith.constant -8.78999996 : f32
      %96 = arith.mulf %cst_31, %cst_21 : f32
      %c31_i64 = arith.constant 31 : i64
      scf.yield %c31_i64 : i64
    } else {
      %91 = arith.addf %arg0, %arg0 : f64
      %92 = arith.addf %arg0, %arg0 : f64
      %c32_i64 = arith.constant 32 : i64
      %c39_i64 = arith.constant 39 : i64
      %93 = arith.cmpi uge, %c32_i64, %c39_i64 : i64
      %94 = scf.if %93 -> (f32) {
        %cst_30 = arith.constant 1.246000e+00 : f64
        %97 = arith.select %71, %cst_30, %arg0 : f64
        %cst_31 = arith.constant -1.003000e+00 : f64
        %98 = arith.addf %arg0, %cst_31 : f64
        %c19_i8 = arith.constant 19 : i8
        %c17_i8 = arith.constant 17 : i8
        %99 = arith.select %93, %c19_i8, %c17_i8 : i8
        scf.yield %cst_21 : f32
      } else {
        %cst_30 = arith.constant -2.384000e+00 : f32
        %97 = arith.addf %cst_21, %cst_30 : f32
        %98 = arith.subf %68, %cst_30 : f32
        scf.yield %98 : f32
      }
      %95 = arith.mulf %92, %91 : f64
      %96 = arith.subf %92, %91 : f64
      %c93_i64 = arith.constant 93 : i64
      scf.yield %c93_i64 : i64
    }
    %73 = arith.subf %68, %68 : f32
    %74 = arith.mulf %arg0, %arg0 : f64
    %75 = scf.if %71 -> (i64) {
      %91 = arith.subf %73, %68 : f32
      %c41_i32 = arith.constant 41 : i32
      %92 = arith.subi %c41_i32, %69 : i32
      %c3_i8 = arith.constant 3 : i8
      %c17_i8 = arith.constant 17 : i8
      %93 = arith.maxsi %c3_i8, %c17_i8 : i8
      %94 = arith.andi %c68_i32, %c68_i32 : i32
      %95 = arith.addf %70, %74 : f64
      %c100_i64 = arith.constant 100 : i64
      scf.yield %c100_i64 : i64
    } else {
      %91 = arith.subi %69, %69 : i32
      %cst_30 = arith.constant 7.268000e+00 : f32
      %92 = arith.addf %68, %cst_30 : f32
      %93 = arith.select %71, %92, %92 : f32
      scf.yield %72 : i64
    }
    %76 = arith.addf %arg0, %70 : f64
    %c93_i32 = arith.constant 93 : i32
    %77 = arith.xori %69, %c93_i32 : i32
    %c0_22 = arith.constant 0 : index
    %c4_23 = arith.constant 4 : index
    %c1_24 = arith.constant 1 : index
    %78 = scf.for %arg3 = %c0_22 to %c4_23 step %c1_24 iter_args(%arg4 = %arg2) -> (i8) {
      %91 = arith.addf %70, %70 : f64
      %92 = arith.subi %72, %72 : i64
      scf.yield %arg2 : i8
    }
    %79 = arith.addf %arg0, %arg0 : f64
    %c0_25 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1_26 = arith.constant 1 : index
    %80 = scf.for %arg3 = %c0_25 to %c5 step %c1_26 iter_args(%arg4 = %73) -> (f32) {
      %c36_i64_30 = arith.constant 36 : i64
      %91 = arith.xori %c36_i64_30, %75 : i64
      %c0_31 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c1_32 = arith.constant 1 : index
      %c81_i32 = arith.constant 81 : i32
      %92 = scf.for %arg5 = %c0_31 to %c2 step %c1_32 iter_args(%arg6 = %c81_i32) -> (i32) {
        %c76_i64 = arith.constant 76 : i64
        %95 = arith.xori %c36_i64_30, %c76_i64 : i64
        %96 = arith.addf %arg0, %79 : f64
        %97 = arith.maxsi %c93_i32, %77 : i32
        %98 = arith.mulf %arg0, %70 : f64
        %99 = arith.muli %69, %c81_i32 : i32
        scf.yield %77 : i32
      }
      %93 = arith.andi %77, %77 : i32
      %cst_33 = arith.constant -6.948000e+00 : f64
      %94 = arith.mulf %cst_33, %arg0 : f64
      scf.yield %73 : f32
    }
    %81 = arith.mulf %70, %74 : f64
    %82 = arith.subf %68, %80 : f32
    %cst_27 = arith.constant 3.420000e-01 : f64
    %83 = arith.mulf %cst_27, %74 : f64
    %84 = arith.subf %cst_21, %82 : f32
    %cst_28 = arith.constant -6.479000e+00 : f32
    %85 = arith.subf %cst_28, %68 : f32
    %86 = arith.addi %arg1, %arg1 : i8
    %87 = arith.mulf %84, %84 : f32
    %cst_29 = arith.constant -4.400000e+00 : f64
    %88 = arith.subf %81, %cst_29 : f64
    %c25_i8 = arith.constant 25 : i8
    %89 = arith.xori %arg1, %c25_i8 : i8
    %c32_i32 = arith.constant 32 : i32
    %90 = arith.subi %c32_i32, %c68_i32 : i32
    return %79 : f64
  }
  func.func @merge_tile_2177(%arg0: f32, %arg1: i64) -> f32 {
    %c99_i32 = arith.constant 99 : i32
    %68 = arith.muli %c99_i32, %c99_i32 : i32
    %c33_i8 = arith.constant 33 : i8
    %69 = arith.addi %c33_i8, %c33_i8 : i8
    %70 = arith.addi %c33_i8, %69 : i8
    %c69_i32 = arith.constant 69 : i32
    %71 = arith.muli %c69_i32, %c69_i32 : i32
    %72 = arith.maxsi %arg1, %arg1 : i64
    %73 = arith.cmpi uge, %70, %c33_i8 : i8
    %74 = arith.select %73, %72, %arg1 : i64
    %c94_i64 = arith.constant 94 : i64
    %75 = arith.addi %72, %c94_i64 : i64
    %cst_21 = arith.constant 5.630000e+00 : f64
    %76 = arith.select %73, %cst_21, %cst_21 : f64
    %c5_i8 = arith.constant 5 : i8
    %77 = arith.muli %c5_i8, %c33_i8 : i8
    %78 = arith.muli %70, %70 : i8
    %c76_i32 = arith.constant 76 : i32
    %79 = arith.addi %c76_i32, %c69_i32 : i32
    %80 = arith.maxsi %69, %69 : i8
    %81 = arith.addi %79, %68 : i32
    %c0_22 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_23 = arith.constant 1 : index
    %82 = scf.for %arg2 = %c0_22 to %c2 step %c1_23 iter_args(%arg3 = %c69_i32) -> (i32) {
      %84 = arith.mulf %arg0, %arg0 : f32
      %85 = arith.subi %arg1, %72 : i64
      %c5_i32_24 = arith.constant 5 : i32
      scf.yield %c5_i32_24 : i32
    }
    %83 = arith.subf %76, %76 : f64
    return %arg0 : f32
  }
  func.func @shift_sweep_2510(%arg0: i8) -> i8 {
    %cst_21 = arith.constant -3.423000e+00 : f32
    %68 = arith.addf %cst_21, %cst_21 : f32
    %c15_i32 = arith.constant 15 : i32
    %69 = arith.cmpi ne, %c15_i32, %c15_i32 : i32
    %70 = scf.if %69 -> (f64) {
      %87 = arith.xori %c15_i32, %c15_i32 : i32
      %cst_26 = arith.constant -1.907000e+00 : f64
      %88 = arith.mulf %cst_26, %cst_26 : f64
      scf.yield %88 : f64
    } else {
      %87 = scf.if %69 -> (i32) {
        %c34_i64 = arith.constant 34 : i64
        %91 = arith.muli %c34_i64, %c34_i64 : i64
        %92 = arith.addi %c34_i64, %c34_i64 : i64
        %93 = arith.maxsi %arg0, %arg0 : i8
        scf.yield %c15_i32 : i32
      } else {
        %c82_i64 = arith.constant 82 : i64
        %91 = arith.maxsi %c82_i64, %c82_i64 : i64
        %92 = arith.subi %c15_i32, %c15_i32 : i32
        %c0_27 = arith.constant 0 : index
        %c3 = arith.constant 3 : index
        %c1_28 = arith.constant 1 : index
        %93 = scf.for %arg1 = %c0_27 to %c3 step %c1_28 iter_args(%arg2 = %68) -> (f32) {
          %cst_29 = arith.constant 3.562000e+00 : f32
          %94 = arith.mulf %cst_21, %cst_29 : f32
          %95 = arith.select %69, %c82_i64, %91 : i64
          %c42_i64 = arith.constant 42 : i64
          %96 = arith.andi %95, %c42_i64 : i64
          %97 = arith.select %69, %cst_21, %arg2 : f32
          %98 = arith.maxsi %c82_i64, %c42_i64 : i64
          scf.yield %cst_29 : f32
        }
        scf.yield %92 : i32
      }
      %88 = arith.maxsi %arg0, %arg0 : i8
      %c34_i8 = arith.constant 34 : i8
      %89 = arith.muli %c34_i8, %88 : i8
      %90 = arith.muli %c15_i32, %87 : i32
      %cst_26 = arith.constant 5.831000e+00 : f64
      scf.yield %cst_26 : f64
    }
    %c69_i32 = arith.constant 69 : i32
    %71 = arith.sitofp %c69_i32 : i32 to f64
    %72 = arith.muli %arg0, %arg0 : i8
    %c20_i64 = arith.constant 20 : i64
    %73 = arith.muli %c20_i64, %c20_i64 : i64
    %c36_i64_22 = arith.constant 36 : i64
    %74 = arith.select %69, %c36_i64_22, %73 : i64
    %75 = arith.addf %cst_21, %cst_21 : f32
    %76 = arith.subi %73, %c36_i64_22 : i64
    %77 = arith.select %69, %72, %arg0 : i8
    %78 = arith.maxsi %c69_i32, %c15_i32 : i32
    %c0_23 = arith.constant 0 : index
    %c4_24 = arith.constant 4 : index
    %c1_25 = arith.constant 1 : index
    %79 = scf.for %arg1 = %c0_23 to %c4_24 step %c1_25 iter_args(%arg2 = %78) -> (i32) {
      %87 = arith.xori %73, %74 : i64
      %88 = scf.if %69 -> (i64) {
        %cst_26 = arith.constant -3.187000e+00 : f32
        %92 = arith.subf %68, %cst_26 : f32
        %93 = arith.cmpi slt, %77, %72 : i8
        %94 = scf.if %93 -> (i32) {
          %96 = arith.xori %c15_i32, %78 : i32
          %97 = arith.addf %70, %71 : f64
          %c58_i8 = arith.constant 58 : i8
          %98 = arith.addi %77, %c58_i8 : i8
          %cst_28 = arith.constant -6.643000e+00 : f64
          %99 = arith.addf %70, %cst_28 : f64
          %100 = arith.andi %76, %87 : i64
          %cst_29 = arith.constant 1.830000e+00 : f32
          %101 = arith.mulf %cst_29, %cst_29 : f32
          %c14_i32 = arith.constant 14 : i32
          scf.yield %c14_i32 : i32
        } else {
          %96 = arith.subf %70, %71 : f64
          %97 = arith.sitofp %78 : i32 to f32
          %c8_i32 = arith.constant 8 : i32
          %98 = arith.subi %c8_i32, %78 : i32
          %cst_28 = arith.constant -6.980000e+00 : f64
          %99 = arith.subf %71, %cst_28 : f64
          %100 = arith.addf %cst_26, %cst_21 : f32
          %101 = arith.sitofp %78 : i32 to f32
          scf.yield %c15_i32 : i32
        }
        %cst_27 = arith.constant -4.102000e+00 : f64
        %95 = arith.mulf %cst_27, %70 : f64
        scf.yield %c36_i64_22 : i64
      } else {
        %92 = arith.maxsi %78, %c15_i32 : i32
        %93 = scf.if %69 -> (i8) {
          %98 = arith.subf %75, %cst_21 : f32
          %99 = arith.muli %c36_i64_22, %c20_i64 : i64
          %c17_i32 = arith.constant 17 : i32
          %100 = arith.cmpi ne, %c17_i32, %c69_i32 : i32
          %101 = arith.select %100, %75, %98 : f32
          %102 = arith.muli %73, %74 : i64
          scf.yield %72 : i8
        } else {
          %98 = arith.select %69, %arg2, %c15_i32 : i32
          %99 = arith.subf %71, %71 : f64
          %c48_i8 = arith.constant 48 : i8
          %c44_i8 = arith.constant 44 : i8
          %100 = arith.subi %c48_i8, %c44_i8 : i8
          %101 = arith.muli %100, %c44_i8 : i8
          %c100_i8 = arith.constant 100 : i8
          scf.yield %c100_i8 : i8
        }
        %94 = arith.subf %70, %71 : f64
        %c52_i64 = arith.constant 52 : i64
        %c5_i64 = arith.constant 5 : i64
        %95 = arith.muli %c52_i64, %c5_i64 : i64
        %96 = arith.subf %70, %71 : f64
        %97 = arith.addf %94, %71 : f64
        scf.yield %c52_i64 : i64
      }
      %c29_i8 = arith.constant 29 : i8
      %89 = arith.xori %c29_i8, %arg0 : i8
      %90 = arith.mulf %71, %70 : f64
      %c91_i64 = arith.constant 91 : i64
      %91 = arith.andi %73, %c91_i64 : i64
      scf.yield %c69_i32 : i32
    }
    %80 = arith.subi %77, %arg0 : i8
    %81 = arith.addi %72, %arg0 : i8
    %82 = arith.mulf %70, %70 : f64
    %83 = arith.xori %c69_i32, %c15_i32 : i32
    %84 = arith.select %69, %72, %72 : i8
    %85 = arith.andi %78, %c15_i32 : i32
    %c82_i8 = arith.constant 82 : i8
    %86 = arith.andi %arg0, %c82_i8 : i8
    return %77 : i8
  }
  func.func @pivot_carry_529(%arg0: i32, %arg1: i32) -> i32 {
    %c60_i8 = arith.constant 60 : i8
    %68 = arith.maxsi %c60_i8, %c60_i8 : i8
    %c22_i64 = arith.constant 22 : i64
    %69 = arith.muli %c22_i64, %c22_i64 : i64
    %70 = arith.andi %69, %c22_i64 : i64
    %c10_i32 = arith.constant 10 : i32
    %71 = arith.muli %c10_i32, %arg1 : i32
    %72 = arith.andi %70, %69 : i64
    %cst_21 = arith.constant 8.1769999999999996 : f64
    %73 = arith.mulf %cst_21, %cst_21 : f64
    %74 = arith.cmpi slt, %71, %c10_i32 : i32
    %75 = scf.if %74 -> (i32) {
      %c29_i8 = arith.constant 29 : i8
      %77 = arith.maxsi %68, %c29_i8 : i8
      %78 = scf.if %74 -> (f32) {
        %82 = arith.addi %71, %71 : i32
        %83 = arith.addf %73, %cst_21 : f64
        %cst_22 = arith.constant 3.791000e+00 : f32
        scf.yield %cst_22 : f32
      } else {
        %82 = arith.andi %69, %70 : i64
        %83 = arith.subi %c10_i32, %71 : i32
        %84 = arith.subi %c10_i32, %71 : i32
        %c50_i32 = arith.constant 50 : i32
        %85 = arith.sitofp %c50_i32 : i32 to f64
        %cst_22 = arith.constant 3.170000e-01 : f32
        scf.yield %cst_22 : f32
      }
      %79 = arith.maxsi %68, %c60_i8 : i8
      %c44_i32 = arith.constant 44 : i32
      %80 = arith.maxsi %c44_i32, %c44_i32 : i32
      %81 = arith.subf %78, %78 : f32
      scf.yield %arg1 : i32
    } else {
      %77 = arith.addf %cst_21, %cst_21 : f64
      %78 = arith.subf %cst_21, %77 : f64
      scf.yield %arg1 : i32
    }
    %76 = arith.addf %cst_21, %73 : f64
    return %arg0 : i32
  }
  func.func @blend_gather_461(%arg0: vector<1xi32>, %arg1: i32) -> vector<1xi32> {
    %c35_i32 = arith.constant 35 : i32
    %68 = arith.sitofp %c35_i32 : i32 to f64
    %c19_i64 = arith.constant 19 : i64
    %69 = arith.cmpi uge, %c19_i64, %c19_i64 : i64
    %70 = arith.select %69, %68, %68 : f64
    %71 = arith.addi %arg1, %arg1 : i32
    %72 = arith.subi %c19_i64, %c19_i64 : i64
    %73 = arith.subi %c35_i32, %arg1 : i32
    %c5_i8 = arith.constant 5 : i8
    %74 = arith.addi %c5_i8, %c5_i8 : i8
    %75 = arith.addf %68, %70 : f64
    %76 = arith.xori %73, %71 : i32
    return %arg0 : vector<1xi32>
  }
  func.func @decay_ramp_407(%arg0: i32, %arg1: i32) -> i32 {
    %c86_i64 = arith.constant 86 : i64
    %68 = arith.cmpi uge, %c86_i64, %c86_i64 : i64
    %c20_i64 = arith.constant 20 : i64
    %69 = arith.select %68, %c86_i64, %c20_i64 : i64
    %cst_21 = arith.constant 3.268000e+00 : f64
    %70 = arith.mulf %cst_21, %cst_21 : f64
    %71 = arith.maxsi %69, %c20_i64 : i64
    %72 = arith.subi %arg1, %arg1 : i32
    %73 = arith.addf %70, %cst_21 : f64
    %74 = arith.mulf %73, %cst_21 : f64
    %cst_22 = arith.constant -4.899000e+00 : f32
    %75 = arith.subf %cst_22, %cst_22 : f32
    %cst_23 = arith.constant -3.110000e-01 : f32
    %76 = arith.mulf %cst_23, %cst_22 : f32
    return %arg0 : i32
  }
  func.func @ramp_warp_275(%arg0: tensor<i32>, %arg1: i32) -> tensor<i32> {
    %c42_i64 = arith.constant 42 : i64
    %68 = arith.cmpi slt, %c42_i64, %c42_i64 : i64
    %69 = scf.if %68 -> (f64) {
      %c0_24 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c1_25 = arith.constant 1 : index
      %77 = scf.for %arg2 = %c0_24 to %c2 step %c1_25 iter_args(%arg3 = %c42_i64) -> (i64) {
        %c39_i8 = arith.constant 39 : i8
        %79 = arith.select %68, %c39_i8, %c39_i8 : i8
        %80 = arith.andi %c39_i8, %c39_i8 : i8
        %81 = scf.if %68 -> (f64) {
          %cst_28 = arith.constant -1.325000e+00 : f64
          %85 = arith.addf %cst_28, %cst_28 : f64
          %cst_29 = arith.constant 2.430000e+00 : f32
          %86 = arith.select %68, %cst_29, %cst_29 : f32
          %cst_30 = arith.constant -1.193000e+00 : f64
          %87 = arith.subf %cst_28, %cst_30 : f64
          %c8_i8 = arith.constant 8 : i8
          %88 = arith.xori %c8_i8, %79 : i8
          %89 = arith.select %68, %arg1, %arg1 : i32
          %90 = arith.subf %cst_28, %85 : f64
          scf.yield %85 : f64
        } else {
          %85 = arith.subi %arg1, %arg1 : i32
          %86 = arith.xori %79, %80 : i8
          %cst_28 = arith.constant 8.552000e+00 : f32
          %87 = arith.subf %cst_28, %cst_28 : f32
          %c55_i64 = arith.constant 55 : i64
          %88 = arith.addi %arg3, %c55_i64 : i64
          %89 = arith.select %68, %c42_i64, %arg3 : i64
          %cst_29 = arith.constant -1.154000e+00 : f32
          %cst_30 = arith.constant -7.472000e+00 : f32
          %90 = arith.subf %cst_29, %cst_30 : f32
          %cst_31 = arith.constant -7.338000e+00 : f64
          scf.yield %cst_31 : f64
        }
        %82 = arith.subi %c39_i8, %79 : i8
        %cst_27 = arith.constant -7.051000e+00 : f32
        %83 = arith.mulf %cst_27, %cst_27 : f32
        %84 = arith.andi %79, %80 : i8
        scf.yield %arg3 : i64
      }
      %78 = arith.xori %c42_i64, %77 : i64
      %cst_26 = arith.constant -3.619000e+00 : f64
      scf.yield %cst_26 : f64
    } else {
      %cst_24 = arith.constant 6.466000e+00 : f32
      %77 = arith.subf %cst_24, %cst_24 : f32
      %78 = arith.muli %c42_i64, %c42_i64 : i64
      %c18_i8 = arith.constant 18 : i8
      %79 = arith.maxsi %c18_i8, %c18_i8 : i8
      %80 = arith.maxsi %arg1, %arg1 : i32
      %cst_25 = arith.constant 5.012000e+00 : f64
      scf.yield %cst_25 : f64
    }
    %70 = arith.andi %c42_i64, %c42_i64 : i64
    %71 = arith.xori %70, %c42_i64 : i64
    %cst_21 = arith.constant -5.841000e+00 : f64
    %72 = arith.mulf %cst_21, %69 : f64
    %73 = arith.xori %71, %71 : i64
    %c12_i32 = arith.constant 12 : i32
    %74 = arith.subi %arg1, %c12_i32 : i32
    %cst_22 = arith.constant -1.204000e+00 : f32
    %75 = arith.subf %cst_22, %cst_22 : f32
    %c21_i64 = arith.constant 21 : i64
    %c49_i64_23 = arith.constant 49 : i64
    %76 = arith.addi %c21_i64, %c49_i64_23 : i64
    return %arg0 : tensor<i32>
  }
  func.func @tile_halo_226(%arg0: i32, %arg1: i32) -> i32 {
    %cst_21 = arith.constant 4.689000e+00 : f32
    %68 = arith.addf %cst_21, %cst_21 : f32
    %cst_22 = arith.constant -6.608000e+00 : f64
    %69 = arith.subf %cst_22, %cst_22 : f64
    %c100_i8 = arith.constant 100 : i8
    %70 = arith.andi %c100_i8, %c100_i8 : i8
    %c0_23 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1_24 = arith.constant 1 : index
    %71 = scf.for %arg2 = %c0_23 to %c5 step %c1_24 iter_args(%arg3 = %69) -> (f64) {
      %76 = arith.addf %cst_22, %69 : f64
      %c36_i8 = arith.constant 36 : i8
      %c95_i8 = arith.constant 95 : i8
      %77 = arith.andi %c36_i8, %c95_i8 : i8
      %78 = arith.maxsi %70, %c95_i8 : i8
      %79 = arith.maxsi %arg1, %arg1 : i32
      scf.yield %76 : f64
    }
    %c0_25 = arith.constant 0 : index
    %c4_26 = arith.constant 4 : index
    %c1_27 = arith.constant 1 : index
    %c54_i8 = arith.constant 54 : i8
    %72 = scf.for %arg2 = %c0_25 to %c4_26 step %c1_27 iter_args(%arg3 = %c54_i8) -> (i8) {
      %76 = arith.maxsi %c54_i8, %70 : i8
      %77 = arith.addi %arg1, %arg1 : i32
      scf.yield %70 : i8
    }
    %cst_28 = arith.constant 8.08199977 : f32
    %73 = arith.subf %68, %cst_28 : f32
    %74 = arith.muli %c100_i8, %72 : i8
    %75 = arith.subf %cst_21, %68 : f32
    return %arg0 : i32
  }
  func.func @decay_ramp_190(%arg0: i32, %arg1: i32) -> i32 {
    %cst_21 = arith.constant -4.606000e+00 : f64
    %68 = arith.mulf %cst_21, %cst_21 : f64
    %cst_22 = arith.constant -4.345000e+00 : f32
    %69 = arith.addf %cst_22, %cst_22 : f32
    %70 = arith.subf %69, %69 : f32
    %71 = arith.addf %68, %68 : f64
    %c13_i32 = arith.constant 13 : i32
    %72 = arith.cmpi uge, %arg1, %c13_i32 : i32
    %cst_23 = arith.constant 4.396000e+00 : f32
    %73 = arith.select %72, %cst_23, %cst_23 : f32
    %cst_24 = arith.constant 2.532000e+00 : f64
    %74 = arith.subf %cst_24, %cst_21 : f64
    %c6_i64 = arith.constant 6 : i64
    %75 = arith.subi %c6_i64, %c6_i64 : i64
    %76 = arith.select %72, %75, %c6_i64 : i64
    return %arg0 : i32
  }
  func.func @norm_scan_38(%arg0: tensor<i32>, %arg1: i32) -> tensor<i32> {
    %cst_21 = arith.constant -3.806000e+00 : f64
    %68 = arith.addf %cst_21, %cst_21 : f64
    %69 = arith.cmpi ne, %arg1, %arg1 : i32
    %70 = scf.if %69 -> (f32) {
      %77 = arith.select %69, %arg1, %arg1 : i32
      %78 = arith.subi %arg1, %77 : i32
      %cst_22 = arith.constant -0.0879999995 : f32
      scf.yield %cst_22 : f32
    } else {
      %cst_22 = arith.constant 4.397000e+00 : f32
      %77 = arith.mulf %cst_22, %cst_22 : f32
      %c63_i8 = arith.constant 63 : i8
      %78 = arith.addi %c63_i8, %c63_i8 : i8
      %c60_i64 = arith.constant 60 : i64
      %79 = arith.xori %c60_i64, %c60_i64 : i64
      scf.yield %cst_22 : f32
    }
    %71 = arith.mulf %70, %70 : f32
    %72 = arith.addi %arg1, %arg1 : i32
    %c84_i64 = arith.constant 84 : i64
    %73 = arith.muli %c84_i64, %c84_i64 : i64
    %74 = arith.addi %c84_i64, %73 : i64
    %c46_i8 = arith.constant 46 : i8
    %75 = arith.maxsi %c46_i8, %c46_i8 : i8
    %76 = arith.select %69, %70, %70 : f32
    return %arg0 : tensor<i32>
  }
  %c52_i32 = arith.constant 52 : i32
  %0 = arith.addi %c52_i32, %c52_i32 : i32
  %1 = arith.maxsi %c52_i32, %c52_i32 : i32
  %2 = vector.broadcast %0 : i32 to vector<24xi32>
  %3 = vector.broadcast %0 : i32 to vector<24xi32>
  %4 = arith.andi %2, %3 : vector<24xi32>
  %5 = vector.reduction <add>, %4 : vector<24xi32> into i32
  %cst = arith.constant -4.589000e+00 : f64
  %alloc = memref.alloc() : memref<4xf64>
  affine.for %arg0 = 0 to 4 {
    affine.store %cst, %alloc[%arg0] : memref<4xf64>
  }
  %6 = affine.load %alloc[3] : memref<4xf64>
  memref.dealloc %alloc : memref<4xf64>
  %7 = arith.sitofp %1 : i32 to f64
  %cst_0 = arith.constant 7.190000e+00 : f32
  %8 = arith.subf %cst_0, %cst_0 : f32
  %c49_i64 = arith.constant 49 : i64
  %9 = arith.muli %c49_i64, %c49_i64 : i64
  %c24_i64 = arith.constant 24 : i64
  %10 = arith.muli %c24_i64, %c49_i64 : i64
  %11 = vector.broadcast %c24_i64 : i64 to vector<4xi64>
  %12 = vector.broadcast %c49_i64 : i64 to vector<4xi64>
  %13 = arith.maxsi %11, %12 : vector<4xi64>
  %14 = vector.reduction <add>, %13 : vector<4xi64> into i64
  %15 = arith.addf %6, %cst : f64
  %c73_i8 = arith.constant 73 : i8
  %alloc_1 = memref.alloc() : memref<4xi8>
  affine.for %arg0 = 0 to 4 {
    affine.store %c73_i8, %alloc_1[%arg0] : memref<4xi8>
  }
  %16 = affine.load %alloc_1[3] : memref<4xi8>
  memref.dealloc %alloc_1 : memref<4xi8>
  %17 = arith.maxsi %c73_i8, %c73_i8 : i8
  %cst_2 = arith.constant 2.379000e+00 : f64
  %cst_3 = arith.constant 7.988000e+00 : f64
  %18 = arith.addf %cst_2, %cst_3 : f64
  %c73_i64 = arith.constant 73 : i64
  %19 = arith.muli %c73_i64, %c73_i64 : i64
  %20 = arith.subi %c73_i64, %c73_i64 : i64
  %21 = arith.cmpi ne, %19, %20 : i64
  %22 = arith.select %21, %19, %19 : i64
  %c75_i8 = arith.constant 75 : i8
  %23 = arith.xori %c75_i8, %c75_i8 : i8
  %24 = arith.addf %cst_3, %cst_3 : f64
  %25 = arith.subf %cst_3, %24 : f64
  %26 = arith.muli %c75_i8, %c75_i8 : i8
  %c5_i32 = arith.constant 5 : i32
  %c46_i32 = arith.constant 46 : i32
  %27 = arith.muli %c5_i32, %c46_i32 : i32
  %28 = arith.select %21, %c46_i32, %27 : i32
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %c47_i32 = arith.constant 47 : i32
  %29 = scf.for %arg0 = %c0 to %c4 step %c1 iter_args(%arg1 = %c47_i32) -> (i32) {
    %68 = arith.andi %26, %c75_i8 : i8
    %69 = arith.mulf %24, %18 : f64
    %70 = arith.andi %c73_i64, %22 : i64
    scf.yield %c47_i32 : i32
  }
  %30 = arith.addf %24, %25 : f64
  %c22_i8 = arith.constant 22 : i8
  %31 = arith.muli %c22_i8, %c22_i8 : i8
  %c0_4 = arith.constant 0 : index
  %c4_5 = arith.constant 4 : index
  %c1_6 = arith.constant 1 : index
  %cst_7 = arith.constant 1.873000e+00 : f32
  %32 = scf.for %arg0 = %c0_4 to %c4_5 step %c1_6 iter_args(%arg1 = %cst_7) -> (f32) {
    %c59_i64 = arith.constant 59 : i64
    %68 = arith.addi %c59_i64, %c59_i64 : i64
    %69 = arith.subf %cst_7, %cst_7 : f32
    %c0_21 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1_22 = arith.constant 1 : index
    %70 = scf.for %arg2 = %c0_21 to %c5 step %c1_22 iter_args(%arg3 = %c22_i8) -> (i8) {
      %c29_i32 = arith.constant 29 : i32
      %75 = arith.cmpi uge, %c29_i32, %c29_i32 : i32
      %76 = arith.select %75, %68, %68 : i64
      %77 = arith.xori %76, %76 : i64
      %c91_i32 = arith.constant 91 : i32
      %78 = arith.andi %c91_i32, %c91_i32 : i32
      %c93_i64 = arith.constant 93 : i64
      %79 = arith.xori %76, %c93_i64 : i64
      %80 = arith.xori %c91_i32, %c29_i32 : i32
      %81 = arith.muli %c91_i32, %c91_i32 : i32
      scf.yield %arg3 : i8
    }
    %71 = arith.subi %31, %31 : i8
    %cst_23 = arith.constant -2.241000e+00 : f64
    %72 = arith.mulf %cst_23, %cst_23 : f64
    %c26_i8 = arith.constant 26 : i8
    %73 = arith.cmpi ne, %c22_i8, %c26_i8 : i8
    %74 = scf.if %73 -> (i32) {
      %75 = arith.subf %arg1, %cst_7 : f32
      %76 = arith.subf %cst_23, %cst_23 : f64
      %c4_i32 = arith.constant 4 : i32
      %77 = arith.xori %c4_i32, %c4_i32 : i32
      %78 = arith.andi %c59_i64, %68 : i64
      %79 = arith.xori %77, %77 : i32
      scf.yield %77 : i32
    } else {
      %75 = arith.subf %arg1, %cst_7 : f32
      %76 = arith.xori %c59_i64, %c59_i64 : i64
      %c30_i32 = arith.constant 30 : i32
      %77 = arith.maxsi %c30_i32, %c30_i32 : i32
      scf.yield %77 : i32
    }
    scf.yield %cst_7 : f32
  }
  %cst_8 = arith.constant 3.014000e+00 : f32
  %33 = arith.addf %cst_8, %cst_7 : f32
  %cst_9 = arith.constant 2.764000e+00 : f64
  %34 = arith.mulf %cst_9, %cst_9 : f64
  %c36_i64 = arith.constant 36 : i64
  %35 = arith.andi %c36_i64, %c36_i64 : i64
  %36 = arith.maxsi %31, %31 : i8
  %c73_i32 = arith.constant 73 : i32
  %37 = arith.xori %c73_i32, %c73_i32 : i32
  %38 = arith.subf %cst_9, %cst_9 : f64
  %c0_10 = arith.constant 0 : index
  %c4_11 = arith.constant 4 : index
  %c1_12 = arith.constant 1 : index
  %39 = scf.for %arg0 = %c0_10 to %c4_11 step %c1_12 iter_args(%arg1 = %c36_i64) -> (i64) {
    %c0_21 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1_22 = arith.constant 1 : index
    %68 = scf.for %arg2 = %c0_21 to %c5 step %c1_22 iter_args(%arg3 = %34) -> (f64) {
      %c24_i64_25 = arith.constant 24 : i64
      %74 = arith.xori %35, %c24_i64_25 : i64
      %75 = arith.cmpi slt, %37, %37 : i32
      %76 = arith.select %75, %c73_i32, %37 : i32
      %77 = arith.subi %arg1, %c36_i64 : i64
      scf.yield %cst_9 : f64
    }
    %69 = arith.xori %c73_i32, %37 : i32
    %cst_23 = arith.constant 3.805000e+00 : f64
    %cst_24 = arith.constant 5.171000e+00 : f64
    %70 = arith.subf %cst_23, %cst_24 : f64
    %71 = arith.subf %70, %70 : f64
    %72 = arith.cmpi uge, %c36_i64, %arg1 : i64
    %73 = scf.if %72 -> (i8) {
      %74 = arith.muli %69, %c73_i32 : i32
      %75 = arith.xori %c36_i64, %c36_i64 : i64
      scf.yield %31 : i8
    } else {
      %c7_i64 = arith.constant 7 : i64
      %74 = arith.maxsi %c7_i64, %c7_i64 : i64
      %75 = arith.maxsi %c7_i64, %35 : i64
      %76 = arith.subi %c22_i8, %36 : i8
      %77 = arith.mulf %cst_23, %cst_24 : f64
      scf.yield %c22_i8 : i8
    }
    scf.yield %c36_i64 : i64
  }
  %c11_i32 = arith.constant 11 : i32
  %40 = arith.cmpi slt, %c73_i32, %c11_i32 : i32
  %41 = scf.if %40 -> (f64) {
    %68 = arith.muli %c11_i32, %c11_i32 : i32
    %69 = arith.mulf %38, %38 : f64
    %70 = arith.subi %c22_i8, %36 : i8
    scf.yield %38 : f64
  } else {
    %c0_21 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_22 = arith.constant 1 : index
    %68 = scf.for %arg0 = %c0_21 to %c2 step %c1_22 iter_args(%arg1 = %39) -> (i64) {
      %c21_i64 = arith.constant 21 : i64
      %74 = arith.maxsi %39, %c21_i64 : i64
      %75 = arith.sitofp %c11_i32 : i32 to f64
      %76 = arith.maxsi %37, %c73_i32 : i32
      scf.yield %arg1 : i64
    }
    %69 = arith.maxsi %c36_i64, %c36_i64 : i64
    %c0_23 = arith.constant 0 : index
    %c4_24 = arith.constant 4 : index
    %c1_25 = arith.constant 1 : index
    %70 = scf.for %arg0 = %c0_23 to %c4_24 step %c1_25 iter_args(%arg1 = %38) -> (f64) {
      %74 = arith.addi %68, %39 : i64
      %75 = arith.addf %33, %cst_8 : f32
      %cst_26 = arith.constant -1.350000e+00 : f32
      %76 = arith.subf %cst_26, %32 : f32
      scf.yield %38 : f64
    }
    %c24_i32 = arith.constant 24 : i32
    %71 = arith.cmpi uge, %c11_i32, %c24_i32 : i32
    %72 = arith.select %71, %69, %69 : i64
    %73 = arith.andi %68, %35 : i64
    scf.yield %38 : f64
  }
  %42 = arith.subf %cst_7, %32 : f32
  %c59_i32 = arith.constant 59 : i32
  %43 = arith.maxsi %c73_i32, %c59_i32 : i32
  %cst_13 = arith.constant 7.247000e+00 : f32
  %44 = arith.addf %cst_13, %cst_13 : f32
  %c51_i8 = arith.constant 51 : i8
  %45 = arith.maxsi %c51_i8, %c51_i8 : i8
  %46 = arith.andi %45, %c51_i8 : i8
  %cst_14 = arith.constant 3.206000e+00 : f64
  %47 = arith.subf %cst_14, %cst_14 : f64
  %c96_i64 = arith.constant 96 : i64
  %48 = arith.addi %c96_i64, %c96_i64 : i64
  %cst_15 = arith.constant -6.066000e+00 : f64
  %49 = arith.subf %cst_14, %cst_15 : f64
  %alloc_16 = memref.alloc() : memref<4xi8>
  affine.for %arg0 = 0 to 4 {
    affine.store %c51_i8, %alloc_16[%arg0] : memref<4xi8>
  }
  %50 = affine.load %alloc_16[3] : memref<4xi8>
  memref.dealloc %alloc_16 : memref<4xi8>
  %51 = arith.subi %48, %c96_i64 : i64
  %52 = arith.xori %51, %c96_i64 : i64
  %53 = arith.subf %44, %cst_13 : f32
  %c54_i64 = arith.constant 54 : i64
  %54 = arith.subi %48, %c54_i64 : i64
  %alloc_17 = memref.alloc() : memref<8xf64>
  affine.for %arg0 = 0 to 8 {
    affine.store %47, %alloc_17[%arg0] : memref<8xf64>
  }
  %55 = affine.load %alloc_17[7] : memref<8xf64>
  memref.dealloc %alloc_17 : memref<8xf64>
  %c53_i64 = arith.constant 53 : i64
  %56 = arith.muli %c53_i64, %c53_i64 : i64
  %c20_i32 = arith.constant 20 : i32
  %57 = arith.addi %c20_i32, %c20_i32 : i32
  %cst_18 = arith.constant 7.4649999999999999 : f64
  %58 = arith.subf %cst_18, %cst_18 : f64
  %c24_i8 = arith.constant 24 : i8
  %59 = arith.subi %c24_i8, %c24_i8 : i8
  %60 = arith.subi %59, %c24_i8 : i8
  %61 = arith.xori %56, %56 : i64
  %62 = arith.mulf %cst_18, %cst_18 : f64
  %63 = arith.addi %c53_i64, %61 : i64
  %64 = arith.xori %60, %c24_i8 : i8
  %65 = arith.muli %59, %59 : i8
  %cst_19 = arith.constant -8.986000e+00 : f32
  %cst_20 = arith.constant -2.533000e+00 : f32
  %66 = arith.addf %cst_19, %cst_20 : f32
  %67 = arith.subf %62, %58 : f64
  func.func @read_scalar_tensor(%arg0: tensor<i32>, %arg1: i32) -> vector<1xi32> {
    %c29_i64 = arith.constant 29 : i64
    %68 = arith.cmpi slt, %c29_i64, %c29_i64 : i64
    %69 = scf.if %68 -> (i64) {
      %c44_i64 = arith.constant 44 : i64
      %236 = arith.muli %c29_i64, %c44_i64 : i64
      %c95_i32 = arith.constant 95 : i32
      %237 = arith.addi %c95_i32, %c95_i32 : i32
      %238 = arith.addi %237, %c95_i32 : i32
      %cst_92 = arith.constant 3.790000e-01 : f64
      %239 = arith.addf %cst_92, %cst_92 : f64
      %c47_i32_93 = arith.constant 47 : i32
      %240 = arith.addi %237, %c47_i32_93 : i32
      %c81_i32 = arith.constant 81 : i32
      %241 = arith.maxsi %c81_i32, %c47_i32_93 : i32
      scf.yield %c29_i64 : i64
    } else {
      %cst_92 = arith.constant 7.146000e+00 : f32
      %236 = arith.mulf %cst_92, %cst_92 : f32
      %c14_i64 = arith.constant 14 : i64
      %237 = arith.muli %c14_i64, %c14_i64 : i64
      %cst_93 = arith.constant -6.460000e+00 : f64
      %238 = arith.mulf %cst_93, %cst_93 : f64
      %239 = arith.maxsi %237, %c29_i64 : i64
      scf.yield %237 : i64
    }
    %c55_i64 = arith.constant 55 : i64
    %70 = arith.andi %69, %c55_i64 : i64
    %c21_i32 = arith.constant 21 : i32
    %71 = arith.muli %c21_i32, %c21_i32 : i32
    %c0_21 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_22 = arith.constant 1 : index
    %72 = scf.for %arg2 = %c0_21 to %c2 step %c1_22 iter_args(%arg3 = %arg0) -> (tensor<i32>) {
      %c36_i8 = arith.constant 36 : i8
      %236 = arith.cmpi ne, %c36_i8, %c36_i8 : i8
      %cst_92 = arith.constant 4.988000e+00 : f32
      %237 = arith.select %236, %cst_92, %cst_92 : f32
      %cst_93 = arith.constant 4.715000e+00 : f64
      %238 = arith.addf %cst_93, %cst_93 : f64
      %239 = arith.addf %cst_93, %cst_93 : f64
      %240 = arith.maxsi %71, %71 : i32
      %241 = arith.addf %239, %cst_93 : f64
      %c5_i8 = arith.constant 5 : i8
      %242 = arith.select %68, %c36_i8, %c5_i8 : i8
      scf.yield %arg3 : tensor<i32>
    }
    %cst_23 = arith.constant -4.729000e+00 : f64
    %73 = arith.subf %cst_23, %cst_23 : f64
    %c100_i64 = arith.constant 100 : i64
    %74 = arith.subi %c100_i64, %c100_i64 : i64
    %c54_i8 = arith.constant 54 : i8
    %75 = arith.muli %c54_i8, %c54_i8 : i8
    %cst_24 = arith.constant -8.31099987 : f32
    %76 = arith.addf %cst_24, %cst_24 : f32
    %c77_i32 = arith.constant 77 : i32
    %77 = call @pivot_carry_529(%arg1, %c77_i32) : (i32, i32) -> i32
    %c63_i64 = arith.constant 63 : i64
    %78 = arith.maxsi %c63_i64, %c63_i64 : i64
    %c44_i8 = arith.constant 44 : i8
    %79 = arith.cmpi uge, %c44_i8, %c44_i8 : i8
    %80 = arith.select %79, %77, %77 : i32
    %c31_i8 = arith.constant 31 : i8
    %81 = arith.xori %c31_i8, %c31_i8 : i8
    %c95_i64 = arith.constant 95 : i64
    %82 = arith.cmpi slt, %c95_i64, %c95_i64 : i64
    %83 = scf.if %82 -> (i32) {
      %cst_92 = arith.constant 3.600000e+00 : f64
      %236 = arith.subf %cst_92, %cst_92 : f64
      %237 = arith.addf %236, %236 : f64
      %cst_93 = arith.constant -9.080000e-01 : f64
      %238 = arith.subf %236, %cst_93 : f64
      %c29_i32_94 = arith.constant 29 : i32
      %239 = arith.andi %c29_i32_94, %c29_i32_94 : i32
      %cst_95 = arith.constant 4.522000e+00 : f64
      %240 = arith.subf %cst_95, %cst_92 : f64
      scf.yield %80 : i32
    } else {
      %c95_i32 = arith.constant 95 : i32
      %236 = arith.muli %c95_i32, %c95_i32 : i32
      %cst_92 = arith.constant 4.585000e+00 : f64
      %237 = arith.addf %cst_92, %cst_92 : f64
      %238 = arith.maxsi %c95_i32, %236 : i32
      %239 = arith.addf %cst_92, %cst_92 : f64
      %cst_93 = arith.constant -7.296000e+00 : f32
      %240 = arith.addf %cst_93, %cst_93 : f32
      scf.yield %80 : i32
    }
    %c88_i8 = arith.constant 88 : i8
    %c73_i8_25 = arith.constant 73 : i8
    %84 = arith.muli %c88_i8, %c73_i8_25 : i8
    %c20_i64 = arith.constant 20 : i64
    %85 = arith.muli %c20_i64, %c20_i64 : i64
    %c0_26 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1_27 = arith.constant 1 : index
    %86 = scf.for %arg2 = %c0_26 to %c5 step %c1_27 iter_args(%arg3 = %72) -> (tensor<i32>) {
      %c74_i8 = arith.constant 74 : i8
      %236 = arith.xori %c73_i8_25, %c74_i8 : i8
      %cst_92 = arith.constant -1.262000e+00 : f32
      %cst_93 = arith.constant 2.600000e-01 : f32
      %237 = arith.subf %cst_92, %cst_93 : f32
      %cst_94 = arith.constant -8.036000e+00 : f32
      %238 = arith.addf %237, %cst_94 : f32
      scf.yield %arg3 : tensor<i32>
    }
    %c60_i64 = arith.constant 60 : i64
    %87 = arith.muli %c60_i64, %c60_i64 : i64
    %cst_28 = arith.constant 2.427000e+00 : f32
    %cst_29 = arith.constant -4.705000e+00 : f32
    %88 = arith.subf %cst_28, %cst_29 : f32
    %c32_i32 = arith.constant 32 : i32
    %89 = arith.muli %c32_i32, %c32_i32 : i32
    %90 = arith.andi %89, %89 : i32
    %c0_30 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_31 = arith.constant 1 : index
    %91 = scf.for %arg2 = %c0_30 to %c3 step %c1_31 iter_args(%arg3 = %83) -> (i32) {
      %cst_92 = arith.constant -2.010000e+00 : f32
      %236 = arith.subf %cst_92, %cst_29 : f32
      %c45_i8 = arith.constant 45 : i8
      %237 = arith.cmpi slt, %c45_i8, %c45_i8 : i8
      %c79_i8 = arith.constant 79 : i8
      %238 = arith.select %237, %c79_i8, %c45_i8 : i8
      scf.yield %arg3 : i32
    }
    %cst_32 = arith.constant -1.252000e+00 : f32
    %92 = arith.subf %cst_32, %cst_32 : f32
    %c94_i8 = arith.constant 94 : i8
    %93 = arith.andi %c94_i8, %c94_i8 : i8
    %c49_i32 = arith.constant 49 : i32
    %94 = call @decay_ramp_407(%91, %c49_i32) : (i32, i32) -> i32
    %c99_i8 = arith.constant 99 : i8
    %95 = arith.addi %c99_i8, %c99_i8 : i8
    %c73_i64_33 = arith.constant 73 : i64
    %96 = arith.andi %c73_i64_33, %c73_i64_33 : i64
    %97 = arith.subi %c99_i8, %95 : i8
    %c59_i64 = arith.constant 59 : i64
    %98 = arith.cmpi uge, %c73_i64_33, %c59_i64 : i64
    %99 = arith.select %98, %86, %86 : tensor<i32>
    %c2_i32 = arith.constant 2 : i32
    %100 = arith.maxsi %c2_i32, %c2_i32 : i32
    %c86_i64 = arith.constant 86 : i64
    %101 = arith.cmpi uge, %c86_i64, %c86_i64 : i64
    %102 = arith.select %101, %99, %99 : tensor<i32>
    %c17_i64 = arith.constant 17 : i64
    %103 = arith.subi %c17_i64, %c17_i64 : i64
    %cst_34 = arith.constant 1.500000e-01 : f64
    %104 = arith.addf %cst_34, %cst_34 : f64
    %105 = arith.andi %103, %c17_i64 : i64
    %c83_i32 = arith.constant 83 : i32
    %106 = arith.cmpi ne, %c83_i32, %c83_i32 : i32
    %107 = scf.if %106 -> (tensor<i32>) {
      %c78_i8 = arith.constant 78 : i8
      %236 = arith.maxsi %c78_i8, %c78_i8 : i8
      %cst_92 = arith.constant -8.54599952 : f32
      %cst_93 = arith.constant 4.558000e+00 : f32
      %237 = arith.mulf %cst_92, %cst_93 : f32
      %238 = arith.xori %236, %c78_i8 : i8
      %c68_i32_94 = arith.constant 68 : i32
      %239 = arith.select %106, %c68_i32_94, %c68_i32_94 : i32
      %240 = arith.addf %cst_34, %cst_34 : f64
      scf.yield %102 : tensor<i32>
    } else {
      %c53_i64_92 = arith.constant 53 : i64
      %236 = arith.maxsi %c53_i64_92, %c17_i64 : i64
      %cst_93 = arith.constant -8.960000e+00 : f64
      %237 = arith.subf %cst_34, %cst_93 : f64
      scf.yield %102 : tensor<i32>
    }
    %cst_35 = arith.constant -7.966000e+00 : f64
    %108 = arith.mulf %cst_35, %cst_35 : f64
    %c0_36 = arith.constant 0 : index
    %c3_37 = arith.constant 3 : index
    %c1_38 = arith.constant 1 : index
    %109 = scf.for %arg2 = %c0_36 to %c3_37 step %c1_38 iter_args(%arg3 = %107) -> (tensor<i32>) {
      %c83_i32_92 = arith.constant 83 : i32
      %236 = arith.subi %c83_i32_92, %c83_i32_92 : i32
      %237 = arith.addf %cst_35, %108 : f64
      %238 = arith.subi %236, %236 : i32
      %c34_i8 = arith.constant 34 : i8
      %239 = arith.subi %c34_i8, %c34_i8 : i8
      scf.yield %arg3 : tensor<i32>
    }
    %c87_i32 = arith.constant 87 : i32
    %110 = arith.maxsi %c87_i32, %c87_i32 : i32
    %c68_i8 = arith.constant 68 : i8
    %111 = arith.andi %c68_i8, %c68_i8 : i8
    %c98_i64 = arith.constant 98 : i64
    %112 = arith.cmpi uge, %c98_i64, %c98_i64 : i64
    %113 = scf.if %112 -> (i32) {
      %236 = arith.select %112, %111, %111 : i8
      %237 = arith.xori %110, %c87_i32 : i32
      %cst_92 = arith.constant -2.666000e+00 : f32
      %cst_93 = arith.constant -4.802000e+00 : f32
      %238 = arith.mulf %cst_92, %cst_93 : f32
      scf.yield %94 : i32
    } else {
      %cst_92 = arith.constant 6.952000e+00 : f32
      %236 = arith.addf %cst_92, %cst_92 : f32
      %237 = arith.muli %c98_i64, %c98_i64 : i64
      %238 = arith.select %112, %236, %cst_92 : f32
      %239 = arith.andi %111, %c68_i8 : i8
      %240 = arith.muli %c87_i32, %c87_i32 : i32
      scf.yield %94 : i32
    }
    %cst_39 = arith.constant 4.715000e+00 : f32
    %114 = arith.addf %cst_39, %cst_39 : f32
    %115 = arith.mulf %cst_39, %114 : f32
    %c50_i8 = arith.constant 50 : i8
    %116 = arith.subi %c50_i8, %c50_i8 : i8
    %c2_i32_40 = arith.constant 2 : i32
    %117 = call @ramp_warp_275(%109, %c2_i32_40) : (tensor<i32>, i32) -> tensor<i32>
    %cst_41 = arith.constant -4.508000e+00 : f64
    %118 = arith.addf %cst_41, %cst_41 : f64
    %c67_i32 = arith.constant 67 : i32
    %119 = arith.andi %c67_i32, %c67_i32 : i32
    %c22_i32 = arith.constant 22 : i32
    %120 = arith.cmpi slt, %119, %c22_i32 : i32
    %121 = arith.select %120, %c67_i32, %119 : i32
    %cst_42 = arith.constant -6.3979999999999997 : f64
    %122 = arith.addf %cst_42, %118 : f64
    %123 = arith.select %120, %113, %113 : i32
    %c24_i64_43 = arith.constant 24 : i64
    %124 = arith.cmpi uge, %c24_i64_43, %c24_i64_43 : i64
    %125 = scf.if %124 -> (i8) {
      %c14_i32 = arith.constant 14 : i32
      %236 = arith.addi %c14_i32, %c14_i32 : i32
      %237 = arith.subi %236, %c14_i32 : i32
      %238 = arith.addi %c24_i64_43, %c24_i64_43 : i64
      %c53_i8 = arith.constant 53 : i8
      %239 = arith.addi %c53_i8, %c53_i8 : i8
      scf.yield %c53_i8 : i8
    } else {
      %cst_92 = arith.constant 2.031000e+00 : f32
      %236 = arith.select %124, %cst_92, %cst_92 : f32
      %237 = arith.andi %c24_i64_43, %c24_i64_43 : i64
      %c100_i32 = arith.constant 100 : i32
      %c27_i32 = arith.constant 27 : i32
      %238 = arith.maxsi %c100_i32, %c27_i32 : i32
      %c81_i8 = arith.constant 81 : i8
      scf.yield %c81_i8 : i8
    }
    %c90_i8 = arith.constant 90 : i8
    %126 = arith.maxsi %125, %c90_i8 : i8
    %c16_i32 = arith.constant 16 : i32
    %127 = call @tile_halo_226(%123, %c16_i32) : (i32, i32) -> i32
    %cst_44 = arith.constant 5.881000e+00 : f32
    %128 = arith.subf %cst_44, %cst_44 : f32
    %c29_i32 = arith.constant 29 : i32
    %129 = arith.cmpi uge, %c29_i32, %c29_i32 : i32
    %130 = scf.if %129 -> (i64) {
      %c98_i64_92 = arith.constant 98 : i64
      %236 = arith.maxsi %c98_i64_92, %c98_i64_92 : i64
      %c42_i32 = arith.constant 42 : i32
      %237 = arith.xori %c42_i32, %c29_i32 : i32
      %238 = arith.select %129, %237, %c42_i32 : i32
      %c50_i8_93 = arith.constant 50 : i8
      %c1_i8 = arith.constant 1 : i8
      %239 = arith.xori %c50_i8_93, %c1_i8 : i8
      %240 = arith.maxsi %c98_i64_92, %c98_i64_92 : i64
      %cst_94 = arith.constant 6.367000e+00 : f64
      %cst_95 = arith.constant 8.144000e+00 : f64
      %241 = arith.mulf %cst_94, %cst_95 : f64
      %c95_i64_96 = arith.constant 95 : i64
      scf.yield %c95_i64_96 : i64
    } else {
      %c79_i8 = arith.constant 79 : i8
      %236 = arith.subi %c79_i8, %c79_i8 : i8
      %237 = arith.andi %c79_i8, %c79_i8 : i8
      %238 = arith.andi %c29_i32, %c29_i32 : i32
      %c74_i8 = arith.constant 74 : i8
      %239 = arith.maxsi %237, %c74_i8 : i8
      %c10_i64 = arith.constant 10 : i64
      %240 = arith.andi %c10_i64, %c10_i64 : i64
      scf.yield %240 : i64
    }
    %131 = arith.subf %cst_44, %128 : f32
    %132 = arith.maxsi %130, %130 : i64
    %c7_i32 = arith.constant 7 : i32
    %133 = call @decay_ramp_190(%127, %c7_i32) : (i32, i32) -> i32
    %cst_45 = arith.constant 8.196000e+00 : f32
    %134 = arith.mulf %cst_45, %cst_45 : f32
    %c0_46 = arith.constant 0 : index
    %c3_47 = arith.constant 3 : index
    %c1_48 = arith.constant 1 : index
    %c66_i64 = arith.constant 66 : i64
    %135 = scf.for %arg2 = %c0_46 to %c3_47 step %c1_48 iter_args(%arg3 = %c66_i64) -> (i64) {
      %cst_92 = arith.constant -2.138000e+00 : f64
      %236 = arith.mulf %cst_92, %cst_92 : f64
      %c64_i32 = arith.constant 64 : i32
      %237 = arith.sitofp %c64_i32 : i32 to f32
      %238 = arith.muli %c64_i32, %c64_i32 : i32
      %c63_i64_93 = arith.constant 63 : i64
      scf.yield %c63_i64_93 : i64
    }
    %c42_i8 = arith.constant 42 : i8
    %136 = arith.cmpi uge, %c42_i8, %c42_i8 : i8
    %cst_49 = arith.constant -8.989000e+00 : f64
    %137 = arith.select %136, %cst_49, %cst_49 : f64
    %138 = arith.mulf %137, %cst_49 : f64
    %139 = arith.select %136, %117, %117 : tensor<i32>
    %c30_i64 = arith.constant 30 : i64
    %140 = arith.cmpi uge, %c30_i64, %c30_i64 : i64
    %cst_50 = arith.constant 4.370000e-01 : f32
    %cst_51 = arith.constant -7.269000e+00 : f32
    %141 = arith.select %140, %cst_50, %cst_51 : f32
    %c65_i32 = arith.constant 65 : i32
    %c45_i32 = arith.constant 45 : i32
    %142 = arith.cmpi slt, %c65_i32, %c45_i32 : i32
    %143 = scf.if %142 -> (tensor<i32>) {
      %c55_i8 = arith.constant 55 : i8
      %c86_i8 = arith.constant 86 : i8
      %236 = arith.muli %c55_i8, %c86_i8 : i8
      %237 = arith.xori %c30_i64, %c30_i64 : i64
      %238 = arith.addi %c86_i8, %236 : i8
      %cst_92 = arith.constant 7.246000e+00 : f64
      %239 = arith.addf %cst_92, %cst_92 : f64
      %240 = arith.addi %c55_i8, %c55_i8 : i8
      scf.yield %139 : tensor<i32>
    } else {
      %c27_i8 = arith.constant 27 : i8
      %236 = arith.addi %c27_i8, %c27_i8 : i8
      %237 = arith.andi %c30_i64, %c30_i64 : i64
      %238 = arith.maxsi %c65_i32, %c65_i32 : i32
      %239 = arith.addf %cst_51, %cst_51 : f32
      %240 = arith.mulf %cst_50, %141 : f32
      scf.yield %139 : tensor<i32>
    }
    %c0_52 = arith.constant 0 : index
    %c5_53 = arith.constant 5 : index
    %c1_54 = arith.constant 1 : index
    %c6_i8 = arith.constant 6 : i8
    %144 = scf.for %arg2 = %c0_52 to %c5_53 step %c1_54 iter_args(%arg3 = %c6_i8) -> (i8) {
      %236 = arith.subi %arg3, %arg3 : i8
      %c6_i32 = arith.constant 6 : i32
      %c12_i32 = arith.constant 12 : i32
      %237 = arith.maxsi %c6_i32, %c12_i32 : i32
      %c62_i64 = arith.constant 62 : i64
      %c92_i64 = arith.constant 92 : i64
      %238 = arith.andi %c62_i64, %c92_i64 : i64
      %cst_92 = arith.constant 7.361000e+00 : f32
      %239 = arith.addf %cst_92, %cst_92 : f32
      scf.yield %236 : i8
    }
    %c33_i32 = arith.constant 33 : i32
    %145 = arith.addi %c33_i32, %c33_i32 : i32
    %146 = arith.cmpi slt, %c6_i8, %144 : i8
    %147 = scf.if %146 -> (tensor<i32>) {
      %cst_92 = arith.constant -4.998000e+00 : f64
      %236 = arith.addf %cst_92, %cst_92 : f64
      %c38_i32 = arith.constant 38 : i32
      %237 = arith.muli %145, %c38_i32 : i32
      %238 = arith.andi %144, %144 : i8
      %239 = arith.andi %c6_i8, %238 : i8
      %240 = arith.subi %c33_i32, %c38_i32 : i32
      scf.yield %143 : tensor<i32>
    } else {
      %cst_92 = arith.constant -3.725000e+00 : f64
      %236 = arith.subf %cst_92, %cst_92 : f64
      %237 = arith.andi %c33_i32, %145 : i32
      %238 = arith.select %146, %144, %c6_i8 : i8
      %239 = arith.mulf %cst_92, %cst_92 : f64
      %240 = arith.addi %145, %145 : i32
      scf.yield %143 : tensor<i32>
    }
    %c85_i32 = arith.constant 85 : i32
    %148 = arith.xori %c85_i32, %c85_i32 : i32
    %149 = arith.cmpi slt, %c85_i32, %148 : i32
    %150 = arith.select %149, %147, %147 : tensor<i32>
    %c92_i32 = arith.constant 92 : i32
    %151 = arith.xori %c92_i32, %c92_i32 : i32
    %c49_i8 = arith.constant 49 : i8
    %152 = arith.maxsi %c49_i8, %c49_i8 : i8
    %cst_55 = arith.constant 2.553000e+00 : f64
    %cst_56 = arith.constant 5.816000e+00 : f64
    %153 = arith.mulf %cst_55, %cst_56 : f64
    %c83_i8 = arith.constant 83 : i8
    %154 = arith.cmpi slt, %152, %c83_i8 : i8
    %155 = scf.if %154 -> (tensor<i32>) {
      %cst_92 = arith.constant -2.324000e+00 : f32
      %236 = arith.subf %cst_92, %cst_92 : f32
      %cst_93 = arith.constant 4.786000e+00 : f64
      %237 = arith.addf %cst_93, %cst_55 : f64
      scf.yield %150 : tensor<i32>
    } else {
      %cst_92 = arith.constant 1.410000e+00 : f32
      %236 = arith.subf %cst_92, %cst_92 : f32
      %c48_i64 = arith.constant 48 : i64
      %c51_i64 = arith.constant 51 : i64
      %237 = arith.select %154, %c48_i64, %c51_i64 : i64
      %238 = arith.mulf %cst_55, %cst_56 : f64
      scf.yield %150 : tensor<i32>
    }
    %cst_57 = arith.constant -3.463000e+00 : f64
    %156 = arith.subf %cst_57, %cst_57 : f64
    %c98_i32 = arith.constant 98 : i32
    %157 = arith.xori %c98_i32, %c98_i32 : i32
    %158 = call @norm_scan_38(%155, %c98_i32) : (tensor<i32>, i32) -> tensor<i32>
    %c64_i64 = arith.constant 64 : i64
    %159 = arith.maxsi %c64_i64, %c64_i64 : i64
    %c85_i8 = arith.constant 85 : i8
    %160 = arith.cmpi slt, %c85_i8, %c85_i8 : i8
    %161 = scf.if %160 -> (i32) {
      %c68_i32_92 = arith.constant 68 : i32
      %236 = arith.andi %c68_i32_92, %c68_i32_92 : i32
      %c94_i32_93 = arith.constant 94 : i32
      %237 = arith.xori %c94_i32_93, %236 : i32
      %c6_i32 = arith.constant 6 : i32
      %238 = arith.andi %236, %c6_i32 : i32
      %239 = arith.select %160, %c6_i32, %c68_i32_92 : i32
      %c77_i64 = arith.constant 77 : i64
      %240 = arith.addi %c64_i64, %c77_i64 : i64
      scf.yield %133 : i32
    } else {
      %cst_92 = arith.constant -3.792000e+00 : f32
      %236 = arith.select %160, %cst_92, %cst_92 : f32
      %237 = arith.xori %c85_i8, %c85_i8 : i8
      %238 = arith.cmpi slt, %159, %159 : i64
      %c28_i64 = arith.constant 28 : i64
      %239 = arith.select %238, %c28_i64, %c64_i64 : i64
      %c39_i32 = arith.constant 39 : i32
      %240 = arith.andi %c39_i32, %c39_i32 : i32
      %cst_93 = arith.constant -1.500000e+00 : f64
      %241 = arith.addf %cst_93, %cst_93 : f64
      %242 = arith.addi %c39_i32, %c39_i32 : i32
      scf.yield %133 : i32
    }
    %cst_58 = arith.constant -6.727000e+00 : f64
    %162 = arith.addf %cst_58, %cst_58 : f64
    %c88_i8_59 = arith.constant 88 : i8
    %163 = arith.addi %c88_i8_59, %c88_i8_59 : i8
    %c22_i32_60 = arith.constant 22 : i32
    %164 = arith.cmpi ne, %c22_i32_60, %c22_i32_60 : i32
    %165 = arith.select %164, %161, %161 : i32
    %c68_i32 = arith.constant 68 : i32
    %166 = arith.subi %c68_i32, %c68_i32 : i32
    %167 = arith.maxsi %166, %166 : i32
    %c34_i64 = arith.constant 34 : i64
    %168 = arith.addi %c34_i64, %c34_i64 : i64
    %cst_61 = arith.constant -8.237000e+00 : f64
    %169 = arith.subf %cst_61, %cst_61 : f64
    %c0_62 = arith.constant 0 : index
    %c3_63 = arith.constant 3 : index
    %c1_64 = arith.constant 1 : index
    %170 = scf.for %arg2 = %c0_62 to %c3_63 step %c1_64 iter_args(%arg3 = %cst_61) -> (f64) {
      %c66_i8 = arith.constant 66 : i8
      %236 = arith.subi %c66_i8, %c66_i8 : i8
      %237 = arith.muli %166, %c68_i32 : i32
      %c44_i64 = arith.constant 44 : i64
      %238 = arith.muli %c44_i64, %c44_i64 : i64
      scf.yield %arg3 : f64
    }
    %171 = arith.maxsi %c34_i64, %168 : i64
    %172 = arith.xori %c68_i32, %167 : i32
    %173 = arith.cmpi ne, %172, %167 : i32
    %174 = scf.if %173 -> (f64) {
      %236 = arith.maxsi %171, %171 : i64
      %237 = arith.muli %c68_i32, %172 : i32
      %cst_92 = arith.constant 8.029000e+00 : f32
      %238 = arith.addf %cst_92, %cst_92 : f32
      scf.yield %cst_61 : f64
    } else {
      %236 = arith.maxsi %166, %c68_i32 : i32
      %cst_92 = arith.constant -5.539000e+00 : f32
      %237 = arith.mulf %cst_92, %cst_92 : f32
      %238 = arith.mulf %cst_61, %170 : f64
      %c5_i8 = arith.constant 5 : i8
      %c88_i8_93 = arith.constant 88 : i8
      %239 = arith.xori %c5_i8, %c88_i8_93 : i8
      %cst_94 = arith.constant 7.396000e+00 : f64
      %240 = arith.subf %170, %cst_94 : f64
      scf.yield %170 : f64
    }
    %cst_65 = arith.constant 4.193000e+00 : f64
    %175 = arith.mulf %169, %cst_65 : f64
    %176 = arith.xori %167, %166 : i32
    %c47_i8 = arith.constant 47 : i8
    %c43_i8 = arith.constant 43 : i8
    %177 = arith.muli %c47_i8, %c43_i8 : i8
    %c63_i8 = arith.constant 63 : i8
    %178 = arith.subi %c63_i8, %c43_i8 : i8
    %c97_i8 = arith.constant 97 : i8
    %179 = arith.maxsi %c97_i8, %c97_i8 : i8
    %c84_i32 = arith.constant 84 : i32
    %180 = arith.xori %c84_i32, %c84_i32 : i32
    %cst_66 = arith.constant 5.8689999999999998 : f64
    %181 = arith.subf %cst_66, %cst_66 : f64
    %182 = arith.maxsi %180, %180 : i32
    %183 = arith.addf %cst_66, %cst_66 : f64
    %c56_i32 = arith.constant 56 : i32
    %184 = arith.subi %c56_i32, %c84_i32 : i32
    %185 = arith.mulf %cst_66, %cst_66 : f64
    %c56_i64 = arith.constant 56 : i64
    %186 = arith.andi %c56_i64, %c56_i64 : i64
    %cst_67 = arith.constant -3.738000e+00 : f32
    %187 = arith.subf %cst_67, %cst_67 : f32
    %cst_68 = arith.constant -1.334000e+00 : f32
    %188 = arith.addf %cst_67, %cst_68 : f32
    %189 = arith.subf %187, %188 : f32
    %c94_i32 = arith.constant 94 : i32
    %190 = arith.maxsi %182, %c94_i32 : i32
    %cst_69 = arith.constant -4.283000e+00 : f64
    %191 = arith.subf %cst_69, %cst_69 : f64
    %192 = arith.mulf %191, %191 : f64
    %c100_i8 = arith.constant 100 : i8
    %193 = arith.xori %c100_i8, %c100_i8 : i8
    %c74_i32 = arith.constant 74 : i32
    %194 = arith.muli %c74_i32, %c74_i32 : i32
    %195 = arith.maxsi %194, %c74_i32 : i32
    %cst_70 = arith.constant -1.810000e-01 : f64
    %196 = arith.mulf %cst_70, %cst_70 : f64
    %197 = arith.subf %192, %196 : f64
    %198 = arith.subf %cst_69, %cst_70 : f64
    %c88_i8_71 = arith.constant 88 : i8
    %c62_i8 = arith.constant 62 : i8
    %199 = arith.addi %c88_i8_71, %c62_i8 : i8
    %200 = arith.xori %c74_i32, %c74_i32 : i32
    %cst_72 = arith.constant 4.820000e-01 : f64
    %201 = arith.addf %192, %cst_72 : f64
    %c23_i32 = arith.constant 23 : i32
    %202 = arith.subi %c74_i32, %c23_i32 : i32
    %203 = vector.transfer_read %158[], %165 {permutation_map = #map} : tensor<i32>, vector<1xi32>
    %c64_i8 = arith.constant 64 : i8
    %204 = arith.andi %c64_i8, %c64_i8 : i8
    %cst_73 = arith.constant -6.244000e+00 : f32
    %cst_74 = arith.constant 6.430000e-01 : f32
    %205 = arith.mulf %cst_73, %cst_74 : f32
    %c35_i32 = arith.constant 35 : i32
    %206 = arith.cmpi ne, %c35_i32, %c35_i32 : i32
    %207 = scf.if %206 -> (vector<1xi32>) {
      %236 = arith.addf %cst_73, %205 : f32
      %237 = arith.xori %c64_i8, %204 : i8
      %c96_i64_92 = arith.constant 96 : i64
      %238 = arith.maxsi %c96_i64_92, %c96_i64_92 : i64
      %239 = arith.select %206, %204, %204 : i8
      %240 = arith.subf %205, %205 : f32
      scf.yield %203 : vector<1xi32>
    } else {
      %cst_92 = arith.constant -2.896000e+00 : f64
      %236 = arith.addf %cst_92, %cst_92 : f64
      %c80_i32_93 = arith.constant 80 : i32
      %237 = arith.andi %c80_i32_93, %c35_i32 : i32
      scf.yield %203 : vector<1xi32>
    }
    %cst_75 = arith.constant -3.596000e+00 : f32
    %208 = arith.subf %cst_75, %cst_75 : f32
    %c29_i64_76 = arith.constant 29 : i64
    %209 = arith.cmpi uge, %c29_i64_76, %c29_i64_76 : i64
    %210 = scf.if %209 -> (i64) {
      %c4_i8 = arith.constant 4 : i8
      %236 = arith.xori %c4_i8, %c4_i8 : i8
      %cst_92 = arith.constant -8.361000e+00 : f32
      %237 = arith.addf %cst_92, %cst_92 : f32
      scf.yield %c29_i64_76 : i64
    } else {
      %cst_92 = arith.constant -4.591000e+00 : f64
      %236 = arith.addf %cst_92, %cst_92 : f64
      %c28_i32 = arith.constant 28 : i32
      %c95_i32 = arith.constant 95 : i32
      %237 = arith.subi %c28_i32, %c95_i32 : i32
      %cst_93 = arith.constant 1.565000e+00 : f64
      %238 = arith.subf %236, %cst_93 : f64
      %239 = arith.maxsi %c28_i32, %c95_i32 : i32
      scf.yield %c29_i64_76 : i64
    }
    %c67_i32_77 = arith.constant 67 : i32
    %211 = call @blend_gather_461(%207, %c67_i32_77) : (vector<1xi32>, i32) -> vector<1xi32>
    %c80_i32 = arith.constant 80 : i32
    %c15_i32 = arith.constant 15 : i32
    %212 = arith.addi %c80_i32, %c15_i32 : i32
    %c71_i8 = arith.constant 71 : i8
    %213 = arith.subi %c71_i8, %c71_i8 : i8
    %cst_78 = arith.constant -1.311000e+00 : f64
    %214 = arith.subf %cst_78, %cst_78 : f64
    %cst_79 = arith.constant -3.192000e+00 : f32
    %215 = arith.addf %cst_79, %cst_79 : f32
    %216 = arith.addf %cst_79, %cst_79 : f32
    %217 = arith.addi %c15_i32, %c15_i32 : i32
    %218 = arith.muli %c71_i8, %213 : i8
    %219 = arith.andi %212, %c80_i32 : i32
    %c0_80 = arith.constant 0 : index
    %c4_81 = arith.constant 4 : index
    %c1_82 = arith.constant 1 : index
    %220 = scf.for %arg2 = %c0_80 to %c4_81 step %c1_82 iter_args(%arg3 = %214) -> (f64) {
      %c77_i64 = arith.constant 77 : i64
      %236 = arith.muli %c77_i64, %c77_i64 : i64
      %237 = arith.sitofp %217 : i32 to f64
      %238 = arith.addf %arg3, %cst_78 : f64
      scf.yield %237 : f64
    }
    %c22_i32_83 = arith.constant 22 : i32
    %221 = arith.xori %219, %c22_i32_83 : i32
    %222 = arith.maxsi %217, %212 : i32
    %c0_84 = arith.constant 0 : index
    %c2_85 = arith.constant 2 : index
    %c1_86 = arith.constant 1 : index
    %c26_i64 = arith.constant 26 : i64
    %223 = scf.for %arg2 = %c0_84 to %c2_85 step %c1_86 iter_args(%arg3 = %c26_i64) -> (i64) {
      %236 = arith.subf %215, %cst_79 : f32
      %237 = arith.xori %219, %222 : i32
      %c85_i8_92 = arith.constant 85 : i8
      %238 = arith.xori %c85_i8_92, %218 : i8
      %c22_i8_93 = arith.constant 22 : i8
      %239 = arith.addi %213, %c22_i8_93 : i8
      %240 = arith.addi %221, %219 : i32
      scf.yield %c26_i64 : i64
    }
    %c51_i8_87 = arith.constant 51 : i8
    %224 = arith.xori %c51_i8_87, %c51_i8_87 : i8
    %c75_i32 = arith.constant 75 : i32
    %225 = arith.maxsi %c75_i32, %c75_i32 : i32
    %cst_88 = arith.constant -1.130000e-01 : f64
    %cst_89 = arith.constant 8.156000e+00 : f64
    %226 = arith.subf %cst_88, %cst_89 : f64
    %cst_90 = arith.constant -8.0549999999999997 : f64
    %227 = arith.addf %cst_90, %cst_88 : f64
    %c57_i64 = arith.constant 57 : i64
    %228 = arith.muli %c57_i64, %c57_i64 : i64
    %cst_91 = arith.constant -1.222000e+00 : f32
    %229 = arith.subf %cst_91, %cst_91 : f32
    %230 = arith.addi %c57_i64, %228 : i64
    %231 = arith.mulf %cst_91, %cst_91 : f32
    %c46_i8 = arith.constant 46 : i8
    %232 = arith.maxsi %c46_i8, %224 : i8
    %233 = arith.mulf %cst_88, %226 : f64
    %234 = arith.maxsi %232, %224 : i8
    %235 = arith.xori %c46_i8, %c51_i8_87 : i8
    return %211 : vector<1xi32>
  }
  func.func @scan_carry_2268(%arg0: i32) -> i32 {
    %68 = arith.addi %arg0, %arg0 : i32
    %cst_21 = arith.constant -2.700000e+00 : f32
    %69 = arith.addf %cst_21, %cst_21 : f32
    %c91_i64 = arith.constant 91 : i64
    %70 = arith.subi %c91_i64, %c91_i64 : i64
    %c63_i8 = arith.constant 63 : i8
    %c38_i8 = arith.constant 38 : i8
    %71 = arith.maxsi %c63_i8, %c38_i8 : i8
    %72 = arith.muli %arg0, %arg0 : i32
    %73 = arith.cmpi uge, %c91_i64, %c91_i64 : i64
    %74 = arith.select %73, %cst_21, %69 : f32
    %75 = arith.addf %74, %69 : f32
    %cst_22 = arith.constant 5.072000e+00 : f64
    %76 = arith.subf %cst_22, %cst_22 : f64
    %77 = arith.andi %68, %72 : i32
    %c92_i8 = arith.constant 92 : i8
    %78 = arith.subi %c63_i8, %c92_i8 : i8
    %cst_23 = arith.constant -2.070000e+00 : f32
    %79 = arith.addf %cst_23, %75 : f32
    %80 = arith.xori %71, %78 : i8
    %81 = arith.mulf %cst_23, %69 : f32
    %82 = arith.addf %cst_22, %76 : f64
    %c68_i32 = arith.constant 68 : i32
    %83 = arith.maxsi %77, %c68_i32 : i32
    %84 = arith.maxsi %c68_i32, %c68_i32 : i32
    %c75_i8_24 = arith.constant 75 : i8
    %85 = arith.xori %c38_i8, %c75_i8_24 : i8
    %cst_25 = arith.constant 5.047000e+00 : f32
    %86 = arith.mulf %cst_25, %cst_25 : f32
    %87 = arith.subf %82, %76 : f64
    %88 = arith.cmpi uge, %c92_i8, %c75_i8_24 : i8
    %c62_i8 = arith.constant 62 : i8
    %89 = arith.select %88, %78, %c62_i8 : i8
    %90 = scf.if %88 -> (f32) {
      %109 = arith.addf %87, %82 : f64
      %c64_i32 = arith.constant 64 : i32
      %110 = arith.maxsi %72, %c64_i32 : i32
      %111 = arith.muli %80, %85 : i8
      %112 = arith.select %88, %70, %c91_i64 : i64
      %113 = arith.maxsi %c64_i32, %c64_i32 : i32
      scf.yield %79 : f32
    } else {
      %109 = arith.muli %77, %68 : i32
      %110 = arith.subi %c68_i32, %83 : i32
      scf.yield %75 : f32
    }
    %91 = arith.cmpi slt, %70, %c91_i64 : i64
    %92 = arith.select %91, %84, %72 : i32
    %93 = arith.xori %c91_i64, %70 : i64
    %c0_26 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1_27 = arith.constant 1 : index
    %cst_28 = arith.constant -5.156000e+00 : f64
    %94 = scf.for %arg1 = %c0_26 to %c5 step %c1_27 iter_args(%arg2 = %cst_28) -> (f64) {
      %109 = arith.addf %86, %86 : f32
      %110 = arith.mulf %87, %76 : f64
      %111 = arith.addf %87, %cst_28 : f64
      scf.yield %111 : f64
    }
    %95 = arith.andi %c75_i8_24, %78 : i8
    %96 = arith.subf %90, %86 : f32
    %97 = scf.if %88 -> (f32) {
      %109 = arith.addi %72, %72 : i32
      %110 = arith.subf %cst_25, %96 : f32
      %111 = arith.addf %cst_28, %cst_28 : f64
      %112 = arith.addf %81, %86 : f32
      %113 = arith.maxsi %109, %77 : i32
      scf.yield %cst_25 : f32
    } else {
      %c39_i64 = arith.constant 39 : i64
      %c40_i64 = arith.constant 40 : i64
      %109 = arith.andi %c39_i64, %c40_i64 : i64
      %110 = arith.subf %81, %81 : f32
      scf.yield %cst_25 : f32
    }
    %98 = arith.addi %95, %85 : i8
    %99 = arith.addf %cst_25, %97 : f32
    %c67_i32 = arith.constant 67 : i32
    %100 = arith.maxsi %72, %c67_i32 : i32
    %101 = arith.xori %70, %93 : i64
    %c0_29 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_30 = arith.constant 1 : index
    %102 = scf.for %arg1 = %c0_29 to %c2 step %c1_30 iter_args(%arg2 = %86) -> (f32) {
      %cst_31 = arith.constant -6.079000e+00 : f64
      %109 = arith.subf %87, %cst_31 : f64
      %110 = arith.select %73, %cst_28, %cst_28 : f64
      scf.yield %96 : f32
    }
    %c93_i32 = arith.constant 93 : i32
    %103 = arith.addi %c93_i32, %c67_i32 : i32
    %c39_i32 = arith.constant 39 : i32
    %104 = arith.muli %92, %c39_i32 : i32
    %105 = arith.select %91, %96, %86 : f32
    %106 = arith.sitofp %c39_i32 : i32 to f64
    %107 = arith.subf %76, %106 : f64
    %108 = arith.muli %95, %98 : i8
    return %c93_i32 : i32
  }
  func.func @sweep_ramp_2397(%arg0: i8, %arg1: i8) -> i8 {
    %cst_21 = arith.constant -3.056000e+00 : f64
    %68 = arith.mulf %cst_21, %cst_21 : f64
    %cst_22 = arith.constant -6.618000e+00 : f32
    %69 = arith.mulf %cst_22, %cst_22 : f32
    %c98_i64 = arith.constant 98 : i64
    %70 = arith.maxsi %c98_i64, %c98_i64 : i64
    %71 = arith.mulf %cst_21, %cst_21 : f64
    %c16_i32 = arith.constant 16 : i32
    %72 = arith.addi %c16_i32, %c16_i32 : i32
    %cst_23 = arith.constant 7.74499988 : f32
    %73 = arith.subf %cst_22, %cst_23 : f32
    %74 = arith.subf %68, %71 : f64
    %75 = arith.subf %74, %71 : f64
    %76 = arith.xori %arg1, %arg1 : i8
    %c35_i8 = arith.constant 35 : i8
    %77 = arith.andi %arg0, %c35_i8 : i8
    %78 = arith.addf %73, %cst_23 : f32
    %79 = arith.mulf %cst_22, %78 : f32
    %c88_i32 = arith.constant 88 : i32
    %80 = arith.xori %72, %c88_i32 : i32
    %cst_24 = arith.constant 1.176000e+00 : f64
    %81 = arith.addf %cst_24, %cst_21 : f64
    %82 = arith.subf %81, %68 : f64
    %83 = arith.subi %70, %c98_i64 : i64
    %c94_i32 = arith.constant 94 : i32
    %84 = arith.muli %c88_i32, %c94_i32 : i32
    %c20_i64 = arith.constant 20 : i64
    %85 = arith.cmpi slt, %c98_i64, %c20_i64 : i64
    %86 = scf.if %85 -> (i64) {
      %106 = arith.select %85, %74, %75 : f64
      %107 = arith.mulf %cst_22, %73 : f32
      %108 = arith.addf %75, %106 : f64
      %109 = arith.xori %c98_i64, %c98_i64 : i64
      scf.yield %c20_i64 : i64
    } else {
      %106 = arith.muli %83, %83 : i64
      %107 = arith.muli %76, %77 : i8
      %108 = arith.maxsi %107, %arg1 : i8
      %109 = arith.subf %71, %74 : f64
      scf.yield %70 : i64
    }
    %87 = arith.xori %c88_i32, %72 : i32
    %88 = arith.subf %82, %74 : f64
    %c0_25 = arith.constant 0 : index
    %c4_26 = arith.constant 4 : index
    %c1_27 = arith.constant 1 : index
    %89 = scf.for %arg2 = %c0_25 to %c4_26 step %c1_27 iter_args(%arg3 = %arg1) -> (i8) {
      %106 = arith.muli %c20_i64, %70 : i64
      %107 = arith.andi %arg0, %arg3 : i8
      %c79_i64 = arith.constant 79 : i64
      %108 = arith.maxsi %83, %c79_i64 : i64
      %109 = arith.subf %78, %79 : f32
      scf.yield %77 : i8
    }
    %c0_28 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_29 = arith.constant 1 : index
    %90 = scf.for %arg2 = %c0_28 to %c3 step %c1_29 iter_args(%arg3 = %70) -> (i64) {
      %cst_31 = arith.constant 3.301000e+00 : f32
      %cst_32 = arith.constant 3.831000e+00 : f32
      %106 = arith.mulf %cst_31, %cst_32 : f32
      %107 = arith.subf %74, %74 : f64
      %108 = arith.addi %c20_i64, %c98_i64 : i64
      %c59_i8 = arith.constant 59 : i8
      %109 = arith.xori %c35_i8, %c59_i8 : i8
      scf.yield %83 : i64
    }
    %91 = scf.if %85 -> (i64) {
      %106 = arith.mulf %82, %81 : f64
      %107 = arith.muli %90, %90 : i64
      scf.yield %107 : i64
    } else {
      %c0_31 = arith.constant 0 : index
      %c3_32 = arith.constant 3 : index
      %c1_33 = arith.constant 1 : index
      %106 = scf.for %arg2 = %c0_31 to %c3_32 step %c1_33 iter_args(%arg3 = %81) -> (f64) {
        %c78_i32 = arith.constant 78 : i32
        %108 = arith.addi %84, %c78_i32 : i32
        %109 = arith.addi %86, %c98_i64 : i64
        %c37_i32 = arith.constant 37 : i32
        %110 = arith.subi %87, %c37_i32 : i32
        scf.yield %cst_24 : f64
      }
      %107 = arith.mulf %73, %79 : f32
      %c80_i64 = arith.constant 80 : i64
      scf.yield %c80_i64 : i64
    }
    %92 = arith.addf %82, %88 : f64
    %93 = scf.if %85 -> (f64) {
      %106 = arith.subi %89, %76 : i8
      %107 = arith.muli %84, %72 : i32
      %c23_i32 = arith.constant 23 : i32
      %108 = arith.subi %c23_i32, %84 : i32
      %109 = arith.xori %c35_i8, %arg1 : i8
      scf.yield %92 : f64
    } else {
      %106 = arith.select %85, %83, %c20_i64 : i64
      %107 = arith.muli %90, %90 : i64
      %108 = arith.maxsi %c35_i8, %76 : i8
      %109 = arith.subi %c94_i32, %84 : i32
      %cst_31 = arith.constant -3.268000e+00 : f64
      scf.yield %cst_31 : f64
    }
    %c1_i64 = arith.constant 1 : i64
    %94 = arith.addi %c1_i64, %90 : i64
    %95 = arith.subf %93, %88 : f64
    %96 = arith.addf %92, %81 : f64
    %cst_30 = arith.constant 3.895000e+00 : f32
    %97 = arith.subf %cst_30, %78 : f32
    %98 = arith.addi %arg1, %arg1 : i8
    %99 = arith.andi %94, %91 : i64
    %100 = scf.if %85 -> (i64) {
      %106 = arith.subf %82, %93 : f64
      %107 = arith.andi %72, %87 : i32
      %108 = arith.select %85, %89, %77 : i8
      scf.yield %91 : i64
    } else {
      %106 = arith.andi %98, %arg1 : i8
      %107 = arith.xori %94, %94 : i64
      %cst_31 = arith.constant 2.460000e+00 : f32
      %108 = arith.subf %cst_31, %cst_30 : f32
      %109 = arith.addf %78, %97 : f32
      %110 = arith.subi %90, %107 : i64
      %111 = scf.if %85 -> (i8) {
        %112 = arith.subi %107, %107 : i64
        %113 = arith.andi %112, %107 : i64
        %114 = arith.subf %79, %cst_31 : f32
        scf.yield %106 : i8
      } else {
        %112 = arith.mulf %93, %96 : f64
        %113 = arith.andi %99, %c1_i64 : i64
        %114 = arith.subf %108, %cst_31 : f32
        %115 = arith.maxsi %110, %113 : i64
        %c5_i32_32 = arith.constant 5 : i32
        %116 = arith.muli %c5_i32_32, %c88_i32 : i32
        %117 = arith.addi %94, %113 : i64
        scf.yield %76 : i8
      }
      %c15_i64 = arith.constant 15 : i64
      scf.yield %c15_i64 : i64
    }
    %101 = arith.xori %c88_i32, %72 : i32
    %102 = arith.xori %76, %arg1 : i8
    %103 = arith.mulf %cst_30, %cst_30 : f32
    %104 = arith.xori %77, %98 : i8
    %105 = arith.subf %96, %95 : f64
    return %c35_i8 : i8
  }
}
