//! Cells held as a quadtree whose equal parts are shared.
