// ENDS: returned [poison, 2], 5
func.func @poison_is_for_each_element() -> (vector<2xi8>, i8) {
  %v = arith.constant dense<[127, 1]> : vector<2xi8>
  %sum = arith.addi %v, %v overflow<nsw> : vector<2xi8>
  %bad = vector.extract %sum[0] : i8 from vector<2xi8>
  %five = arith.constant 5 : i8
  %no = arith.constant false
  %chosen = arith.select %no, %bad, %five : i8
  return %sum, %chosen : vector<2xi8>, i8
}

// ENDS: returned poison, poison, poison, poison, -128
func.func @broken_promises() -> (i8, i8, i8, f32, i8) {
  %eight = arith.constant 8 : i8
  %three = arith.constant 3 : i8
  %big = arith.constant 128.0 : f32
  %low = arith.constant -128.9 : f32
  %zero = arith.constant 0.0 : f32
  %0 = arith.shli %three, %eight : i8
  %1 = arith.divsi %eight, %three exact : i8
  %2 = arith.fptosi %big : f32 to i8
  %3 = arith.divf %zero, %zero fastmath<nnan> : f32
  %4 = arith.fptosi %low : f32 to i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, f32, i8
}

// ENDS: undefined: signed division overflows in arith.remsi(-128, -1)
func.func @remainder_overflows() -> i8 {
  %a = arith.constant -128 : i8
  %b = arith.constant -1 : i8
  %0 = arith.remsi %a, %b : i8
  return %0 : i8
}

// ENDS: undefined: a condition that is poison in scf.if(poison)
func.func @branch_on_poison() {
  %p = ub.poison : i1
  scf.if %p {}
  return
}

// ENDS: undefined: an induction variable that overflows in scf.for(0, 127, 100)
func.func @counter_overflows() {
  %lower = arith.constant 0 : i8
  %upper = arith.constant 127 : i8
  %step = arith.constant 100 : i8
  scf.for %i = %lower to %upper step %step : i8 {}
  return
}

// ENDS: returned unwritten
func.func @never_written() -> i32 {
  %m = memref.alloc() : memref<i32>
  %0 = memref.load %m[] : memref<i32>
  return %0 : i32
}

// ENDS: undefined: an access to freed memory in memref.load(memref<i32>)
func.func @use_after_free() -> i32 {
  %m = memref.alloc() : memref<i32>
  memref.dealloc %m : memref<i32>
  %0 = memref.load %m[] : memref<i32>
  return %0 : i32
}

// ENDS: undefined: an access to freed memory in memref.load(memref<i32>)
func.func @use_after_return() -> i32 {
  %m = call @on_the_stack() : () -> memref<i32>
  %0 = memref.load %m[] : memref<i32>
  return %0 : i32
}
func.func @on_the_stack() -> memref<i32> {
  %m = memref.alloca() : memref<i32>
  return %m : memref<i32>
}

// ENDS: undefined: index [0, 2] is out of the bounds [2, 2] in memref.load(memref<2x2xi32>, 0, 2)
func.func @past_the_row() -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %m = memref.alloc() : memref<2x2xi32>
  %0 = memref.load %m[%c0, %c2] : memref<2x2xi32>
  return %0 : i32
}

memref.global "private" constant @table : memref<1xi32> = dense<3>
// ENDS: undefined: a write to a constant in affine.store(1, memref<1xi32>)
func.func @write_to_constant() {
  %one = arith.constant 1 : i32
  %m = memref.get_global @table : memref<1xi32>
  affine.store %one, %m[0] : memref<1xi32>
  return
}

// ENDS: undefined: collapsing dimensions that are not contiguous in memref.collapse_shape(memref<2x2xi32>)
func.func @collapse_with_gaps() {
  %m = memref.alloc() : memref<2x4xi32>
  %s = memref.subview %m[0, 0][2, 2][1, 1] : memref<2x4xi32> to memref<2x2xi32, strided<[4, 1]>>
  %d = memref.cast %s : memref<2x2xi32, strided<[4, 1]>> to memref<2x2xi32, strided<[?, 1]>>
  %c = memref.collapse_shape %d [[0, 1]] : memref<2x2xi32, strided<[?, 1]>> into memref<4xi32, strided<[1]>>
  return
}

// ENDS: undefined: a data race: it reads what another iteration wrote in affine.load(memref<5xindex>, 1)
func.func @race() {
  %m = memref.alloc() : memref<5xindex>
  affine.parallel (%i) = (0) to (4) {
    %v = affine.load %m[%i] : memref<5xindex>
    affine.store %i, %m[%i + 1] : memref<5xindex>
  }
  return
}

