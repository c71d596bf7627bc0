// RUN: mlir-opt-19 %s
func.func @merge_scan_393(%n343: i32, %n344: i32, %n345: f32) -> i32 {
%n349 = arith.constant dense<[-0.9012, -0.1858, -0.0780, -0.4356, -0.5037, 0.9734, -0.2493, -0.9344]> : tensor<8xf32>
%n350 = tensor.empty() : tensor<8xf32>
%n351 = arith.constant 6.377 : f32
%n352 = linalg.fill ins(%n351 : f32) outs(%n350 : tensor<8xf32>) -> tensor<8xf32>
%n353 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n349 : tensor<8xf32>) outs(%n352 : tensor<8xf32>) {
^bb0(%n346: f32, %n347: f32):
%n348 = arith.subf %n346, %n347 : f32
linalg.yield %n348 : f32
} -> tensor<8xf32>
%n354 = arith.constant 1 : index
%n355 = tensor.extract %n353[%n354] : tensor<8xf32>
%n356 = arith.addf %n355, %n351 : f32
%n357 = arith.addf %n345, %n356 : f32
%n358 = arith.constant 96 : i8
%n359 = arith.maxsi %n358, %n358 : i8
%n360 = arith.constant -8.683 : f64
%n361 = arith.subf %n360, %n360 : f64
%n362 = arith.constant 94 : i32
%n363 = arith.maxsi %n343, %n362 : i32
%n364 = arith.xori %n344, %n363 : i32
%n365 = vector.broadcast %n343 : i32 to vector<4xi32>
%n366 = vector.broadcast %n364 : i32 to vector<4xi32>
%n367 = arith.muli %n365, %n366 : vector<4xi32>
%n368 = vector.reduction <add>, %n367 : vector<4xi32> into i32
%n369 = arith.constant 23 : i32
%n370 = arith.maxsi %n364, %n369 : i32
%n371 = arith.constant 0 : index
%n372 = arith.constant 4 : index
%n373 = arith.constant 1 : index
%n375 = arith.constant 3.052 : f32
%n384 = scf.for %n374 = %n371 to %n372 step %n373 iter_args(%n376 = %n375) -> (f32) {
%n377 = arith.constant 7 : i64
%n378 = arith.maxsi %n377, %n377 : i64
%n379 = arith.andi %n358, %n358 : i8
%n380 = arith.addf %n357, %n351 : f32
%n381 = arith.subi %n378, %n378 : i64
%n382 = arith.andi %n370, %n362 : i32
%n383 = arith.constant -8.347 : f32
scf.yield %n383 : f32
}
%n385 = arith.andi %n364, %n370 : i32
%n386 = arith.subi %n359, %n359 : i8
%n387 = arith.mulf %n360, %n361 : f64
%n388 = arith.subf %n384, %n375 : f32
%n389 = arith.constant 66 : i64
%n390 = arith.maxsi %n389, %n389 : i64
%n391 = arith.subi %n389, %n389 : i64
%n392 = arith.mulf %n360, %n387 : f64
%n394 = arith.constant 14 : i32
return %n394 : i32
}
func.func @one_hot_row() -> tensor<3x6xf32> {
%n13 = arith.constant 1.288 : f32
%n14 = arith.mulf %n13, %n13 : f32
%n15 = arith.constant 83 : i64
%n16 = arith.constant 9 : i64
%n17 = arith.muli %n15, %n16 : i64
%n18 = arith.constant 61 : i8
%n19 = arith.andi %n18, %n18 : i8
%n20 = arith.constant 2.164 : f64
%n21 = arith.mulf %n20, %n20 : f64
%n98 = arith.constant 79 : i8
%n99 = vector.broadcast %n98 : i8 to vector<24xi8>
%n100 = vector.broadcast %n98 : i8 to vector<24xi8>
%n101 = arith.addi %n99, %n100 : vector<24xi8>
%n102 = vector.reduction <add>, %n101 : vector<24xi8> into i8
%n103 = arith.constant 52 : i64
%n104 = arith.xori %n103, %n103 : i64
%n105 = arith.constant 0 : index
%n106 = arith.constant 3 : index
%n107 = arith.constant 1 : index
%n109 = arith.constant 27 : i32
%n166 = scf.for %n108 = %n105 to %n106 step %n107 iter_args(%n110 = %n109) -> (i32) {
%n111 = arith.constant 16 : i8
%n112 = arith.subi %n111, %n111 : i8
%n113 = arith.addi %n103, %n103 : i64
%n114 = arith.cmpi uge, %n111, %n102 : i8
%n154 = scf.if %n114 -> (i64) {
%n115 = arith.andi %n110, %n109 : i32
%n117 = memref.alloc() : memref<24xi64>
affine.for %n116 = 0 to 24 {
affine.store %n104, %n117[%n116] : memref<24xi64>
}
%n118 = affine.load %n117[23] : memref<24xi64>
memref.dealloc %n117 : memref<24xi64>
%n119 = arith.constant 0 : index
%n120 = arith.constant 2 : index
%n121 = arith.constant 1 : index
%n123 = arith.constant 4.824 : f64
%n130 = scf.for %n122 = %n119 to %n120 step %n121 iter_args(%n124 = %n123) -> (f64) {
%n126 = arith.constant 36 : i64
%n127 = memref.alloc() : memref<24xi64>
affine.for %n125 = 0 to 24 {
affine.store %n126, %n127[%n125] : memref<24xi64>
}
%n128 = affine.load %n127[23] : memref<24xi64>
memref.dealloc %n127 : memref<24xi64>
%n129 = arith.maxsi %n110, %n115 : i32
scf.yield %n123 : f64
}
%n131 = arith.select %n114, %n111, %n111 : i8
%n132 = arith.addf %n123, %n130 : f64
%n133 = arith.xori %n115, %n109 : i32
scf.yield %n103 : i64
} else {
%n134 = arith.constant 8.337 : f32
%n135 = arith.mulf %n134, %n134 : f32
%n136 = arith.constant 0.693 : f64
%n137 = vector.broadcast %n136 : f64 to vector<8xf64>
%n138 = arith.constant -1.790 : f64
%n139 = vector.broadcast %n138 : f64 to vector<8xf64>
%n140 = arith.addf %n137, %n139 : vector<8xf64>
%n141 = vector.reduction <add>, %n140 : vector<8xf64> into f64
%n142 = arith.constant 0 : index
%n143 = arith.constant 2 : index
%n144 = arith.constant 1 : index
%n153 = scf.for %n145 = %n142 to %n143 step %n144 iter_args(%n146 = %n113) -> (i64) {
%n147 = arith.subf %n135, %n134 : f32
%n148 = arith.addi %n104, %n113 : i64
%n149 = arith.constant 68 : i8
%n150 = arith.muli %n149, %n149 : i8
%n151 = arith.maxsi %n109, %n110 : i32
%n152 = arith.constant 41 : i64
scf.yield %n152 : i64
}
scf.yield %n103 : i64
}
%n155 = arith.constant 0 : index
%n156 = arith.constant 3 : index
%n157 = arith.constant 1 : index
%n164 = scf.for %n158 = %n155 to %n156 step %n157 iter_args(%n159 = %n113) -> (i64) {
%n160 = arith.constant 2.375 : f64
%n161 = arith.mulf %n160, %n160 : f64
%n162 = arith.constant 8.167 : f32
%n163 = arith.addf %n162, %n162 : f32
scf.yield %n154 : i64
}
%n165 = arith.constant 21 : i32
scf.yield %n165 : i32
}
%n167 = arith.cmpi ne, %n104, %n104 : i64
%n168 = arith.select %n167, %n102, %n98 : i8
%n228 = arith.constant 4.337 : f32
%n229 = arith.constant -3.924 : f32
%n230 = arith.subf %n228, %n229 : f32
%n231 = arith.constant 0 : index
%n232 = arith.constant 3 : index
%n233 = arith.constant 1 : index
%n235 = arith.constant 45 : i64
%n249 = scf.for %n234 = %n231 to %n232 step %n233 iter_args(%n236 = %n235) -> (i64) {
%n237 = arith.constant 44 : i32
%n238 = arith.addi %n237, %n237 : i32
%n242 = arith.constant dense<[11, 48, 32, 13, 27, 12, 81, 99]> : tensor<8xi8>
%n243 = tensor.empty() : tensor<8xi8>
%n244 = arith.constant 34 : i8
%n245 = linalg.fill ins(%n244 : i8) outs(%n243 : tensor<8xi8>) -> tensor<8xi8>
%n246 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n242 : tensor<8xi8>) outs(%n245 : tensor<8xi8>) {
^bb0(%n239: i8, %n240: i8):
%n241 = arith.addi %n239, %n240 : i8
linalg.yield %n241 : i8
} -> tensor<8xi8>
%n247 = arith.constant 1 : index
%n248 = tensor.extract %n246[%n247] : tensor<8xi8>
scf.yield %n236 : i64
}
%n250 = arith.constant 99 : i64
%n251 = vector.broadcast %n250 : i64 to vector<8xi64>
%n252 = vector.broadcast %n249 : i64 to vector<8xi64>
%n253 = arith.muli %n251, %n252 : vector<8xi64>
%n254 = vector.reduction <add>, %n253 : vector<8xi64> into i64
%n255 = arith.maxsi %n250, %n249 : i64
%n268 = arith.constant -2.342 : f64
%n269 = arith.addf %n268, %n268 : f64
%n270 = arith.constant 36 : i64
%n271 = arith.cmpi uge, %n270, %n270 : i64
%n272 = arith.constant 0.928 : f64
%n273 = arith.constant -1.679 : f64
%n274 = arith.select %n271, %n272, %n273 : f64
%n303 = scf.if %n271 -> (f32) {
%n275 = vector.broadcast %n270 : i64 to vector<8xi64>
%n276 = arith.constant 71 : i64
%n277 = vector.broadcast %n276 : i64 to vector<8xi64>
%n278 = arith.maxsi %n275, %n277 : vector<8xi64>
%n279 = vector.reduction <add>, %n278 : vector<8xi64> into i64
%n280 = arith.subi %n279, %n270 : i64
%n281 = arith.constant 79 : i8
%n282 = arith.addi %n281, %n281 : i8
%n283 = vector.broadcast %n282 : i8 to vector<8xi8>
%n284 = vector.broadcast %n282 : i8 to vector<8xi8>
%n285 = arith.maxsi %n283, %n284 : vector<8xi8>
%n286 = vector.reduction <add>, %n285 : vector<8xi8> into i8
%n287 = arith.constant -4.131 : f32
scf.yield %n287 : f32
} else {
%n288 = arith.subi %n270, %n270 : i64
%n289 = arith.constant -0.424 : f32
%n290 = vector.broadcast %n289 : f32 to vector<24xf32>
%n291 = vector.broadcast %n289 : f32 to vector<24xf32>
%n292 = arith.subf %n290, %n291 : vector<24xf32>
%n293 = vector.reduction <add>, %n292 : vector<24xf32> into f32
%n297 = arith.constant dense<[35, 72, 89, 43, 80, 96, 94, 58]> : tensor<8xi64>
%n298 = tensor.empty() : tensor<8xi64>
%n299 = linalg.fill ins(%n270 : i64) outs(%n298 : tensor<8xi64>) -> tensor<8xi64>
%n300 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n297 : tensor<8xi64>) outs(%n299 : tensor<8xi64>) {
^bb0(%n294: i64, %n295: i64):
%n296 = arith.maxsi %n294, %n295 : i64
linalg.yield %n296 : i64
} -> tensor<8xi64>
%n301 = arith.constant 1 : index
%n302 = tensor.extract %n300[%n301] : tensor<8xi64>
scf.yield %n293 : f32
}
%n304 = arith.constant 12 : i8
%n305 = arith.xori %n304, %n304 : i8
%n306 = arith.constant -1.256 : f32
%n307 = arith.mulf %n306, %n306 : f32
%n308 = arith.constant 56 : i32
%n309 = arith.sitofp %n308 : i32 to f64
%n310 = arith.constant 0 : index
%n311 = arith.constant 5 : index
%n312 = arith.constant 1 : index
%n314 = arith.constant 89 : i8
%n318 = scf.for %n313 = %n310 to %n311 step %n312 iter_args(%n315 = %n314) -> (i8) {
%n316 = arith.xori %n308, %n308 : i32
%n317 = arith.mulf %n309, %n309 : f64
scf.yield %n314 : i8
}
%n319 = arith.constant 63 : i32
%n320 = arith.addi %n308, %n319 : i32
%n336 = arith.constant 100 : i32
%n337 = arith.xori %n336, %n336 : i32
%n338 = arith.constant 77 : i8
%n339 = arith.xori %n338, %n338 : i8
%n340 = arith.addi %n337, %n336 : i32
%n341 = arith.constant 6.478 : f64
%n342 = arith.subf %n341, %n341 : f64
  %m = arith.constant sparse<[[1, 4]], [7]> : tensor<3x6xf32>
