//! Takes the user's work out of a case. Each detail that could be private gets a stand-in, and stays
//! only if the failure goes away with it.

mod details;
mod weights;

use std::collections::HashSet;

use harness::Case;

use crate::Result;
pub use details::Category;
use details::{Detail, Grain};

/// Something of the user's that the failure needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kept {
    /// What sort of thing it is.
    pub category: Category,
    /// How it starts.
    pub text: String,
}

/// A case whose module is text, and the message that it should fail with, which may quote its names.
#[derive(Clone)]
pub struct Draft {
    pub case: Case,
    pub message: String,
}

/// `draft` with as few of the user's details as `fails` allows, and those that are left.
pub fn anonymize(mut draft: Draft, fails: &dyn Fn(&Draft) -> Result<bool>) -> Result<(Draft, Vec<Kept>)> {
    let mut needed = HashSet::new();
    for grain in [Grain::Coarse, Grain::Fine] {
        let mut all = details::of(&draft.case, grain);
        all.retain(|detail| !needed.contains(&detail.kept()));
        let mut replaced = Vec::new();
        let mut groups = vec![&all[..]];
        while let Some(group) = groups.pop().filter(|group| !group.is_empty()) {
            let more: Vec<_> = replaced.iter().copied().chain(group).collect();
            if fails(&draft.without(&more))? {
                replaced = more;
            } else if let [detail] = group {
                needed.insert(detail.kept());
            } else {
                let (first, second) = group.split_at(split_point(group));
                groups.extend([second, first]);
            }
        }
        draft = draft.without(&replaced);
    }
    let kept = details::of(&draft.case, Grain::Fine).iter().map(Detail::kept).collect();
    Ok((draft, kept))
}

/// Whole categories tend to go or stay together, so a group is split between two if it can be.
fn split_point(group: &[Detail]) -> usize {
    let middle = group.len() / 2;
    let borders = (1..group.len()).filter(|&at| group[at - 1].category != group[at].category);
    borders.min_by_key(|at| at.abs_diff(middle)).unwrap_or(middle)
}

impl Draft {
    fn without(&self, details: &[&Detail]) -> Self {
        let mut patches: Vec<_> = details.iter().flat_map(|detail| &detail.patches).collect();
        patches.sort_by_key(|(range, _)| range.start);
        let (mut module, mut done) = (Vec::new(), 0);
        for (range, stand_in) in patches {
            module.extend_from_slice(&self.case.module[done..range.start.max(done)]);
            module.extend_from_slice(stand_in.as_bytes());
            done = range.end;
        }
        module.extend_from_slice(&self.case.module[done..]);
        let Case { command, reference, .. } = &self.case;
        let case = Case { module, command: command.clone(), reference: reference.clone() };
        let mut draft = Self { case, message: self.message.clone() };
        details.iter().for_each(|detail| detail.replace_outside_module(&mut draft));
        draft
    }
}

#[cfg(test)]
mod tests {
    use harness::Command;

    use super::*;

    /// What is left of a case that fails as long as it has all of `needs`.
    fn left_of(command: &str, module: &str, needs: &[&str]) -> (String, Vec<String>) {
        let draft =
            Draft { case: Case::new(module, Command::parse(command).unwrap()), message: String::new() };
        let text = |draft: &Draft| String::from_utf8(draft.case.to_bytes()).unwrap();
        let fails = |draft: &Draft| Ok(needs.iter().all(|need| text(draft).contains(need)));
        let (draft, kept) = anonymize(draft, &fails).unwrap();
        (text(&draft), kept.into_iter().map(|kept| kept.text).collect())
    }

    #[test]
    fn every_sort_of_detail_goes() {
        let module = r#"// acme's ranker
#acme_map = affine_map<(d0) -> (d0)>
#loc1 = loc("acme/model.py":12:3)
memref.global @acme_w : memref<2xf32> = dense<[0.25, -7.5e-03]>
func.func @"acme ranker"(%acme_in: f32 loc(#loc1)) attributes {acme.team = "acme", acme_flag, m = #acme_map} {
  %cst = arith.constant 3.14159 : f32 // acme
  %alloc = memref.alloc() : memref<f32> loc("acme"(#loc1))
  "my.op"() <{sym_name = "acme_w", to = @acme_w}> : () -> ()
  emitc.call_opaque "acme.run"() : () -> ()
  %0 = arith.constant dense_resource<acme_blob> : tensor<1xf32>
  cf.br ^acme
}
{-# dialect_resources: { builtin: { acme_blob: "0x04000000DEADBEEF" } } #-}
"#;
        let (left, kept) = left_of("ACME=1 opt --entry=acme_w --config=acme/x.cfg %s", module, &[]);
        assert_eq!(kept, [""; 0]);
        assert_eq!(
            left,
            r#"// RUN: opt --entry=f0 %s
#a0 = affine_map<(d0) -> (d0)>
memref.global @f0 : memref<2xf32> = dense<1.0>
func.func @"f1"(%v0: f32) attributes {x.k0 = "s0", k1, m = #a0} {
  %cst = arith.constant 1.5 : f32
  %alloc = memref.alloc() : memref<f32>
  "my.op"() <{sym_name = "f0", to = @f0}> : () -> ()
  emitc.call_opaque "s1"() : () -> ()
  %0 = arith.constant dense_resource<r0> : tensor<1xf32>
  cf.br ^b0
}
{-# dialect_resources: { builtin: { r0: "0x040000003C3D3E3F" } } #-}
"#
        );
    }

    #[test]
    fn numbers_go_in_any_spelling_unless_they_are_round() {
        let module = "a.b dense<[0x4DD16869, 0x3F9E0419]>, sparse<[[0], [2]], [654321, 765432]>, 654321, 0x4DD16869, \
            affine_map<(row)[n] -> (row mod n)>, 4096, 2147483647, 0x7FC00000, 50000";
        let (left, kept) = left_of("opt %s", module, &[]);
        assert_eq!(
            left,
            "// RUN: opt %s\na.b dense<0x1>, sparse<[[0], [2]], [3, 4]>, 3, 0x5, \
             affine_map<(d0)[n] -> (d0 mod n)>, 4096, 2147483647, 0x7FC00000, 50000"
        );
        assert_eq!(kept, [""; 0]);
    }

    #[test]
    fn what_is_needed_stays_and_is_listed() {
        let (left, kept) = left_of("opt %s", r#"a.b @f0, @one, @two, "three", "four""#, &["@two", "four"]);
        assert_eq!(left, "// RUN: opt %s\na.b @f0, @f1, @two, \"s0\", \"four\"");
        assert_eq!(kept, ["two", "four"]);
    }

    #[test]
    fn a_failure_that_needs_some_location_or_uneven_data_gets_made_up_ones() {
        let module = r#"a.b dense<[0.125, 0.75]>, dense<[0, 2, 0]> loc("acme"("acme.py":12:3))"#;
        let (left, kept) = left_of("opt %s", module, &["loc(\"", "]>, dense<["]);
        assert_eq!(left, "// RUN: opt %s\na.b dense<[1.0, 2.0]>, dense<[1, 2, 2]> loc(\"s0\"(\"s1\":1:1))");
        assert_eq!(kept, [""; 0]);
    }
}
