"""Run by notebook.rs, in a folder that has crashing.mlir."""

import contextlib
import os
import signal
import subprocess
import sys
import unittest
from pathlib import Path
from unittest import mock

import mlir_reduce

CRASHING = Path("crashing.mlir")
SCRIPT = """
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %unused = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    %functions = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.apply_registered_pass "test-pass-failure" to %functions : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}"""


class Calls(unittest.TestCase):
    def test_an_interrupt_returns_the_best_so_far(self) -> None:
        def interrupt_once_started(text: str) -> None:
            if text.startswith("failure:"):
                os.kill(os.getpid(), signal.SIGINT)

        # A shell ignores the signal in its background jobs.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        slow = "sleep 0.3 && mlir-opt-22 --normalize-memrefs {}"
        with mock.patch.object(sys, "stderr", mock.Mock(write=interrupt_once_started)):
            result = mlir_reduce.reduce(CRASHING, cmd=slow)
        self.assertEqual(result.ending, "interrupted")
        self.assertIn("memref<1xf32", result.module)

    def test_errors_have_types(self) -> None:
        with self.assertRaises(mlir_reduce.NothingToReduce):
            mlir_reduce.reduce(CRASHING.read_text(), "cse", progress=False)
        with self.assertRaisesRegex(mlir_reduce.Error, "no file missing.mlir"):
            mlir_reduce.explain("missing.mlir", "cse")
        with self.assertRaisesRegex(mlir_reduce.Error, "has no package nowhere"):
            mlir_reduce.reduce(CRASHING, "cse", host="nowhere", progress=False)

    def test_ir_stays_text_in_html(self) -> None:
        explanation = mlir_reduce.explain('"<script>alert(1)</script>"() : () -> ()', ["cse"], progress=False)
        self.assertEqual(explanation.cause, "invalid-input")
        self.assertIn("&lt;script&gt;", explanation._repr_html_())
        self.assertNotIn("<script", explanation._repr_html_())

    def test_a_block_captures_a_tool_and_lets_other_errors_through(self) -> None:
        with mlir_reduce.capture(progress=False) as captured:
            subprocess.run(["mlir-opt-22", "--normalize-memrefs", CRASHING], check=True, capture_output=True)
        assert captured.result
        self.assertIsInstance(captured.error, subprocess.CalledProcessError)
        self.assertEqual(captured.result.source, (mlir_reduce.SourceLine("model.py", 7),))
        with self.assertRaises(KeyError), mlir_reduce.capture():
            raise KeyError

    def test_a_block_swallows_only_the_failure_that_it_captured(self) -> None:
        def crash() -> None:
            subprocess.run(["mlir-opt-22", "--normalize-memrefs", CRASHING], check=True, capture_output=True)

        def handling_it_badly() -> None:
            try:
                crash()
            except subprocess.CalledProcessError:
                {}["own"]

        def failing_later() -> None:
            with contextlib.suppress(subprocess.CalledProcessError):
                crash()
            subprocess.run(["false"], check=True)

        for block, kind in ((handling_it_badly, KeyError), (failing_later, subprocess.CalledProcessError)):
            with self.assertRaises(kind), mlir_reduce.capture(progress=False) as captured:
                block()
            self.assertTrue(captured.result and captured.error is None)

        from iree.compiler import CompilerToolError, compile_str

        with mlir_reduce.capture(progress=False) as captured:
            compile_str("func.func @f() { unknown.op }", target_backends=["vmvx"])
        self.assertIsInstance(captured.error, CompilerToolError)

    def test_the_files_that_a_result_names_outlive_the_call(self) -> None:
        Path("script.mlir").write_text(SCRIPT)
        preload = "--transform-preload-library=transform-library-paths=script.mlir"
        result = mlir_reduce.reduce(
            "func.func @f() { return }", cmd=f"mlir-opt-22 {preload} --transform-interpreter {{}}", progress=False
        )
        self.assertNotIn("=script.mlir", result.command)
        replay = result.command.replace("%s", result.json["output"])
        self.assertIn(
            "pass pipeline failed",
            subprocess.run(replay, shell=True, check=False, capture_output=True, text=True).stderr,
        )
        self.assertFalse(Path(result.json["output"]).with_name("module.mlir").exists())


unittest.main()