// ENDS: undefined: a data race: it writes what another iteration read in affine.store(1, memref<4xindex>, 0)
func.func @race_between_outer_iterations() {
  %m = memref.alloc() : memref<4xindex>
  affine.parallel (%i) = (0) to (2) {
    affine.parallel (%j) = (0) to (2) {
      %v = affine.load %m[%j] : memref<4xindex>
      affine.if affine_set<(d0) : (d0 - 1 == 0)>(%i) { affine.store %i, %m[%j] : memref<4xindex> }
    }
  }
  return
}

// ENDS: returned 6
func.func @no_race() -> i32 {
  %zero = arith.constant 0 : i32
  %sum = memref.alloc() : memref<i32>
  %rows = memref.alloc() : memref<4x2xi32>
  memref.store %zero, %sum[] : memref<i32>
  affine.parallel (%i) = (0) to (4) {
    %row = arith.index_cast %i : index to i32
    affine.parallel (%j) = (0) to (2) { affine.store %row, %rows[%i, %j] : memref<4x2xi32> }
    %own = affine.load %rows[%i, 0] : memref<4x2xi32>
    %old = memref.atomic_rmw addi %own, %sum[] : (i32, memref<i32>) -> i32
  }
  %0 = memref.load %sum[] : memref<i32>
  return %0 : i32
}

// ENDS: returned poison
func.func @not_disjoint() -> index {
  %c3 = arith.constant 3 : index
  %0 = affine.linearize_index disjoint [%c3, %c3] by (4, 2) : index
  return %0 : index
}

// ENDS: returned [[[1, 2], [3, 0]], [[4, 5], [6, 0]]], [[1, 2, 3], [4, 5, 6]], [[4, 5, 6]]
func.func @what_has_no_plain_lowering() -> (tensor<2x2x2xi8>, tensor<2x3xi8>, tensor<1x3xi8>) {
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %zero = arith.constant 0 : i8
  %tiles = tensor.empty() : tensor<2x2x2xi8>
  %plain = tensor.empty() : tensor<2x3xi8>
  %0 = linalg.pack %t padding_value(%zero : i8) inner_dims_pos = [1] inner_tiles = [2] into %tiles
      : tensor<2x3xi8> -> tensor<2x2x2xi8>
  %1 = linalg.unpack %0 inner_dims_pos = [1] inner_tiles = [2] into %plain : tensor<2x2x2xi8> -> tensor<2x3xi8>
  %row = arith.constant dense<1> : tensor<1x1xindex>
  %2 = tensor.gather %t[%row] gather_dims([0]) : (tensor<2x3xi8>, tensor<1x1xindex>) -> tensor<1x3xi8>
  return %0, %1, %2 : tensor<2x2x2xi8>, tensor<2x3xi8>, tensor<1x3xi8>
}

// ENDS: returned [[1, 3], [3, 7]], [3, 7], [[0.5, 0.5]]
func.func @scan_and_softmax() -> (vector<2x2xi8>, vector<2xi8>, tensor<1x2xf32>) {
  %v = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %start = arith.constant dense<9> : vector<2xi8>
  %0, %1 = vector.scan <add>, %v, %start {inclusive = true, reduction_dim = 1} : vector<2x2xi8>, vector<2xi8>
  %t = arith.constant dense<1000.0> : tensor<1x2xf32>
  %2 = linalg.softmax dimension(1) ins(%t : tensor<1x2xf32>) outs(%t : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %0, %1, %2 : vector<2x2xi8>, vector<2xi8>, tensor<1x2xf32>
}

// ENDS: aborted: the assertion "no" fails in cf.assert
func.func @assertion() {
  %no = arith.constant false
  cf.assert %no, "no"
  return
}

// ENDS: undecided: more than 1000000 steps
func.func @endless() {
  cf.br ^again
^again:
  cf.br ^again
}

// ENDS: undecided: more than 10000 nested calls in func.call
func.func @endless_recursion() {
  call @endless_recursion() : () -> ()
  return
}

// ENDS: undecided: more than 16777216 bytes of memory in arith.constant
func.func @huge_splat() {
  %t = arith.constant dense<1> : tensor<1000000000x1000000000xi32>
  return
}

// ENDS: unsupported: the type vector<[4]xi32> in arith.constant
func.func @scalable() {
  %v = arith.constant dense<1> : vector<[4]xi32>
  return
}

// ENDS: returned 1
func.func @unknown_but_not_reached() -> i1 {
  %no = arith.constant false
  scf.if %no { "my.mystery"() : () -> () }
  %yes = arith.constant true
  return %yes : i1
}

// ENDS: undefined: a slice whose sizes are not those of the source in tensor.insert_slice([[1, 1]], tensor<2x2xi8>, 2, 1)
func.func @a_row_is_no_column() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %row = arith.constant dense<1> : tensor<1x2xi8>
  %any = tensor.cast %row : tensor<1x2xi8> to tensor<?x?xi8>
  %all = arith.constant dense<0> : tensor<2x2xi8>
  %0 = tensor.insert_slice %any into %all[0, 0] [%two, %one] [1, 1] : tensor<?x?xi8> into tensor<2x2xi8>
  return
}
