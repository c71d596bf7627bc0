//! Search for a smaller case.
