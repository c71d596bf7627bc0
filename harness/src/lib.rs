//! Run a command on a module and say what happened.
