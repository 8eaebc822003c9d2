//! Points, sizes and rectangles.

use std::{
    fmt,
    ops::{Add, Neg, Sub},
};

/// One square. Coordinates are wide because a leap carries a glider past 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i128,
    pub y: i128,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i128, y: i128) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// The sides of a bounded board, in squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    pub(crate) const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The number of squares.
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The squares with `left <= x < right` and `top <= y < bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i128,
    pub top: i128,
    pub right: i128,
    pub bottom: i128,
}

impl Rect {
    /// All that can be viewed and edited. It leaves room to add and subtract coordinates.
    pub const EVERYWHERE: Self =
        Self { left: -(1 << 120), top: -(1 << 120), right: 1 << 120, bottom: 1 << 120 };

    pub const fn new(corner: Point, width: i128, height: i128) -> Self {
        Self { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height }
    }

    /// The rectangle of one square.
    pub const fn at(point: Point) -> Self {
        Self::new(point, 1, 1)
    }

    /// The top-left square.
    pub const fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.left + self.width() / 2, self.top + self.height() / 2)
    }

    pub const fn width(self) -> i128 {
        self.right - self.left
    }

    pub const fn height(self) -> i128 {
        self.bottom - self.top
    }

    pub fn longer_side(self) -> i128 {
        self.width().max(self.height())
    }

    /// The number of squares, saturating.
    pub const fn area(self) -> u128 {
        if self.is_empty() { 0 } else { (self.width() as u128).saturating_mul(self.height() as u128) }
    }

    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x && point.x < self.right && self.top <= point.y && point.y < self.bottom
    }

    /// Whether no side of the other lies outside this one.
    pub fn encloses(self, other: Self) -> bool {
        self.intersection(other) == other
    }

    /// What lies west, east, north and south of `hole`, as far as this one's sides. The parts overlap at the
    /// corners, and some may be empty.
    pub const fn around(self, hole: Self) -> [Self; 4] {
        [
            Self { right: hole.left, ..self },
            Self { left: hole.right, ..self },
            Self { bottom: hole.top, ..self },
            Self { top: hole.bottom, ..self },
        ]
    }

    /// The squares in both rectangles, which may be none.
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub const fn grown(self, margin: i128) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.corner() + by, self.width(), self.height())
    }

    /// The same size, with its corner at the origin.
    pub const fn at_origin(self) -> Self {
        Self::new(Point::ORIGIN, self.width(), self.height())
    }

    /// Every square, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(Point::ORIGIN, size.width.into(), size.height.into())
    }
}
