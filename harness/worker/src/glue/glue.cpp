// What MLIR's C API lacks: mlir-opt's flags, implicit nesting of passes, and a JIT that, like
// mlir-runner's, runs no LLVM pass unless it is given a level. `mod.rs` declares these functions.

#include "mlir/CAPI/ExecutionEngine.h"
#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Pass.h"
#include "mlir/CAPI/Support.h"
#include "mlir/ExecutionEngine/OptUtils.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Support/Timing.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/TargetSelect.h"

namespace cl = llvm::cl;

extern "C" struct WorkerFlags {
  const char *input, *output, *entry, *result, *libraries;
  int level;
  bool allowUnregistered, emitBytecode, jit, announceJit;
};

namespace {
enum Level { None = -1, O0, O1, O2, O3 };

struct Options {
  cl::opt<std::string> input{cl::Positional, cl::desc("<input file>"), cl::init("-")};
  cl::opt<std::string> output{"o", cl::desc("Output file"), cl::init("-")};
  cl::opt<bool> allowUnregistered{"allow-unregistered-dialect", cl::desc("Allow unknown operations")};
  cl::opt<bool> emitBytecode{"emit-bytecode", cl::desc("Write bytecode")};
  cl::opt<bool> verifyEach{"verify-each", cl::desc("Verify after each pass"), cl::init(true)};
  cl::opt<bool> dumpPipeline{"dump-pass-pipeline", cl::desc("Print the pipeline")};
  cl::opt<bool> jit{"jit", cl::desc("Run the result instead of printing it")};
  cl::opt<bool> announceJit{"announce-jit", cl::Hidden};
  cl::opt<std::string> entry{"e", cl::desc("The function to run"), cl::init("main")};
  cl::opt<std::string> result{"entry-point-result", cl::desc("void, i32, i64 or f32"), cl::init("f32")};
  cl::list<std::string> libraries{"shared-libs", cl::CommaSeparated, cl::desc("Libraries to load")};
  cl::opt<Level> level{cl::desc("LLVM's optimisation level"), cl::init(None),
                       cl::values(clEnumVal(O0, "Level 0"), clEnumVal(O1, "Level 1"),
                                  clEnumVal(O2, "Level 2"), clEnumVal(O3, "Level 3"))};
  mlir::PassPipelineCLParser passes{"", "Compiler passes to run", "p"};
  std::string joinedLibraries;
};

Options *options;

void report(const llvm::Twine &message) { llvm::errs() << "error: " << message << "\n"; }
} // namespace

extern "C" WorkerFlags workerParseFlags(int count, const char *const *arguments) {
  llvm::sys::PrintStackTraceOnErrorSignal(arguments[0]);
  mlir::registerAsmPrinterCLOptions();
  mlir::registerMLIRContextCLOptions();
  mlir::registerPassManagerCLOptions();
  mlir::registerDefaultTimingManagerCLOptions();
  Options &o = *(options = new Options);
  cl::ParseCommandLineOptions(count, arguments, "The embedded engine of mlir-reduce-rs\n");
  o.joinedLibraries = llvm::join(o.libraries, ",");
  return {o.input.c_str(), o.output.c_str(),    o.entry.c_str(), o.result.c_str(), o.joinedLibraries.c_str(),
          o.level,         o.allowUnregistered, o.emitBytecode,  o.jit,            o.announceJit};
}

extern "C" void workerNestImplicitly(MlirPassManager manager) {
  unwrap(manager)->setNesting(mlir::OpPassManager::Nesting::Implicit);
}

extern "C" bool workerApplyFlags(MlirPassManager wrapped) {
  mlir::PassManager &manager = *unwrap(wrapped);
  manager.enableVerifier(options->verifyEach);
  if (failed(mlir::applyPassManagerCLOptions(manager)))
    return false;
  mlir::applyDefaultTimingPassManagerCLOptions(manager);
  auto onError = [](const llvm::Twine &message) { return report(message), mlir::failure(); };
  if (failed(options->passes.addToPipeline(manager, onError)))
    return false;
  if (options->dumpPipeline)
    manager.dump(), llvm::errs() << "\n";
  return true;
}

extern "C" MlirExecutionEngine workerCreateJit(MlirOperation module, int level, const MlirStringRef *libraries,
                                               size_t libraryCount) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  llvm::InitializeNativeTargetAsmParser();
  auto host = llvm::orc::JITTargetMachineBuilder::detectHost();
  auto machine = host ? host->createTargetMachine() : host.takeError();
  if (!machine)
    return report(toString(machine.takeError())), MlirExecutionEngine{nullptr};

  llvm::SmallVector<llvm::StringRef> paths;
  for (size_t index = 0; index < libraryCount; ++index)
    paths.push_back(unwrap(libraries[index]));
  mlir::ExecutionEngineOptions settings;
  settings.sharedLibPaths = paths;
  // The listener for perf opens a file, which forked runs would share.
  settings.enablePerfNotificationListener = false;
  std::function<llvm::Error(llvm::Module *)> optimise;
  if (level != None) {
    optimise = mlir::makeOptimizingTransformer(level, 0, machine->get());
    settings.transformer = optimise;
    settings.jitCodeGenOptLevel = static_cast<llvm::CodeGenOptLevel>(level);
  }
  auto engine = mlir::ExecutionEngine::create(unwrap(module), settings, std::move(*machine));
  if (!engine)
    return report(toString(engine.takeError())), MlirExecutionEngine{nullptr};
  return wrap(engine->release());
}
