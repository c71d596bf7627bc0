// Raises 1 + i to the sixth power and takes the magnitude.
// PRINTS: -8 8
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %one = arith.constant 1.0 : f64
  %z = complex.create %one, %one : complex<f64>
  %power = scf.for %i = %c0 to %c5 step %c1 iter_args(%so_far = %z) -> complex<f64> {
    %next = complex.mul %so_far, %z : complex<f64>
    scf.yield %next : complex<f64>
  }
  %imaginary = complex.im %power : complex<f64>
  %magnitude = complex.abs %power : complex<f64>
  vector.print %imaginary : f64
  vector.print %magnitude : f64
  return
}
