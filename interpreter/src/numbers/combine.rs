//! The ways in which reductions and atomic updates combine two elements.

use super::integer::{self, Integer, Sign};
use super::real::{self, Real};
use crate::halt::{Result, unsupported};
use crate::{Marks, Scalar, Type};

#[derive(Clone, Copy, Debug)]
pub enum Combiner {
    Integer(Integer, integer::Binary),
    Real(Real, real::Binary),
    /// Takes the second.
    Assign,
}

impl Combiner {
    /// By its name in `vector`, `arith` or LLVM, for elements of `ty`.
    pub fn named(name: &str, ty: &Type) -> Result<Self> {
        let known = match ty {
            _ if matches!(name, "assign" | "xchg") => Some(Self::Assign),
            Type::Float(format) => {
                on_floats(name).map(|operation| Self::Real(Real::strict(*format), operation))
            }
            _ => on_integers(name)
                .zip(ty.width())
                .map(|(op, width)| Self::Integer(Integer::wrapping(width), op)),
        };
        known.ok_or_else(|| unsupported(format!("the combination `{name}` of {ty}")))
    }

    #[inline]
    pub fn apply(self, a: &Scalar, b: &Scalar) -> Result<Scalar> {
        match self {
            Self::Integer(integer, operation) => integer.binary(operation, a, b),
            Self::Real(real, operation) => Ok(real.binary(operation, a, b)),
            Self::Assign => Ok(b.clone()),
        }
    }

    /// The marks of a result that is combined in any order.
    pub fn in_any_order(self) -> Marks {
        Marks::REORDERED.when(matches!(self, Self::Real(_, real::Binary::Basic(_)) | Self::Assign))
    }

    /// What changes nothing when it is combined.
    pub fn identity(self) -> Scalar {
        use integer::Binary::{And, Max, Min, Multiply};
        match self {
            Self::Integer(Integer { width, .. }, operation) => {
                let smallest = crate::BigInt::from(1) << (width - 1);
                match operation {
                    Multiply => Scalar::new(1),
                    And | Min(Sign::Unsigned) => Scalar::int(-1, width),
                    Max(Sign::Signed) => Scalar::from_big(&smallest, width),
                    Min(Sign::Signed) => Scalar::from_big(&(smallest - 1u8), width),
                    _ => Scalar::new(0),
                }
            }
            Self::Real(Real { format, .. }, operation) => Scalar::new(format.from_f64(match operation {
                real::MULTIPLY => 1.0,
                real::Binary::Maximum => f64::NEG_INFINITY,
                real::Binary::Minimum => f64::INFINITY,
                real::Binary::MaxNumber | real::Binary::MinNumber => f64::NAN,
                _ => 0.0,
            })),
            Self::Assign => Scalar::poison(),
        }
    }
}

fn on_floats(name: &str) -> Option<real::Binary> {
    Some(match name {
        "add" | "addf" | "fadd" => real::ADD,
        "fsub" => real::SUBTRACT,
        "mul" | "mulf" | "fmul" => real::MULTIPLY,
        "maximumf" | "maxf" | "fmaximum" => real::Binary::Maximum,
        "minimumf" | "minf" | "fminimum" => real::Binary::Minimum,
        "maxnumf" | "fmax" => real::Binary::MaxNumber,
        "minnumf" | "fmin" => real::Binary::MinNumber,
        _ => return None,
    })
}

fn on_integers(name: &str) -> Option<integer::Binary> {
    use integer::Binary::*;
    Some(match name {
        "add" | "addi" => Add,
        "sub" => Subtract,
        "mul" | "muli" => Multiply,
        "and" | "andi" => And,
        "or" | "ori" => Or,
        "xor" | "xori" => Xor,
        "maxsi" | "maxs" | "smax" => Max(Sign::Signed),
        "minsi" | "mins" | "smin" => Min(Sign::Signed),
        "maxui" | "maxu" | "umax" => Max(Sign::Unsigned),
        "minui" | "minu" | "umin" => Min(Sign::Unsigned),
        _ => return None,
    })
}
