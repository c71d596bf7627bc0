// RUN: MALLOC_PERTURB_=9 mlir-opt %s --pass-pipeline='builtin.module(func.func(cse))' -o %t && mlir-opt < %t
// DEFINE: %{flags} = -split-input-file --canonicalize="top-down=true"
// RUN: not --crash mlir-opt %s %{flags} 2>&1 \
// RUN:   | FileCheck %S/checks.txt
func.func private @first()
// -----
func.func private @second(i1)
{-# external_resources: { mlir_reproducer: { pipeline: "builtin.module(inline{max-iterations=2})", verify_each: true } } #-}
