func.func @integers(%a: i8, %b: i8) {
  %0 = arith.ceildivsi %a, %b : i8
  %1 = arith.floordivsi %a, %b : i8
  %2 = arith.remsi %a, %b : i8
  %3 = arith.ceildivui %a, %b : i8
  %4, %5 = arith.mulsi_extended %a, %b : i8
  %6, %7 = arith.mului_extended %a, %b : i8
  %8, %carry = arith.addui_extended %a, %b : i8, i1
  %9 = arith.extsi %carry : i1 to i8
  %10 = math.ctlz %b : i8
  %11 = math.cttz %a : i8
  %12 = math.ipowi %a, %b : i8
  %13 = math.absi %a : i8
  %all = vector.from_elements %0, %1, %2, %3, %4, %5, %7, %8, %9, %10, %11, %12, %13 : vector<13xi8>
  vector.print %all : vector<13xi8>
  return
}

func.func @wide(%a: i64) {
  %x = arith.extsi %a : i64 to i200
  %k = arith.constant 606938044258990275541962092341162602522202993782792835301 : i200
  %by = arith.constant 150 : i200
  %0 = arith.muli %x, %k : i200
  %1 = arith.shrsi %0, %by : i200
  %m = memref.alloca() : memref<i200>
  memref.store %1, %m[] : memref<i200>
  %2 = memref.load %m[] : memref<i200>
  %3 = arith.trunci %2 : i200 to i64
  vector.print %3 : i64
  return
}

func.func @floats(%a: f32, %b: f32) {
  %0 = arith.remf %a, %b : f32
  %1 = arith.maximumf %a, %b : f32
  %2 = arith.minnumf %a, %b : f32
  %3 = math.fma %a, %b, %a : f32
  %4 = math.roundeven %a : f32
  %5 = math.copysign %b, %a : f32
  %6 = math.exp %a : f32
  %h = arith.truncf %b : f32 to f16
  %hh = arith.mulf %h, %h : f16
  %7 = arith.extf %hh : f16 to f32
  %all = vector.from_elements %0, %1, %2, %3, %4, %5, %6, %7 : vector<8xf32>
  %bits = arith.bitcast %all : vector<8xf32> to vector<8xi32>
  vector.print %all : vector<8xf32>
  vector.print %bits : vector<8xi32>
  %z = complex.create %a, %b : complex<f32>
  %c = complex.conj %z : complex<f32>
  %p = complex.mul %z, %z : complex<f32>
  %q = complex.div %p, %c : complex<f32>
  %r = complex.sqrt %q : complex<f32>
  %im = complex.im %r : complex<f32>
  %abs = complex.abs %p : complex<f32>
  vector.print %im : f32
  vector.print %abs : f32
  return
}

func.func @main() {
  %a = arith.constant -100 : i8
  %b = arith.constant 7 : i8
  %c = arith.constant -1 : i8
  call @integers(%a, %b) : (i8, i8) -> ()
  call @integers(%b, %a) : (i8, i8) -> ()
  call @integers(%c, %c) : (i8, i8) -> ()
  %w = arith.constant -77 : i64
  call @wide(%w) : (i64) -> ()
  %x = arith.constant -2.5 : f32
  %y = arith.constant 0.3 : f32
  call @floats(%x, %y) : (f32, f32) -> ()
  call @floats(%y, %x) : (f32, f32) -> ()
  %i = index.casts %a : i8 to index
  %j = index.constant 7
  %k = index.floordivs %i, %j
  %less = index.cmp ult(%k, %j)
  vector.print %k : index
  vector.print %less : i1
  return
}
