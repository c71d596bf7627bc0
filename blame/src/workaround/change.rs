//! The small changes to one pass that may get round a fault in it.

use harness::{Kind, PassInfo};
use ir::Pass;

use crate::Pattern;

/// How far a pass is moved, nearest first.
pub const MOVES: [isize; 4] = [1, -1, 2, -2];
/// Passes that often take away what trips another one up.
pub const CLEANUPS: [&str; 2] = ["canonicalize", "cse"];

pub enum Change {
    Set(String),
    Unset(String),
    RunFirst(&'static str),
    /// Whatever the search for a repair finds, such as a pass that is missing.
    Repair,
    Move(isize),
    Drop,
}

/// The changes to the options of `pass`, the least drastic first. `patterns` are those at fault.
pub fn of_options(pass: &Pass, info: Option<&PassInfo>, patterns: &[Pattern], kind: Kind) -> Vec<Change> {
    let options = info.map_or(&[][..], |info| &info.options);
    let mut changes = Vec::new();
    for option in options {
        let disabling = patterns.iter().filter_map(Pattern::disabling_option);
        match option.name.as_str() {
            "disable-patterns" => changes.extend(disabling.map(Change::Set)),
            "default-pipeline" => {
                changes.extend(
                    disabling.map(|it| Change::Set(format!("default-pipeline=canonicalize{{{it}}}"))),
                );
            }
            _ => {}
        }
    }
    changes.extend(pass.options.iter().cloned().map(Change::Unset));
    let options = options.iter().filter(|option| !option.name.starts_with("test-"));
    // A bound is what most often ends a hang, and each other try costs a time limit.
    let bounds = options.clone().filter(|option| kind.is_endless() && option.name.starts_with("max-"));
    changes.extend(bounds.map(|option| Change::Set(format!("{}=1", option.name))));
    for option in options {
        let switch = ["false", "true"].into_iter().filter(|_| option.value_type.is_empty());
        let values = option.choices.iter().map(String::as_str).chain(switch);
        changes.extend(values.map(|value| Change::Set(format!("{}={value}", option.name))));
    }
    changes
}

impl Change {
    /// Changes the pass at `index`, and says how.
    pub fn apply(&self, passes: &mut Vec<Pass>, index: usize) -> Option<String> {
        let name = passes[index].name.clone();
        let key = |option: &str| option.split('=').next().map(String::from);
        Some(match self {
            Self::Set(option) => {
                // Lists add up, and the user's own entries are to stay.
                passes[index]
                    .options
                    .retain(|old| key(old) != key(option) || old.starts_with("disable-patterns"));
                passes[index].options.push(option.clone());
                format!("give {name} the option {option}")
            }
            Self::Unset(option) => {
                passes[index].options.retain(|old| old != option);
                format!("take the option {option} from {name}")
            }
            Self::Move(distance) => {
                let target = index.checked_add_signed(*distance).filter(|&target| target < passes.len())?;
                let side = if *distance > 0 { "after" } else { "before" };
                let description = format!("move {name} {side} {}", passes[target].name);
                let pass = passes.remove(index);
                passes.insert(target, pass);
                description
            }
            Self::RunFirst(cleanup) => {
                passes
                    .insert(index, Pass { anchors: passes[index].anchors.clone(), ..Pass::named(*cleanup) });
                format!("run {cleanup} before {name}")
            }
            Self::Repair => return None,
            Self::Drop => {
                passes.remove(index);
                format!("drop {name}")
            }
        })
    }
}
