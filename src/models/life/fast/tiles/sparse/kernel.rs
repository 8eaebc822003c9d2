//! The next generation of one tile, from the nine patches around it.

use fearless_simd::{mask32x8, prelude::*, u32x8};

use crate::models::life::fast::{
    logic::{BitSum, Circuit, SquareCircuit, Triple},
    tiles::patch::Patch,
};

/// A patch in four vectors.
pub type PatchVectors<S> = [u32x8<S>; 4];

#[inline(always)]
pub fn load<S: Simd>(simd: S, Patch([a, b, c, d]): &Patch) -> PatchVectors<S> {
    [(*a).simd_into(simd), (*b).simd_into(simd), (*c).simd_into(simd), (*d).simd_into(simd)]
}

#[inline(always)]
pub fn store<S: Simd>([a, b, c, d]: PatchVectors<S>) -> Patch {
    Patch([*a, *b, *c, *d])
}

/// The first lane of `top` and the last lane of `bottom`, each where it was.
#[inline(always)]
pub fn top_and_bottom<S: Simd>(simd: S, top: u32x8<S>, bottom: u32x8<S>) -> u32x8<S> {
    mask32x8::simd_from(simd, [-1, -1, -1, -1, 0, 0, 0, 0]).select(top, bottom)
}

/// A tile's own rows, given the patches to its west, itself and to its east.
#[inline(always)]
pub fn quarters<S: Simd>(simd: S, [west, centre, east]: [&Patch; 3]) -> [Triple<S>; 4] {
    let (west, centre, east) = (load(simd, west), load(simd, centre), load(simd, east));
    [
        triple(west[0], centre[0], east[0]),
        triple(west[1], centre[1], east[1]),
        triple(west[2], centre[2], east[2]),
        triple(west[3], centre[3], east[3]),
    ]
}

/// The row below a tile in the first lane, and the row above it in the last, given the three patches on each side.
#[inline(always)]
pub fn halo<S: Simd>(simd: S, north: [&Patch; 3], south: [&Patch; 3]) -> Triple<S> {
    triple(
        facing_rows(simd, north[0], south[0]),
        facing_rows(simd, north[1], south[1]),
        facing_rows(simd, north[2], south[2]),
    )
}

#[inline(always)]
fn facing_rows<S: Simd>(simd: S, north: &Patch, south: &Patch) -> u32x8<S> {
    top_and_bottom(simd, south.0[0].simd_into(simd), north.0[3].simd_into(simd))
}

#[inline(always)]
fn triple<S: Simd>(west: u32x8<S>, centre: u32x8<S>, east: u32x8<S>) -> Triple<S> {
    [(centre + centre) | west >> 31, centre, centre >> 1 | east << 31]
}

/// The rows above the first quarter.
#[inline(always)]
fn above<S: Simd>(halo: u32x8<S>, last_quarter: u32x8<S>) -> u32x8<S> {
    halo.slide::<7>(last_quarter)
}

/// The rows below the last quarter.
#[inline(always)]
fn below<S: Simd>(halo: u32x8<S>, first_quarter: u32x8<S>) -> u32x8<S> {
    first_quarter.slide::<1>(halo)
}

/// A rule's logic, ready for one instruction set.
pub trait TileKernel<S: Simd> {
    /// What the rule needs of a [`halo`].
    type Halo: Copy;

    fn prepare(&self, halo: Triple<S>) -> Self::Halo;

    /// The cells that would live if none were dying.
    fn lives(&mut self, quarters: [Triple<S>; 4], halo: Self::Halo) -> PatchVectors<S>;
}

/// The kernel of a rule that only counts.
pub struct AdderKernel<C>(pub C);

impl<S: Simd, C: Circuit<u32x8<S>>> TileKernel<S> for AdderKernel<C> {
    type Halo = BitSum<u32x8<S>>;

    #[inline(always)]
    fn prepare(&self, halo: Triple<S>) -> Self::Halo {
        sum(halo)
    }

    #[inline(always)]
    fn lives(&mut self, [a, b, c, d]: [Triple<S>; 4], halo: Self::Halo) -> PatchVectors<S> {
        let (first, last, second, third) = (sum(a), sum(d), sum(b), sum(c));
        let up = BitSum { ones: above(halo.ones, last.ones), twos: above(halo.twos, last.twos) };
        let down = BitSum { ones: below(halo.ones, first.ones), twos: below(halo.twos, first.twos) };
        [
            self.0.next(a[1], [first, second], up),
            self.0.next(b[1], [first, second], third),
            self.0.next(c[1], [third, last], second),
            self.0.next(d[1], [third, last], down),
        ]
    }
}

#[inline(always)]
fn sum<S: Simd>([west, centre, east]: Triple<S>) -> BitSum<u32x8<S>> {
    BitSum::of(west, centre, east)
}

/// The kernel of a rule that tells its neighbours apart.
pub struct SquareKernel<C>(pub C);

impl<S: Simd, C: SquareCircuit<S>> TileKernel<S> for SquareKernel<C> {
    type Halo = Triple<S>;

    #[inline(always)]
    fn prepare(&self, halo: Triple<S>) -> Self::Halo {
        halo
    }

    #[inline(always)]
    fn lives(&mut self, [a, b, c, d]: [Triple<S>; 4], halo: Self::Halo) -> PatchVectors<S> {
        let up = [above(halo[0], d[0]), above(halo[1], d[1]), above(halo[2], d[2])];
        let down = [below(halo[0], a[0]), below(halo[1], a[1]), below(halo[2], a[2])];
        self.0.next(a[0].simd, &[up, a, b, c, d, down])
    }
}

/// Ages a tile's dying cells from the layers `from` into the layers `to`, leaving the live layer of `to`
/// alone.
///
/// Takes from `lives` the births that dying cells block, and says whether `to` changed.
#[inline(always)]
pub fn age<S: Simd>(
    simd: S,
    states: u16,
    from: &[Patch],
    to: &mut [Patch],
    lives: &mut PatchVectors<S>,
) -> bool {
    let (zero, last_age) = (u32x8::splat(simd, 0), states - 2);
    let mut changes = zero;
    for (k, lives) in lives.iter_mut().enumerate() {
        let (mut dying, mut expiring) = (zero, !zero);
        for (bit, layer) in from[1..].iter().enumerate() {
            let age = u32x8::load_array(simd, layer.0[k]);
            dying |= age;
            expiring &= if last_age >> bit & 1 == 1 { age } else { !age };
        }
        *lives &= !dying;
        let mut carry = dying | u32x8::load_array(simd, from[0].0[k]) & !*lives;
        for (old, new) in from[1..].iter().zip(&mut to[1..]) {
            let age = u32x8::load_array(simd, old.0[k]);
            let older = (age ^ carry) & !expiring;
            carry &= age;
            changes |= older ^ u32x8::load_array(simd, new.0[k]);
            new.0[k] = *older;
        }
    }
    !changes.simd_eq(zero).all_true()
}
