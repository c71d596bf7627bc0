//! What is not plain about an element.

bitflags::bitflags! {
    /// What is undefined or left free about an element. Marks flow with the data, and through memory. The
    /// element's bits hold one of the legal choices.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Marks: u16 {
        /// Poison.
        const POISON = 1;
        /// It comes from contents that were never written, and may have any bits.
        const UNWRITTEN = 1 << 1;
        /// It is a computed NaN, whose sign and payload are free, or it was made from the bits of one.
        const NAN_BITS = 1 << 2;
        /// It depends on the sign of a zero that may have either.
        const ZERO_SIGN = 1 << 3;
        /// It comes from a function that need not be rounded correctly, such as `math.exp`.
        const APPROXIMATE = 1 << 4;
        /// It comes from an operation that fast math allows to be rewritten.
        const FAST_MATH = 1 << 5;
        /// It depends on the order of a reduction or of atomic updates.
        const REORDERED = 1 << 6;
        /// It depends on where a buffer lies, or on what `llvm.freeze` chose.
        const ADDRESS = 1 << 7;
        /// An affine expression overflowed, which its rewrites assume not to happen. No element has this mark:
        /// it appears only in [`Outcome::steered`](crate::Outcome::steered).
        const WRAPPED = 1 << 8;
        /// It did what the docs or the lowering allow, and rewrites take for impossible. Mostly that is the run's
        /// mark, and not an element's.
        const DISPUTED = 1 << 9;
        /// The freedoms that leave a result near the exact one.
        const INEXACT = Self::APPROXIMATE.bits() | Self::FAST_MATH.bits() | Self::REORDERED.bits();
        /// Poison or unwritten.
        const UNDEFINED = Self::POISON.bits() | Self::UNWRITTEN.bits();
    }
}

impl Marks {
    /// What to call an element that has one of [`Marks::UNDEFINED`].
    pub(crate) fn undefined_name(self) -> Option<&'static str> {
        match self {
            _ if self.contains(Self::POISON) => Some("poison"),
            _ if self.contains(Self::UNWRITTEN) => Some("unwritten"),
            _ => None,
        }
    }

    /// These marks if `condition` holds, or else none.
    #[inline]
    pub(crate) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }
}
