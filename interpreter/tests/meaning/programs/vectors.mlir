memref.global "private" @numbers : memref<3x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %filler = arith.constant -1 : i32
  %m = memref.get_global @numbers : memref<3x4xi32>
  %mask = arith.constant dense<[[true, false], [true, true], [true, true]]> : vector<3x2xi1>
  %a = vector.transfer_read %m[%c1, %c2], %filler, %mask {permutation_map = affine_map<(i, j) -> (j, i)>}
      : memref<3x4xi32>, vector<2x3xi32>
  vector.print %a : vector<2x3xi32>
  %b = vector.transpose %a, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %corner = vector.extract_strided_slice %b {offsets = [1], sizes = [2], strides = [1]} : vector<3x2xi32> to vector<2x2xi32>
  %product = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (j, i)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %corner : vector<2x3xi32>, vector<3x2xi32> into vector<2x2xi32>
  vector.print %product : vector<2x2xi32>
  %row = vector.extract %product[1] : vector<2xi32> from vector<2x2xi32>
  %outer = vector.outerproduct %row, %row, %corner {kind = #vector.kind<xor>} : vector<2xi32>, vector<2xi32>
  %placed = vector.insert_strided_slice %outer, %a {offsets = [0, 1], strides = [1, 1]} : vector<2x2xi32> into vector<2x3xi32>
  vector.print %placed : vector<2x3xi32>
  %largest = vector.multi_reduction <maxsi>, %placed, %row [1] : vector<2x3xi32> to vector<2xi32>
  %four = vector.interleave %largest, %row : vector<2xi32> -> vector<4xi32>
  %halves = vector.bitcast %four : vector<4xi32> to vector<8xi16>
  %picked = vector.shuffle %halves, %halves [9, 0, 4] : vector<8xi16>, vector<8xi16>
  vector.print %picked : vector<3xi16>

  %some = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %offsets = arith.constant dense<[3, 100, 0, 1]> : vector<4xi32>
  %gathered = vector.gather %m[%c1, %c0][%offsets], %some, %four
      : memref<3x4xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.compressstore %m[%c0, %c1], %some, %gathered : memref<3x4xi32>, vector<4xi1>, vector<4xi32>
  %first = vector.create_mask %c2 : vector<4xi1>
  vector.maskedstore %m[%c2, %c2], %first, %gathered : memref<3x4xi32>, vector<4xi1>, vector<4xi32>
  vector.transfer_write %row, %m[%c2, %c0] {permutation_map = affine_map<(i, j) -> (i)>} : vector<2xi32>, memref<3x4xi32>
  %all = vector.transfer_read %m[%c0, %c0], %filler : memref<3x4xi32>, vector<3x4xi32>
  vector.print %all : vector<3x4xi32>
  %sum = vector.mask %some { vector.reduction <add>, %gathered : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %spread = vector.broadcast %sum : i32 to vector<2x1xi32>
  vector.print %spread : vector<2x1xi32>
  %bits = vector.bitcast %some : vector<4xi1> to vector<1xi4>
  vector.print %bits : vector<1xi4>
  return
}
