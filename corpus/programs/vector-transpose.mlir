// Reads a tile that overhangs its buffer, transposes it and reduces its rows.
// PRINTS: ( ( 5, 0 ), ( 6, 0 ) ) ( 5, 6 )
memref.global "private" constant @grid : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>

func.func @tile(%at: index) {
  %pad = arith.constant 0.0 : f32
  %zeros = arith.constant dense<0.0> : vector<2xf32>
  %grid = memref.get_global @grid : memref<2x3xf32>
  %tile = vector.transfer_read %grid[%at, %at], %pad : memref<2x3xf32>, vector<2x2xf32>
  %turned = vector.transpose %tile, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  vector.print %turned : vector<2x2xf32>
  %sums = vector.multi_reduction <add>, %turned, %zeros [1] : vector<2x2xf32> to vector<2xf32>
  vector.print %sums : vector<2xf32>
  return
}

func.func @main() {
  %at = arith.constant 1 : index
  call @tile(%at) : (index) -> ()
  return
}
