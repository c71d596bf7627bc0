llvm.mlir.global internal @calls(0 : i64) : i64
llvm.func @halvings(%start: i32) -> !llvm.struct<(i32, ptr)> {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^test(%start : i32)
^test(%left: i32):
  %half = llvm.lshr %left, %one : i32
  llvm.switch %half : i32, ^test(%half : i32) [0: ^done]
^done:
  %blank = llvm.mlir.poison : !llvm.struct<(i32, ptr)>
  %counter = llvm.mlir.addressof @calls : !llvm.ptr
  %pair = llvm.insertvalue %counter, %blank[1] : !llvm.struct<(i32, ptr)>
  llvm.return %pair : !llvm.struct<(i32, ptr)>
}
