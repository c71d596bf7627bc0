//! `reduce`, as the real binary on the real tools.

mod agreement;
mod costs;
mod crashes;
mod downstream;
mod first_difference;
mod folder;
#[path = "../support/hosts.rs"]
mod hosts;
mod kinds;
mod messages;
mod outputs;
mod phases;
mod robustness;
mod surroundings;
mod user_tests;
mod wrappers;
mod wrong_results;
