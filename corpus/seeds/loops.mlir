func.func @clamp_rows(%rows: memref<6x?xf32>, %limit: f32) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %width = memref.dim %rows, %one : memref<6x?xf32>
  %clamped = affine.for %row = 0 to 6 step 2 iter_args(%total = %zero) -> index {
    %count = scf.for %column = %zero to %width step %one iter_args(%so_far = %total) -> index {
      %value = memref.load %rows[%row, %column] : memref<6x?xf32>
      %over = arith.cmpf ogt, %value, %limit : f32
      %next = scf.if %over -> index {
        memref.store %limit, %rows[%row, %column] : memref<6x?xf32>
        %more = index.add %so_far, %one
        scf.yield %more : index
      } else {
        scf.yield %so_far : index
      }
      scf.yield %next : index
    }
    affine.yield %count : index
  }
  return %clamped : index
}
