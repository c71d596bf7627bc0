//! The conversions to try with one tool, in order. Nothing in the table is believed: a conversion is kept
//! only if it is seen to lower something.

use harness::Catalog;
use ir::Pass;
pub use ir::lowering::Conversion;
use ir::lowering::{Role, conversions};

use crate::nesting::nested;

/// The way that people lower a module.
pub fn upstream(catalog: &Catalog) -> Vec<Conversion> {
    with_roles(catalog, &[Role::Common, Role::Rare])
}

/// The way that trusts least of the compiler.
pub fn for_reference(catalog: &Catalog) -> Vec<Conversion> {
    let mut route = with_roles(catalog, &[Role::Common, Role::Reference, Role::Rare]);
    // With no option it cuts the bounds of masks to 32 bits. A later conversion has the option.
    let is_inexact = |pass: &Pass| pass.name == "convert-vector-to-llvm" && pass.options.is_empty();
    if let Some(first) =
        route.iter().position(|it| it.is_for("vector.load") && it.passes.iter().any(is_inexact))
    {
        route.remove(first);
    }
    route
}

fn with_roles(catalog: &Catalog, roles: &[Role]) -> Vec<Conversion> {
    let has = |pass: &Pass| catalog.accepts(pass);
    let as_flags: Vec<_> = conversions(&[Role::Common, Role::Reference], has);
    let is_flag = |pass: &Pass| as_flags.iter().any(|conversion| conversion.passes.contains(pass));
    let mut route = conversions(roles, has);
    for pass in route.iter_mut().flat_map(|conversion| &mut conversion.passes) {
        let needs_anchor = !is_flag(pass);
        if let Some(anchor) = pass.anchors.pop().filter(|_| needs_anchor) {
            *pass = nested(pass.clone(), &anchor.op);
        }
    }
    route
}
