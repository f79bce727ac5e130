//! Sets of cells and of digits, as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, Digit};

macro_rules! bit_set {
    ($name:ident, $bits:ty, $item:ty, $count:literal) => {
        /// Iterates in ascending order.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($bits);

        impl $name {
            pub const NONE: $name = $name(0);
            pub const ALL: $name = $name((1 << $count) - 1);

            pub fn of(item: $item) -> $name {
                $name(1 << item.index())
            }

            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub fn meets(self, other: $name) -> bool {
                self.0 & other.0 != 0
            }

            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| <$item>::at(self.0.trailing_zeros() as usize))
            }

            pub fn only(self) -> Option<$item> {
                self.first().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
            }

            pub fn pair(mut self) -> Option<[$item; 2]> {
                Some([self.next()?, self.only()?])
            }

            #[must_use]
            pub fn without(self, item: $item) -> $name {
                self - $name::of(item)
            }
        }

        impl Iterator for $name {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                let first = $name::first(*self);
                self.0 &= self.0.wrapping_sub(1);
                first
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> $name {
                items.into_iter().fold($name::NONE, |set, item| set | $name::of(item))
            }
        }

        impl BitAnd for $name {
            type Output = $name;

            fn bitand(self, other: $name) -> $name {
                $name(self.0 & other.0)
            }
        }

        impl BitOr for $name {
            type Output = $name;

            fn bitor(self, other: $name) -> $name {
                $name(self.0 | other.0)
            }
        }

        impl Sub for $name {
            type Output = $name;

            fn sub(self, other: $name) -> $name {
                $name(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $name {
            fn bitor_assign(&mut self, other: $name) {
                self.0 |= other.0;
            }
        }

        impl SubAssign for $name {
            fn sub_assign(&mut self, other: $name) {
                self.0 &= !other.0;
            }
        }
    };
}

bit_set!(Cells, u128, Cell, 81);
bit_set!(Digits, u16, Digit, 9);

impl Cells {
    pub fn has(self, cell: Cell) -> bool {
        self.meets(Cells::of(cell))
    }

    pub fn is_within(self, other: Cells) -> bool {
        (self - other).is_empty()
    }

    pub fn matching(test: impl Fn(Cell) -> bool) -> Cells {
        Cell::all().filter(|&cell| test(cell)).collect()
    }
}
