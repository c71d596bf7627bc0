// Builds Pascal's triangle in place and prints the middle of row 8.
// PRINTS: 70
func.func @main() {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %rows = memref.alloc() : memref<9x10xi32>
  affine.for %j = 0 to 10 {
    affine.store %zero, %rows[0, %j] : memref<9x10xi32>
  }
  affine.store %one, %rows[0, 1] : memref<9x10xi32>
  affine.for %i = 1 to 9 {
    affine.store %zero, %rows[%i, 0] : memref<9x10xi32>
    affine.for %j = 1 to 10 {
      %left = affine.load %rows[%i - 1, %j - 1] : memref<9x10xi32>
      %right = affine.load %rows[%i - 1, %j] : memref<9x10xi32>
      %sum = arith.addi %left, %right : i32
      affine.store %sum, %rows[%i, %j] : memref<9x10xi32>
    }
  }
  %middle = affine.load %rows[8, 5] : memref<9x10xi32>
  vector.print %middle : i32
  memref.dealloc %rows : memref<9x10xi32>
  return
}
