//! Any mix of steps, edits, undo and rewind equals the straight replay.
