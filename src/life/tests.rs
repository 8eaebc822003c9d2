//! Each rule of Life, and the entities against a plain oracle.
