//! The accelerators: engines for large worlds, leaps and headless runs.