%n1 = arith.constant 98 : i64
%n2 = vector.broadcast %n1 : i64 to vector<4xi64>
%n3 = arith.constant 11 : i64
%n4 = vector.broadcast %n3 : i64 to vector<4xi64>
%n5 = arith.muli %n2, %n4 : vector<4xi64>
%n6 = vector.reduction <add>, %n5 : vector<4xi64> into i64
%n7 = arith.constant 40 : i32
%n8 = arith.maxsi %n7, %n7 : i32
%n9 = arith.constant -5.517 : f64
%n10 = arith.constant 1.857 : f64
%n11 = arith.addf %n9, %n10 : f64
%n12 = arith.subf %n10, %n10 : f64
%n23 = arith.constant 3.222 : f64
%n24 = memref.alloc() : memref<8xf64>
affine.for %n22 = 0 to 8 {
affine.store %n23, %n24[%n22] : memref<8xf64>
}
%n25 = affine.load %n24[7] : memref<8xf64>
memref.dealloc %n24 : memref<8xf64>
%n26 = arith.constant 4.369 : f32
%n27 = arith.subf %n26, %n26 : f32
%n28 = arith.constant 0 : index
%n29 = arith.constant 2 : index
%n30 = arith.constant 1 : index
%n32 = arith.constant 35 : i64
%n88 = scf.for %n31 = %n28 to %n29 step %n30 iter_args(%n33 = %n32) -> (i64) {
%n34 = arith.constant 0 : index
%n35 = arith.constant 3 : index
%n36 = arith.constant 1 : index
%n38 = arith.constant 72 : i32
%n83 = scf.for %n37 = %n34 to %n35 step %n36 iter_args(%n39 = %n38) -> (i32) {
%n40 = arith.constant 63 : i8
%n41 = arith.andi %n40, %n40 : i8
%n42 = arith.subf %n23, %n23 : f64
%n43 = arith.constant 1.805 : f32
%n44 = arith.mulf %n43, %n26 : f32
%n45 = arith.cmpi slt, %n40, %n40 : i8
%n78 = scf.if %n45 -> (f32) {
%n47 = memref.alloc() : memref<24xf32>
affine.for %n46 = 0 to 24 {
affine.store %n44, %n47[%n46] : memref<24xf32>
}
%n48 = affine.load %n47[23] : memref<24xf32>
memref.dealloc %n47 : memref<24xf32>
%n52 = arith.constant dense<[0.2350, -0.6533, 0.5339, 0.1949]> : tensor<4xf64>
%n53 = tensor.empty() : tensor<4xf64>
%n54 = linalg.fill ins(%n42 : f64) outs(%n53 : tensor<4xf64>) -> tensor<4xf64>
%n55 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n52 : tensor<4xf64>) outs(%n54 : tensor<4xf64>) {
^bb0(%n49: f64, %n50: f64):
%n51 = arith.subf %n49, %n50 : f64
linalg.yield %n51 : f64
} -> tensor<4xf64>
%n56 = arith.constant 1 : index
%n57 = tensor.extract %n55[%n56] : tensor<4xf64>
%n58 = arith.cmpi uge, %n32, %n32 : i64
%n59 = arith.select %n58, %n23, %n23 : f64
%n60 = arith.constant 1.238 : f32
%n61 = arith.subf %n60, %n27 : f32
%n65 = arith.constant dense<[68, 30, 87, 91, 33, 51, 76, 9]> : tensor<8xi32>
%n66 = tensor.empty() : tensor<8xi32>
%n67 = linalg.fill ins(%n38 : i32) outs(%n66 : tensor<8xi32>) -> tensor<8xi32>
%n68 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n65 : tensor<8xi32>) outs(%n67 : tensor<8xi32>) {
^bb0(%n62: i32, %n63: i32):
%n64 = arith.muli %n62, %n63 : i32
linalg.yield %n64 : i32
} -> tensor<8xi32>
%n69 = arith.constant 1 : index
%n70 = tensor.extract %n68[%n69] : tensor<8xi32>
%n71 = arith.constant 4.965 : f64
%n72 = arith.subf %n59, %n71 : f64
scf.yield %n48 : f32
} else {
%n73 = arith.andi %n33, %n33 : i64
%n75 = memref.alloc() : memref<8xf64>
affine.for %n74 = 0 to 8 {
affine.store %n42, %n75[%n74] : memref<8xf64>
}
%n76 = affine.load %n75[7] : memref<8xf64>
memref.dealloc %n75 : memref<8xf64>
%n77 = arith.constant 5.135 : f32
scf.yield %n77 : f32
}
%n79 = arith.addf %n42, %n25 : f64
%n80 = arith.constant 9 : i64
%n81 = arith.xori %n32, %n80 : i64
%n82 = arith.constant 96 : i32
scf.yield %n82 : i32
}
%n84 = arith.constant -8.026 : f64
%n85 = arith.mulf %n84, %n84 : f64
%n86 = arith.subf %n26, %n26 : f32
%n87 = arith.constant 17 : i64
scf.yield %n87 : i64
}
%n89 = arith.constant 41 : i32
%n90 = arith.sitofp %n89 : i32 to f32
%n91 = arith.constant 68 : i64
%n92 = arith.maxsi %n91, %n91 : i64
%n93 = arith.constant 7.372 : f64
%n94 = arith.addf %n93, %n93 : f64
%n95 = arith.constant -3.188 : f32
%n96 = arith.mulf %n95, %n95 : f32
%n97 = arith.mulf %n94, %n93 : f64
%n170 = arith.constant 6 : i32
%n171 = memref.alloc() : memref<24xi32>
affine.for %n169 = 0 to 24 {
affine.store %n170, %n171[%n169] : memref<24xi32>
}
%n172 = affine.load %n171[23] : memref<24xi32>
memref.dealloc %n171 : memref<24xi32>
%n173 = arith.constant -6.522 : f64
%n174 = arith.subf %n173, %n173 : f64
%n175 = arith.constant 37 : i64
%n176 = arith.muli %n175, %n175 : i64
%n177 = arith.cmpi slt, %n176, %n175 : i64
%n227 = scf.if %n177 -> (i8) {
%n178 = arith.constant -1.832 : f32
%n179 = vector.broadcast %n178 : f32 to vector<24xf32>
%n180 = vector.broadcast %n178 : f32 to vector<24xf32>
%n181 = arith.subf %n179, %n180 : vector<24xf32>
%n182 = vector.reduction <add>, %n181 : vector<24xf32> into f32
%n183 = arith.constant 0 : index
%n184 = arith.constant 5 : index
%n185 = arith.constant 1 : index
%n187 = arith.constant 21 : i64
%n221 = scf.for %n186 = %n183 to %n184 step %n185 iter_args(%n188 = %n187) -> (i64) {
%n189 = arith.constant -5.015 : f32
%n190 = arith.select %n177, %n182, %n189 : f32
%n191 = arith.constant 90 : i8
%n192 = arith.cmpi slt, %n191, %n191 : i8
%n193 = arith.select %n192, %n190, %n178 : f32
%n217 = scf.if %n192 -> (i32) {
%n194 = vector.broadcast %n170 : i32 to vector<8xi32>
%n195 = arith.constant 41 : i32
%n196 = vector.broadcast %n195 : i32 to vector<8xi32>
%n197 = arith.addi %n194, %n196 : vector<8xi32>
%n198 = vector.reduction <add>, %n197 : vector<8xi32> into i32
%n199 = arith.constant 7 : i8
%n200 = arith.select %n177, %n199, %n191 : i8
%n201 = arith.addf %n182, %n178 : f32
%n202 = arith.constant 4.549 : f64
%n203 = arith.mulf %n174, %n202 : f64
%n204 = arith.addf %n203, %n174 : f64
scf.yield %n198 : i32
} else {
%n205 = arith.constant 50 : i8
%n206 = arith.xori %n205, %n191 : i8
%n207 = arith.maxsi %n172, %n170 : i32
%n208 = arith.muli %n191, %n191 : i8
%n209 = arith.select %n177, %n175, %n176 : i64
%n210 = vector.broadcast %n170 : i32 to vector<24xi32>
%n211 = vector.broadcast %n207 : i32 to vector<24xi32>
%n212 = arith.xori %n210, %n211 : vector<24xi32>
%n213 = vector.reduction <add>, %n212 : vector<24xi32> into i32
%n215 = memref.alloc() : memref<24xi64>
affine.for %n214 = 0 to 24 {
affine.store %n209, %n215[%n214] : memref<24xi64>
}
%n216 = affine.load %n215[23] : memref<24xi64>
memref.dealloc %n215 : memref<24xi64>
scf.yield %n172 : i32
}
%n218 = arith.constant 94 : i32
%n219 = arith.constant 96 : i32
%n220 = arith.maxsi %n218, %n219 : i32
scf.yield %n188 : i64
}
%n222 = arith.constant 20 : i8
scf.yield %n222 : i8
} else {
%n223 = arith.constant 22 : i8
%n224 = arith.muli %n223, %n223 : i8
%n225 = arith.constant 24 : i8
%n226 = arith.muli %n225, %n223 : i8
scf.yield %n223 : i8
}
%n256 = arith.constant 92 : i8
%n257 = arith.subi %n256, %n256 : i8
%n258 = arith.constant 20 : i8
%n259 = arith.maxsi %n258, %n258 : i8
%n260 = arith.constant -6.635 : f64
%n261 = vector.broadcast %n260 : f64 to vector<8xf64>
%n262 = vector.broadcast %n260 : f64 to vector<8xf64>
%n263 = arith.mulf %n261, %n262 : vector<8xf64>
%n264 = vector.reduction <add>, %n263 : vector<8xf64> into f64
%n265 = arith.constant 64 : i64
%n266 = arith.constant 81 : i64
%n267 = arith.muli %n265, %n266 : i64
%n321 = arith.constant 48 : i64
%n322 = arith.xori %n321, %n321 : i64
%n323 = arith.constant 100 : i32
%n324 = arith.constant 81 : i32
%n325 = arith.subi %n323, %n324 : i32
%n326 = arith.xori %n325, %n325 : i32
%n327 = arith.constant 70 : i8
%n328 = arith.addi %n327, %n327 : i8
%n329 = arith.constant 52 : i32
%n330 = arith.sitofp %n329 : i32 to f32
%n331 = arith.constant 88 : i8
%n332 = arith.constant 2 : i8
%n333 = arith.muli %n331, %n332 : i8
%n334 = arith.mulf %n330, %n330 : f32
%n335 = arith.subi %n329, %n329 : i32
  return %m : tensor<3x6xf32>
}
func.func @warp_lane_708(%n395: i64) -> i64 {
%n396 = arith.xori %n395, %n395 : i64
%n397 = arith.constant 10 : i64
%n398 = arith.cmpi ne, %n396, %n397 : i64
%n487 = scf.if %n398 -> (f64) {
%n399 = arith.constant 0 : index
%n400 = arith.constant 4 : index
%n401 = arith.constant 1 : index
%n435 = scf.for %n402 = %n399 to %n400 step %n401 iter_args(%n403 = %n397) -> (i64) {
%n404 = arith.constant 79 : i8
%n405 = arith.xori %n404, %n404 : i8
%n406 = arith.constant 4.345 : f32
%n407 = arith.mulf %n406, %n406 : f32
%n408 = arith.constant 70 : i64
%n409 = arith.muli %n408, %n408 : i64
%n410 = arith.constant 64 : i32
%n411 = vector.broadcast %n410 : i32 to vector<24xi32>
%n412 = vector.broadcast %n410 : i32 to vector<24xi32>
%n413 = arith.muli %n411, %n412 : vector<24xi32>
%n414 = vector.reduction <add>, %n413 : vector<24xi32> into i32
%n415 = arith.cmpi uge, %n404, %n404 : i8
%n434 = scf.if %n415 -> (i8) {
%n416 = arith.select %n398, %n407, %n406 : f32
%n417 = arith.constant 75 : i64
%n418 = arith.muli %n417, %n408 : i64
%n419 = arith.constant 15 : i8
%n420 = arith.maxsi %n419, %n404 : i8
%n421 = arith.constant -5.287 : f64
%n422 = arith.select %n398, %n421, %n421 : f64
%n423 = arith.mulf %n421, %n422 : f64
%n424 = arith.andi %n410, %n414 : i32
scf.yield %n404 : i8
} else {
%n425 = arith.select %n415, %n410, %n414 : i32
%n426 = arith.select %n398, %n406, %n407 : f32
%n427 = arith.constant 7.372 : f64
%n428 = arith.addf %n427, %n427 : f64
%n429 = arith.mulf %n407, %n406 : f32
%n430 = arith.select %n415, %n403, %n396 : i64
%n432 = memref.alloc() : memref<8xi8>
affine.for %n431 = 0 to 8 {
affine.store %n405, %n432[%n431] : memref<8xi8>
}
%n433 = affine.load %n432[7] : memref<8xi8>
memref.dealloc %n432 : memref<8xi8>
scf.yield %n404 : i8
}
scf.yield %n395 : i64
}
%n436 = arith.constant -0.263 : f64
%n437 = arith.mulf %n436, %n436 : f64
%n438 = arith.constant 73 : i8
%n439 = arith.andi %n438, %n438 : i8
%n440 = arith.maxsi %n438, %n439 : i8
%n481 = scf.if %n398 -> (f64) {
%n441 = vector.broadcast %n440 : i8 to vector<24xi8>
%n442 = vector.broadcast %n439 : i8 to vector<24xi8>
%n443 = arith.xori %n441, %n442 : vector<24xi8>
%n444 = vector.reduction <add>, %n443 : vector<24xi8> into i8
%n445 = arith.subi %n440, %n438 : i8
%n446 = arith.constant 86 : i32
%n447 = arith.andi %n446, %n446 : i32
%n448 = arith.constant 7.167 : f32
%n449 = arith.addf %n448, %n448 : f32
scf.yield %n437 : f64
} else {
%n450 = arith.subf %n436, %n436 : f64
%n451 = arith.constant 0 : index
%n452 = arith.constant 3 : index
%n453 = arith.constant 1 : index
%n455 = arith.constant 57 : i32
%n461 = scf.for %n454 = %n451 to %n452 step %n453 iter_args(%n456 = %n455) -> (i32) {
%n457 = arith.subi %n440, %n440 : i8
%n458 = arith.constant 12 : i8
%n459 = arith.maxsi %n440, %n458 : i8
%n460 = arith.constant 1 : i32
scf.yield %n460 : i32
}
%n462 = arith.constant 89 : i64
%n463 = arith.subi %n462, %n395 : i64
%n464 = arith.constant 0 : index
%n465 = arith.constant 5 : index
%n466 = arith.constant 1 : index
%n476 = scf.for %n467 = %n464 to %n465 step %n466 iter_args(%n468 = %n462) -> (i64) {
%n469 = arith.cmpi slt, %n439, %n438 : i8
%n470 = arith.select %n469, %n396, %n396 : i64
%n471 = arith.constant 2.218 : f32
%n472 = arith.mulf %n471, %n471 : f32
%n473 = arith.addf %n436, %n436 : f64
%n474 = arith.constant -5.567 : f32
%n475 = arith.addf %n471, %n474 : f32
scf.yield %n470 : i64
}
%n478 = arith.constant -5.613 : f32
%n479 = memref.alloc() : memref<8xf32>
affine.for %n477 = 0 to 8 {
affine.store %n478, %n479[%n477] : memref<8xf32>
}
%n480 = affine.load %n479[7] : memref<8xf32>
memref.dealloc %n479 : memref<8xf32>
scf.yield %n450 : f64
}
scf.yield %n437 : f64
} else {
%n482 = arith.constant 87 : i32
%n483 = arith.subi %n482, %n482 : i32
%n484 = arith.constant 99 : i64
%n485 = arith.addi %n484, %n395 : i64
%n486 = arith.constant 1.090 : f64
scf.yield %n486 : f64
}
%n491 = arith.constant dense<[18, 57, 49, 86, 83, 40, 21, 38, 88, 83, 64, 42, 95, 61, 82, 77, 50, 22, 97, 91, 25, 71, 87, 61]> : tensor<24xi32>
%n492 = tensor.empty() : tensor<24xi32>
%n493 = arith.constant 80 : i32
%n494 = linalg.fill ins(%n493 : i32) outs(%n492 : tensor<24xi32>) -> tensor<24xi32>
%n495 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n491 : tensor<24xi32>) outs(%n494 : tensor<24xi32>) {
^bb0(%n488: i32, %n489: i32):
%n490 = arith.subi %n488, %n489 : i32
linalg.yield %n490 : i32
} -> tensor<24xi32>
%n496 = arith.constant 1 : index
%n497 = tensor.extract %n495[%n496] : tensor<24xi32>
%n508 = scf.if %n398 -> (i64) {
%n498 = arith.select %n398, %n487, %n487 : f64
%n499 = arith.andi %n395, %n396 : i64
scf.yield %n395 : i64
} else {
%n500 = arith.subi %n493, %n497 : i32
%n501 = arith.constant 4.904 : f32
%n502 = arith.mulf %n501, %n501 : f32
%n503 = vector.broadcast %n487 : f64 to vector<8xf64>
%n504 = vector.broadcast %n487 : f64 to vector<8xf64>
%n505 = arith.mulf %n503, %n504 : vector<8xf64>
%n506 = vector.reduction <add>, %n505 : vector<8xf64> into f64
%n507 = arith.constant 17 : i64
scf.yield %n507 : i64
}
%n509 = arith.subi %n396, %n395 : i64
%n513 = arith.constant dense<[56, 41, 51, 56, 40, 96, 15, 67]> : tensor<8xi32>
%n514 = tensor.empty() : tensor<8xi32>
%n515 = linalg.fill ins(%n493 : i32) outs(%n514 : tensor<8xi32>) -> tensor<8xi32>
%n516 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n513 : tensor<8xi32>) outs(%n515 : tensor<8xi32>) {
^bb0(%n510: i32, %n511: i32):
%n512 = arith.subi %n510, %n511 : i32
linalg.yield %n512 : i32
} -> tensor<8xi32>
%n517 = arith.constant 1 : index
%n518 = tensor.extract %n516[%n517] : tensor<8xi32>
%n519 = arith.andi %n509, %n395 : i64
%n520 = vector.broadcast %n395 : i64 to vector<8xi64>
%n521 = vector.broadcast %n508 : i64 to vector<8xi64>
%n522 = arith.xori %n520, %n521 : vector<8xi64>
%n523 = vector.reduction <add>, %n522 : vector<8xi64> into i64
%n524 = arith.constant 35 : i64
%n525 = arith.addi %n509, %n524 : i64
%n526 = arith.constant 48 : i8
%n527 = arith.select %n398, %n526, %n526 : i8
%n528 = arith.constant 57 : i8
%n529 = arith.muli %n527, %n528 : i8
%n530 = arith.constant -8.888 : f64
%n531 = arith.mulf %n487, %n530 : f64
%n532 = arith.constant 9 : i32
%n533 = arith.muli %n532, %n493 : i32
%n534 = arith.maxsi %n524, %n519 : i64
%n535 = arith.subi %n524, %n519 : i64
%n536 = arith.subf %n531, %n487 : f64
%n537 = arith.muli %n519, %n523 : i64
%n538 = arith.constant 0 : index
%n539 = arith.constant 4 : index
%n540 = arith.constant 1 : index
%n549 = scf.for %n541 = %n538 to %n539 step %n540 iter_args(%n542 = %n532) -> (i32) {
%n543 = arith.constant 3.176 : f32
%n544 = arith.mulf %n543, %n543 : f32
%n545 = vector.broadcast %n543 : f32 to vector<8xf32>
%n546 = vector.broadcast %n543 : f32 to vector<8xf32>
%n547 = arith.subf %n545, %n546 : vector<8xf32>
%n548 = vector.reduction <add>, %n547 : vector<8xf32> into f32
scf.yield %n532 : i32
}
%n550 = arith.addi %n534, %n523 : i64
%n551 = arith.constant -7.306 : f32
%n552 = arith.mulf %n551, %n551 : f32
%n553 = arith.mulf %n531, %n531 : f64
%n554 = arith.select %n398, %n497, %n518 : i32
%n555 = arith.subf %n552, %n551 : f32
%n600 = scf.if %n398 -> (i8) {
%n556 = arith.constant 68 : i32
%n557 = arith.maxsi %n554, %n556 : i32
%n558 = arith.andi %n535, %n524 : i64
%n559 = arith.subi %n558, %n535 : i64
scf.yield %n528 : i8
} else {
%n595 = scf.if %n398 -> (i64) {
%n570 = scf.if %n398 -> (i8) {
%n560 = arith.select %n398, %n533, %n518 : i32
%n561 = arith.subi %n549, %n554 : i32
scf.yield %n526 : i8
} else {
%n562 = arith.addf %n487, %n531 : f64
%n563 = arith.xori %n525, %n525 : i64
%n565 = memref.alloc() : memref<4xi64>
affine.for %n564 = 0 to 4 {
affine.store %n537, %n565[%n564] : memref<4xi64>
}
%n566 = affine.load %n565[3] : memref<4xi64>
memref.dealloc %n565 : memref<4xi64>
%n567 = arith.constant 5.179 : f64
%n568 = arith.select %n398, %n487, %n567 : f64
%n569 = arith.maxsi %n549, %n554 : i32
scf.yield %n529 : i8
}
%n571 = arith.addf %n536, %n487 : f64
%n583 = scf.if %n398 -> (i32) {
%n572 = arith.subi %n525, %n524 : i64
%n573 = arith.constant 1.379 : f64
%n574 = arith.mulf %n553, %n573 : f64
%n575 = arith.constant 5.875 : f64
%n576 = arith.subf %n575, %n575 : f64
%n577 = arith.mulf %n551, %n552 : f32
%n578 = arith.select %n398, %n554, %n518 : i32
scf.yield %n518 : i32
} else {
%n579 = arith.muli %n524, %n524 : i64
%n580 = arith.subf %n552, %n555 : f32
%n581 = arith.constant 96 : i32
%n582 = arith.maxsi %n549, %n581 : i32
scf.yield %n549 : i32
}
%n584 = arith.muli %n535, %n550 : i64
scf.yield %n537 : i64
} else {
%n585 = vector.broadcast %n525 : i64 to vector<8xi64>
%n586 = arith.constant 94 : i64
%n587 = vector.broadcast %n586 : i64 to vector<8xi64>
%n588 = arith.xori %n585, %n587 : vector<8xi64>
%n589 = vector.reduction <add>, %n588 : vector<8xi64> into i64
%n590 = arith.andi %n532, %n549 : i32
%n592 = memref.alloc() : memref<8xf32>
affine.for %n591 = 0 to 8 {
affine.store %n552, %n592[%n591] : memref<8xf32>
}
%n593 = affine.load %n592[7] : memref<8xf32>
memref.dealloc %n592 : memref<8xf32>
%n594 = arith.constant 99 : i64
scf.yield %n594 : i64
}
%n596 = vector.broadcast %n554 : i32 to vector<24xi32>
%n597 = vector.broadcast %n518 : i32 to vector<24xi32>
%n598 = arith.andi %n596, %n597 : vector<24xi32>
%n599 = vector.reduction <add>, %n598 : vector<24xi32> into i32
scf.yield %n527 : i8
}
%n601 = arith.constant 8.683 : f64
%n602 = arith.subf %n553, %n601 : f64
%n606 = arith.constant dense<[15, 63, 2, 98, 93, 42, 96, 90, 12, 99, 57, 38, 47, 21, 60, 73, 42, 95, 13, 63, 64, 95, 54, 77]> : tensor<24xi64>
%n607 = tensor.empty() : tensor<24xi64>
%n608 = linalg.fill ins(%n550 : i64) outs(%n607 : tensor<24xi64>) -> tensor<24xi64>
%n609 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n606 : tensor<24xi64>) outs(%n608 : tensor<24xi64>) {
^bb0(%n603: i64, %n604: i64):
%n605 = arith.addi %n603, %n604 : i64
linalg.yield %n605 : i64
} -> tensor<24xi64>
%n610 = arith.constant 1 : index
%n611 = tensor.extract %n609[%n610] : tensor<24xi64>
%n612 = arith.maxsi %n549, %n518 : i32
%n614 = memref.alloc() : memref<24xf32>
affine.for %n613 = 0 to 24 {
affine.store %n551, %n614[%n613] : memref<24xf32>
}
%n615 = affine.load %n614[23] : memref<24xf32>
memref.dealloc %n614 : memref<24xf32>
%n616 = arith.constant 0.159 : f32
%n617 = arith.subf %n555, %n616 : f32
%n618 = arith.constant 19 : i8
%n619 = arith.xori %n618, %n600 : i8
%n620 = arith.cmpi uge, %n550, %n525 : i64
%n621 = arith.constant 0.847 : f32
%n622 = arith.select %n620, %n621, %n615 : f32
%n623 = arith.addf %n622, %n617 : f32
%n627 = arith.constant dense<[20, 99, 50, 81, 74, 27, 32, 87]> : tensor<8xi32>
%n628 = tensor.empty() : tensor<8xi32>
%n629 = linalg.fill ins(%n612 : i32) outs(%n628 : tensor<8xi32>) -> tensor<8xi32>
%n630 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n627 : tensor<8xi32>) outs(%n629 : tensor<8xi32>) {
^bb0(%n624: i32, %n625: i32):
%n626 = arith.xori %n624, %n625 : i32
linalg.yield %n626 : i32
} -> tensor<8xi32>
%n631 = arith.constant 1 : index
%n632 = tensor.extract %n630[%n631] : tensor<8xi32>
%n633 = arith.constant 0 : index
%n634 = arith.constant 5 : index
%n635 = arith.constant 1 : index
%n669 = scf.for %n636 = %n633 to %n634 step %n635 iter_args(%n637 = %n550) -> (i64) {
%n666 = scf.if %n620 -> (f64) {
%n641 = arith.constant dense<[25, 27, 97, 62]> : tensor<4xi8>
%n642 = tensor.empty() : tensor<4xi8>
%n643 = arith.constant 33 : i8
%n644 = linalg.fill ins(%n643 : i8) outs(%n642 : tensor<4xi8>) -> tensor<4xi8>
%n645 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n641 : tensor<4xi8>) outs(%n644 : tensor<4xi8>) {
^bb0(%n638: i8, %n639: i8):
%n640 = arith.subi %n638, %n639 : i8
linalg.yield %n640 : i8
} -> tensor<4xi8>
%n646 = arith.constant 1 : index
%n647 = tensor.extract %n645[%n646] : tensor<4xi8>
%n649 = memref.alloc() : memref<4xf64>
affine.for %n648 = 0 to 4 {
affine.store %n530, %n649[%n648] : memref<4xf64>
}
%n650 = affine.load %n649[3] : memref<4xf64>
memref.dealloc %n649 : memref<4xf64>
%n654 = arith.constant dense<[82, 57, 50, 19]> : tensor<4xi32>
%n655 = tensor.empty() : tensor<4xi32>
%n656 = linalg.fill ins(%n533 : i32) outs(%n655 : tensor<4xi32>) -> tensor<4xi32>
%n657 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%n654 : tensor<4xi32>) outs(%n656 : tensor<4xi32>) {
^bb0(%n651: i32, %n652: i32):
%n653 = arith.muli %n651, %n652 : i32
linalg.yield %n653 : i32
} -> tensor<4xi32>
%n658 = arith.constant 1 : index
%n659 = tensor.extract %n657[%n658] : tensor<4xi32>
scf.yield %n536 : f64
} else {
%n660 = arith.mulf %n530, %n601 : f64
%n661 = arith.constant 7.959 : f64
%n662 = arith.subf %n661, %n602 : f64
%n663 = arith.andi %n532, %n632 : i32
%n664 = arith.maxsi %n537, %n611 : i64
%n665 = arith.mulf %n662, %n601 : f64
scf.yield %n601 : f64
}
%n667 = arith.constant 3.899 : f32
%n668 = arith.addf %n621, %n667 : f32
scf.yield %n534 : i64
}
%n670 = arith.xori %n554, %n612 : i32
%n671 = vector.broadcast %n527 : i8 to vector<4xi8>
%n672 = vector.broadcast %n528 : i8 to vector<4xi8>
%n673 = arith.maxsi %n671, %n672 : vector<4xi8>
%n674 = vector.reduction <add>, %n673 : vector<4xi8> into i8
%n675 = arith.constant 0 : index
%n676 = arith.constant 3 : index
%n677 = arith.constant 1 : index
%n701 = scf.for %n678 = %n675 to %n676 step %n677 iter_args(%n679 = %n674) -> (i8) {
%n680 = arith.mulf %n616, %n622 : f32
%n681 = arith.maxsi %n533, %n632 : i32
%n682 = arith.constant 28 : i64
%n683 = arith.xori %n682, %n550 : i64
%n684 = arith.subf %n680, %n621 : f32
%n685 = arith.addi %n679, %n679 : i8
%n686 = arith.constant 0 : index
%n687 = arith.constant 3 : index
%n688 = arith.constant 1 : index
%n700 = scf.for %n689 = %n686 to %n687 step %n688 iter_args(%n690 = %n601) -> (f64) {
%n691 = arith.mulf %n623, %n617 : f32
%n692 = arith.xori %n670, %n612 : i32
%n693 = arith.constant 37 : i64
%n694 = arith.xori %n693, %n682 : i64
%n695 = arith.constant -2.782 : f64
%n696 = arith.mulf %n536, %n695 : f64
%n697 = arith.constant 66 : i8
%n698 = arith.cmpi uge, %n679, %n697 : i8
%n699 = arith.select %n698, %n622, %n684 : f32
scf.yield %n602 : f64
}
scf.yield %n679 : i8
}
%n702 = arith.addi %n535, %n534 : i64
%n703 = vector.broadcast %n554 : i32 to vector<24xi32>
%n704 = vector.broadcast %n533 : i32 to vector<24xi32>
%n705 = arith.subi %n703, %n704 : vector<24xi32>
%n706 = vector.reduction <add>, %n705 : vector<24xi32> into i32
%n707 = arith.muli %n669, %n537 : i64
%n709 = arith.constant 51 : i64
return %n709 : i64
}
