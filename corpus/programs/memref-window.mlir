// Sums a column of a constant table through a view whose offset is known only at run time.
// PRINTS: 21
memref.global "private" constant @table : memref<3x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]>

func.func @column_sum(%column: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %table = memref.get_global @table : memref<3x4xi32>
  %view = memref.subview %table[0, %column] [3, 1] [1, 1] : memref<3x4xi32> to memref<3xi32, strided<[4], offset: ?>>
  %total = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %zero) -> i32 {
    %item = memref.load %view[%i] : memref<3xi32, strided<[4], offset: ?>>
    %next = arith.addi %sum, %item : i32
    scf.yield %next : i32
  }
  return %total : i32
}

func.func @main() {
  %column = arith.constant 2 : index
  %total = call @column_sum(%column) : (index) -> i32
  vector.print %total : i32
  return
}
