//! Any rule as a short list of two-way choices: a reduced decision diagram, run on vectors.

use fearless_simd::{prelude::*, u32x8};

/// Two constants, and the most choices that a function of nine inputs can need.
const WIRES: usize = 2 + 141;

type Wire<S> = [u32x8<S>; 4];

/// Takes one earlier wire where an input is 0, and another where it is 1.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Choice {
    input: usize,
    wires: [usize; 2],
}

/// Wires 0 and 1 are constant, and each choice drives the next.
pub struct Circuit {
    choices: Vec<Choice>,
    output: usize,
}

impl Circuit {
    /// `function` takes up to nine inputs as the bits of a number, and gives `None` where any answer will do.
    pub fn new(inputs: usize, function: impl Fn(usize) -> Option<bool>) -> Self {
        let mut choices = Vec::new();
        let mut layer: Vec<_> = (0..1 << inputs).map(|bits| function(bits).map(usize::from)).collect();
        for input in 0..inputs {
            let choose = |pair: &[Option<usize>]| match (pair[0], pair[1]) {
                (Some(low), Some(high)) if low != high => {
                    let choice = Choice { input, wires: [low, high] };
                    if !choices.contains(&choice) {
                        choices.push(choice);
                    }
                    choices.iter().position(|&known| known == choice).map(|index| index + 2)
                }
                (low, high) => low.or(high),
            };
            layer = layer.chunks(2).map(choose).collect();
        }
        Self { choices, output: layer[0].unwrap_or(0) }
    }

    pub fn len(&self) -> usize {
        self.choices.len()
    }

    /// Scratch space for [`Self::run`].
    #[inline(always)]
    pub fn wires<S: Simd>(simd: S) -> [Wire<S>; WIRES] {
        let mut wires = [[u32x8::splat(simd, 0); 4]; WIRES];
        wires[1] = [u32x8::splat(simd, u32::MAX); 4];
        wires
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, inputs: &[Wire<S>], wires: &mut [Wire<S>; WIRES]) -> Wire<S> {
        for (index, &Choice { input, wires: [low, high] }) in self.choices.iter().enumerate() {
            let (input, low, high) = (inputs[input], wires[low], wires[high]);
            for row in 0..4 {
                wires[index + 2][row] = low[row] ^ (input[row] & (low[row] ^ high[row]));
            }
        }
        wires[self.output]
    }
}
