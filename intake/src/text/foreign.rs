//! Files that people take for MLIR, and how to get MLIR from each.

use std::path::Path;

use crate::Error;

type Format = (&'static str, &'static str);

const ONNX: Format = (
    "an ONNX model",
    "Import it first: iree-import-onnx model.onnx -o model.mlir, or onnx-mlir --EmitONNXIR model.onnx",
);
const TORCH_EXPORT: Format = ("a saved PyTorch program", "Import it first, with torch-mlir or iree-turbine");
const FIRRTL: Format = ("FIRRTL", "Import it first: firtool --parse-only design.fir -o design.mlir");
const LLVM_IR: Format = (
    "LLVM IR",
    "Import it first: mlir-translate --import-llvm input.ll -o input.mlir. For a bug in LLVM itself, use llvm-reduce",
);
const TFLITE: Format = (
    "a TensorFlow Lite model",
    "Import it first: flatbuffer_translate --tflite-flatbuffer-to-mlir model.tflite",
);
const ARCHIVE: Format = (
    "an archive or compressed",
    "Unpack it first. For a saved PyTorch model, write it with torch.export.save, as model.pt2",
);
const PROGRAM: Format = ("a compiled program", "Give the module as the input, and the program with --cmd");

/// The error for a file in a known format that is not MLIR.
pub fn foreign_format(path: &Path, bytes: &[u8]) -> Option<Error> {
    let head = &bytes[..bytes.len().min(4096)];
    let (format, advice) = match head {
        [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => LLVM_IR,
        // A protocol buffer that starts with a small `ir_version`.
        [0x08, 1..=20, 0x12 | 0x1a | 0x22 | 0x28 | 0x32 | 0x3a | 0x42, ..] => ONNX,
        [_, _, _, _, b'T', b'F', b'L', b'3', ..] => TFLITE,
        _ if path.extension().is_some_and(|extension| extension == "pt2") => TORCH_EXPORT,
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] | [0xfd, b'7', b'z', ..] => {
            ARCHIVE
        }
        [0x7f, b'E', b'L', b'F', ..] => PROGRAM,
        _ if path.extension().is_some_and(|extension| extension == "onnx") => ONNX,
        _ => textual(&String::from_utf8_lossy(head))?,
    };
    Some(Error::NotMlir { format, advice })
}

/// A format that a framework can import.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModelFormat {
    /// `.onnx`
    Onnx,
    /// What `torch.export.save` writes.
    TorchExport,
}

/// The format that `error` is about, if it is one of those.
pub fn model_format(error: &Error) -> Option<ModelFormat> {
    match error {
        Error::NotMlir { format, .. } if *format == ONNX.0 => Some(ModelFormat::Onnx),
        Error::NotMlir { format, .. } if *format == TORCH_EXPORT.0 => Some(ModelFormat::TorchExport),
        _ => None,
    }
}

/// By the first line that is no comment, since a log may quote any language further down.
fn textual(head: &str) -> Option<Format> {
    let mut lines = head.trim_start_matches('\u{feff}').lines().map(str::trim);
    let first =
        lines.find(|line| !line.is_empty() && (!line.starts_with(';') || line.starts_with("; ModuleID")))?;
    let llvm = regex!(
        r#"^(; ModuleID|source_filename =|target (datalayout|triple) =|(define|declare) [^@]*@[^ ]+\(|@[^ ]+ = |%[^ ]+ = type )"#
    );
    if regex!(r"^(FIRRTL version |circuit [^ ]+ *:)").is_match(first) {
        Some(FIRRTL)
    } else if first.starts_with("ir_version:") {
        Some(ONNX)
    } else {
        llvm.is_match(first).then_some(LLVM_IR)
    }
}
