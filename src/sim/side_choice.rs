//! Choosing among some of a square's four sides by one throw and no branch, for the accelerators.

/// A throw below this decides one below 1, 2, 3 or 4, since each of those divides it.
pub const FACES: usize = 12;
/// The number after those of the four sides.
pub const STAY: usize = 4;

/// By the set of sides, and then by the face.
const CHOICES: [[u8; 16]; 16] = {
    let (mut choices, mut entry) = ([[STAY as u8; 16]; 16], FACES);
    while entry < 16 * FACES {
        let (sides, face) = (entry / FACES, entry % FACES);
        let (mut rest, mut skipped) = (sides, face * sides.count_ones() as usize / FACES);
        while skipped > 0 {
            (rest, skipped) = (rest & (rest - 1), skipped - 1);
        }
        choices[sides][face] = rest.trailing_zeros() as u8;
        entry += 1;
    }
    choices
};

/// The one of `sides`, given as four bits, that a face chooses. With no sides, or a face of [`FACES`], it is [`STAY`].
#[inline(always)]
pub fn chosen_side(sides: usize, face: usize) -> usize {
    CHOICES[sides & 15][face & 15].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_faces_are_shared_equally_among_the_sides_in_order() {
        for sides in 0..16 {
            let listed: Vec<_> = (0..4).filter(|side| sides >> side & 1 == 1).collect();
            for face in 0..=FACES {
                let expected = listed.get(face * listed.len() / FACES).copied().unwrap_or(STAY);
                assert_eq!(chosen_side(sides, face), expected, "{sides:04b} {face}");
            }
        }
    }
}
