"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i64, linkage = #llvm.linkage<internal>, sym_name = "calls", unnamed_addr = 0 : i64, value = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<struct<(i32, ptr)> (i32)>, linkage = #llvm.linkage<external>, sym_name = "halvings", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    "llvm.br"(%arg0)[^bb1] : (i32) -> ()
  ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = "llvm.lshr"(%1, %0) : (i32, i32) -> i32
    "llvm.switch"(%2, %2)[^bb1, ^bb2] <{case_operand_segments = array<i32: 0>, case_values = dense<0> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32, i32) -> ()
  ^bb2:  // pred: ^bb1
    %3 = "llvm.mlir.poison"() : () -> !llvm.struct<(i32, ptr)>
    %4 = "llvm.mlir.addressof"() <{global_name = @calls}> : () -> !llvm.ptr
    %5 = "llvm.insertvalue"(%3, %4) <{position = array<i64: 1>}> : (!llvm.struct<(i32, ptr)>, !llvm.ptr) -> !llvm.struct<(i32, ptr)>
    "llvm.return"(%5) : (!llvm.struct<(i32, ptr)>) -> ()
  }) : () -> ()
}) : () -> ()
