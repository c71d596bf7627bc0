memref.global "private" @grid : memref<3x4xf32> = dense<[[1., 2., 3., 4.], [5., 6., 7., 8.], [9., 10., 11., 12.]]>
func.func private @printMemrefF32(memref<*xf32>) attributes {llvm.emit_c_interface}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %half = arith.constant 0.5 : f32
  %grid = memref.get_global @grid : memref<3x4xf32>
  %part = memref.subview %grid[0, 1] [3, 2] [1, 2] : memref<3x4xf32> to memref<3x2xf32, strided<[4, 2], offset: 1>>
  %shown = memref.cast %part : memref<3x2xf32, strided<[4, 2], offset: 1>> to memref<*xf32>
  call @printMemrefF32(%shown) : (memref<*xf32>) -> ()

  %copy = memref.alloc() : memref<3x2xf32>
  memref.copy %part, %copy : memref<3x2xf32, strided<[4, 2], offset: 1>> to memref<3x2xf32>
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<3x2xf32> into memref<6xf32>
  %wide = memref.expand_shape %flat [[0, 1]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32>
  %old = memref.atomic_rmw maximumf %half, %wide[%c0, %c0] : (f32, memref<2x3xf32>) -> f32
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %v = memref.load %wide[%i, %c2] : memref<2x3xf32>
    %w = arith.mulf %v, %half : f32
    memref.store %w, %wide[%i, %c1] : memref<2x3xf32>
  }
  %row = vector.load %wide[%c1, %c0] : memref<2x3xf32>, vector<3xf32>
  %middle = vector.extract %row[1] : f32 from vector<3xf32>
  vector.print %middle : f32
  %sum = affine.for %i = 1 to 6 step 2 iter_args(%total = %old) -> f32 {
    %v = affine.load %flat[(%i * 3) mod 5] : memref<6xf32>
    %next = affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%i) -> f32 {
      %more = arith.addf %total, %v : f32
      affine.yield %more : f32
    } else {
      affine.yield %total : f32
    }
    affine.yield %next : f32
  }
  vector.print %sum : f32
  %product = affine.parallel (%i) = (0) to (min(3, %c4)) reduce ("mulf") -> f32 {
    %v = affine.load %flat[%i] : memref<6xf32>
    affine.yield %v : f32
  }
  vector.print %product : f32

  %square = memref.alloca() : memref<3x3xf32>
  linalg.fill ins(%half : f32) outs(%square : memref<3x3xf32>)
  linalg.matmul ins(%copy, %wide : memref<3x2xf32>, memref<2x3xf32>) outs(%square : memref<3x3xf32>)
  %all = vector.transfer_read %square[%c0, %c1], %half : memref<3x3xf32>, vector<3x3xf32>
  vector.print %all : vector<3x3xf32>
  memref.dealloc %copy : memref<3x2xf32>

  %bytes = memref.alloc() : memref<8xi8>
  %words = memref.view %bytes[%c4][] : memref<8xi8> to memref<1xf32>
  memref.store %half, %words[%c0] : memref<1xf32>
  %top = affine.load %bytes[7] : memref<8xi8>
  vector.print %top : i8
  %a, %b = scf.while (%x = %c1, %y = %c4) : (index, index) -> (index, index) {
    %go = arith.cmpi ult, %x, %c4 : index
    scf.condition(%go) %y, %x : index, index
  } do {
  ^bb0(%y: index, %x: index):
    %next = arith.addi %x, %c2 : index
    scf.yield %next, %x : index, index
  }
  %flag = arith.index_cast %b : index to i32
  cf.switch %flag : i32, [default: ^end(%c0 : index), 5: ^end(%a : index)]
^end(%last: index):
  vector.print %last : index
  return
}
