//! Tells the targets where libMLIR is. The worker's own rpath does not reach its dependents.

fn main() {
    let folder = std::env::var("DEP_MLIR_REDUCE_WORKER_LIB").expect("the worker's build script sets it");
    println!("cargo:rustc-link-arg=-Wl,-rpath,{folder}");
}
