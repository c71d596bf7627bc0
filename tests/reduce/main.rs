//! `reduce`, as the real binary on the real tools.

mod crashes;
mod downstream;
mod folder;
mod kinds;
mod messages;
mod robustness;
mod user_tests;
mod wrong_results;
