// A dot product on buffers.
// PRINTS: 24
func.func @main() {
  %zero = arith.constant 0.0 : f32
  %two = arith.constant 2.0 : f32
  %half = arith.constant 1.5 : f32
  %a = memref.alloca() : memref<8xf32>
  %b = memref.alloca() : memref<8xf32>
  %out = memref.alloca() : memref<f32>
  linalg.fill ins(%two : f32) outs(%a : memref<8xf32>)
  linalg.fill ins(%half : f32) outs(%b : memref<8xf32>)
  linalg.fill ins(%zero : f32) outs(%out : memref<f32>)
  linalg.dot ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<f32>)
  %dot = memref.load %out[] : memref<f32>
  vector.print %dot : f32
  return
}
