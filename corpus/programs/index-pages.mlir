// Adds up how many pages of 8 each size from 1 to 20 takes.
// PRINTS: 36
func.func @main() {
  %zero = index.constant 0
  %one = index.constant 1
  %page = index.constant 8
  %end = index.constant 21
  %total = scf.for %size = %one to %end step %one iter_args(%sum = %zero) -> index {
    %pages = index.ceildivu %size, %page
    %next = index.add %sum, %pages
    scf.yield %next : index
  }
  %number = index.casts %total : index to i32
  vector.print %number : i32
  return
}
