//! Remembering what a rule makes of each 3×3 square that it has met, so that any rule costs one look-up a cell.

use crate::models::life::pattern::{Neighbours, Rule};

/// The table starts in the nearest cache, and doubles each time that it has missed as often as it has entries.
const FIRST_ENTRIES: usize = 1 << 10;
const MOST_ENTRIES: usize = 1 << 19;

/// Three rows of states. The lowest three bytes of each are west, middle and east.
pub type Rows3 = [u32; 3];

/// All zeros is a true entry, since nothing is born in empty space.
#[derive(Clone, Copy, Default)]
struct Outcome {
    outer_rows: u64,
    middle_row: u32,
    next: u8,
}

/// A cache of [`Rule::next`], for rules that look only at the eight neighbours.
pub struct Outcomes {
    rule: Rule,
    odd: bool,
    /// The bytes that the rule looks at.
    masks: Rows3,
    entries: Vec<Outcome>,
    misses: usize,
}

impl Outcomes {
    /// For the step from an even or an odd generation.
    pub fn new(rule: &Rule, odd: bool) -> Self {
        let byte = |place: u8| (rule.neighbourhood().mask() >> place & 1) * u8::MAX;
        let masks =
            [[byte(0), byte(1), byte(2), 0], [byte(3), u8::MAX, byte(4), 0], [byte(5), byte(6), byte(7), 0]];
        let entries = vec![Outcome::default(); FIRST_ENTRIES];
        Self { rule: rule.clone(), odd, masks: masks.map(u32::from_le_bytes), entries, misses: 0 }
    }

    /// The next state of the middle cell.
    #[inline(always)]
    pub fn next(&mut self, [above, middle, below]: Rows3) -> u8 {
        let outer_rows = u64::from(above & self.masks[0]) | u64::from(below & self.masks[2]) << 32;
        let middle_row = middle & self.masks[1];
        let hash = outer_rows.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ u64::from(middle_row).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let place = (hash >> (64 - MOST_ENTRIES.ilog2())) as usize & (self.entries.len() - 1);
        match self.entries[place] {
            entry if entry.outer_rows == outer_rows && entry.middle_row == middle_row => entry.next,
            _ => self.work_out(place, outer_rows, middle_row),
        }
    }

    #[cold]
    fn work_out(&mut self, place: usize, outer_rows: u64, middle_row: u32) -> u8 {
        let ([a, b, c, _, f, g, h, _], [d, state, e, _]) =
            (outer_rows.to_le_bytes(), middle_row.to_le_bytes());
        let next =
            self.rule.next(state, &Neighbours { states: [a, b, c, d, e, f, g, h], in_range: 0 }, self.odd);
        self.entries[place] = Outcome { outer_rows, middle_row, next };
        self.misses += 1;
        if self.misses >= self.entries.len() && self.entries.len() < MOST_ENTRIES {
            // Each entry is then in its new place, and harmlessly in another.
            self.entries.extend_from_within(..);
            self.misses = 0;
        }
        next
    }
}
