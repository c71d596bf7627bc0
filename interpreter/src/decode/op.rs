//! What the function that decodes an operation can ask about it.

use ir::{OpId, Operation, ValueId};

use super::{Context, Decoder, Symbol};
use crate::attributes::affine::Map;
use crate::code::{Edge, Region, Slot};
use crate::halt::{Needed, Result, expect, malformed, unsupported};
use crate::machine::Machine;
use crate::numbers::combine::Combiner;
use crate::numbers::integer::{Integer, Promises};
use crate::numbers::real::{FastMath, Real};
use crate::shape::Indices;
use crate::{Type, attributes};

/// In a list of static values, it stands for the next operand.
const DYNAMIC: i64 = i64::MIN;

pub struct Op<'d, 'm> {
    decoder: &'d Decoder<'d, 'm>,
    id: OpId,
    operands: Vec<Slot>,
}

/// A list of indices or sizes, some of them static and some operands.
#[derive(Clone, Debug, Default)]
pub struct Mixed {
    pub fixed: Vec<Option<i64>>,
    pub operands: Vec<Slot>,
}

impl Mixed {
    /// Takes an operand for each that is not `fixed`.
    pub fn new(fixed: Vec<Option<i64>>, operands: &mut &[Slot]) -> Result<Self> {
        let taken = operands.split_off(..fixed.iter().filter(|value| value.is_none()).count());
        Ok(Self { fixed, operands: taken.needed()?.to_vec() })
    }

    /// The sizes of `ty`, with an operand for each that is dynamic.
    pub fn sizes_of(ty: &Type, mut operands: &[Slot]) -> Result<Self> {
        Self::new(ty.sizes()?.iter().map(|size| size.map(|size| size as i64)).collect(), &mut operands)
    }

    /// The whole list, given the values of the operands.
    pub fn with(&self, values: &[i64]) -> Indices {
        let mut values = values.iter().copied();
        self.fixed.iter().map(|fixed| fixed.or_else(|| values.next()).unwrap_or(0)).collect()
    }

    pub fn values(&self, machine: &mut Machine) -> Result<Indices> {
        Ok(self.with(&machine.indices(&self.operands)?))
    }

    /// The values, which must not be negative.
    pub fn sizes(&self, machine: &mut Machine) -> Result<Vec<usize>> {
        self.values(machine)?.into_iter().map(crate::shape::size).collect()
    }
}

impl<'d, 'm> Op<'d, 'm> {
    pub(super) fn new(decoder: &'d Decoder<'d, 'm>, id: OpId) -> Result<Self> {
        let operands = decoder.context.module[id].operands.iter().map(|&value| decoder.slot(value, Some(id)));
        Ok(Self { decoder, id, operands: operands.collect::<Result<_>>()? })
    }

    pub(super) fn into_operands(self) -> Vec<Slot> {
        self.operands
    }

    pub(super) fn check_types(&self) -> Result {
        let op = self.operation();
        op.operands.iter().chain(&op.results).try_for_each(|&value| match self.type_of(value)? {
            Type::Unsupported(text) => Err(unsupported(format!("the type {text}"))),
            _ => Ok(()),
        })
    }

    pub fn context(&self) -> &'d Context<'m> {
        self.decoder.context
    }

    pub fn operation(&self) -> &'m Operation {
        &self.context().module[self.id]
    }

    pub fn name(&self) -> &'m str {
        &self.operation().name
    }

    /// What follows the last dot of the name.
    pub fn short_name(&self) -> &'m str {
        self.name().rsplit('.').next().unwrap_or_default()
    }

    pub fn parent(&self) -> Result<Self> {
        Self::new(self.decoder, self.context().module.parent(self.id).needed()?)
    }

    /// The operations directly in its regions.
    pub fn children(&self) -> Result<Vec<Self>> {
        self.context().module.children(self.id).map(|child| Self::new(self.decoder, child)).collect()
    }

    // Operands and results

    pub fn operands(&self) -> &[Slot] {
        &self.operands
    }

    /// Exactly `N` operands.
    pub fn exactly<const N: usize>(&self) -> Result<[Slot; N]> {
        self.operands[..].try_into().map_err(|_| malformed())
    }

    /// The first `N` operands, and the others.
    pub fn leading<const N: usize>(&self) -> Result<([Slot; N], Vec<Slot>)> {
        self.operands.split_first_chunk().map(|(first, rest)| (*first, rest.to_vec())).needed()
    }

    /// The groups of operands that the segment sizes give.
    pub fn segments(&self) -> Result<Vec<&[Slot]>> {
        let mut rest = self.operands();
        let sizes = self.naturals("operandSegmentSizes|operand_segment_sizes")?;
        sizes.into_iter().map(|size| rest.split_off(..size).needed()).collect()
    }

    pub fn results(&self) -> Result<Vec<Slot>> {
        self.operation().results.iter().map(|&result| self.decoder.slot(result, None)).collect()
    }

    /// The first result.
    pub fn result(&self) -> Result<Slot> {
        self.decoder.slot(*self.operation().results.first().needed()?, None)
    }

    pub fn type_of(&self, value: ValueId) -> Result<&'d Type> {
        Ok(&self.decoder.local(value)?.ty)
    }

    pub fn operand_type(&self, index: usize) -> Result<&'d Type> {
        self.type_of(*self.operation().operands.get(index).needed()?)
    }

    /// The type of the first result.
    pub fn result_type(&self) -> Result<&'d Type> {
        self.type_of(*self.operation().results.first().needed()?)
    }

    pub fn operand_types(&self) -> Result<Vec<Type>> {
        self.operation().operands.iter().map(|&value| self.type_of(value).cloned()).collect()
    }

    pub fn result_types(&self) -> Result<Vec<Type>> {
        self.operation().results.iter().map(|&value| self.type_of(value).cloned()).collect()
    }

    // Regions and successors

    pub fn region(&self, index: usize) -> Result<Region> {
        self.decoder.region(self.operation().regions.get(index).needed()?)
    }

    /// The arguments of the first region.
    pub fn arguments(&self) -> Result<&'m [ValueId]> {
        let module = self.context().module;
        Ok(&module[module.entry(self.id).needed()?].arguments)
    }

    pub fn slot_of(&self, value: ValueId) -> Result<Slot> {
        self.decoder.slot(value, None)
    }

    pub fn is_used(&self, value: ValueId) -> bool {
        self.decoder.local(value).is_ok_and(|local| local.last_use.is_some())
    }

    /// An edge to each successor. They share out `operands` by how many arguments they have.
    pub fn edges(&self, mut operands: &[Slot]) -> Result<Vec<Edge>> {
        let edge = |successor: &ir::BlockId| {
            let taken = operands.split_off(..self.context().module[*successor].arguments.len()).needed()?;
            Ok(Edge { block: self.decoder.blocks.get(successor).needed()?.0, operands: taken.to_vec() })
        };
        self.operation().successors.iter().map(edge).collect()
    }

    // Attributes

    /// The first that it has of `names`, which are the spellings of different versions with `|` between them.
    pub fn attribute(&self, names: &str) -> Option<&'m str> {
        names.split('|').find_map(|name| self.context().attribute(self.id, name))
    }

    /// Whether a unit attribute is there, or a boolean one is true.
    pub fn flag(&self, names: &str) -> bool {
        self.attribute(names).is_some_and(|value| value != "false")
    }

    pub fn integer(&self, names: &str) -> Result<i64> {
        self.attribute(names).and_then(attributes::integer).needed()
    }

    pub fn natural(&self, names: &str) -> Result<usize> {
        usize::try_from(self.integer(names)?).map_err(|_| malformed())
    }

    pub fn integers(&self, names: &str) -> Result<Vec<i64>> {
        attributes::integers(self.attribute(names).needed()?, &self.context().aliases).needed()
    }

    pub fn naturals(&self, names: &str) -> Result<Vec<usize>> {
        self.integers(names)?
            .into_iter()
            .map(|value| usize::try_from(value).map_err(|_| malformed()))
            .collect()
    }

    /// A list of static values, which takes its dynamic ones from the front of `operands`.
    pub fn mixed(&self, names: &str, operands: &mut &[Slot]) -> Result<Mixed> {
        let fixed =
            self.integers(names)?.into_iter().map(|value| Some(value).filter(|&value| value != DYNAMIC));
        Mixed::new(fixed.collect(), operands)
    }

    /// The case of an enum.
    pub fn word(&self, names: &str) -> Option<&'m str> {
        attributes::words(self.attribute(names)?).next()
    }

    /// The items of a list, each behind any alias.
    pub fn list(&self, names: &str) -> Result<Vec<&'m str>> {
        let items = attributes::list(self.attribute(names).needed()?);
        Ok(items.into_iter().map(|item| self.context().aliases.resolve(item)).collect())
    }

    pub fn map(&self, names: &str) -> Result<Map> {
        Map::parse(self.attribute(names).needed()?).needed()
    }

    pub fn maps(&self, names: &str) -> Result<Vec<Map>> {
        self.list(names)?.into_iter().map(|map| Map::parse(map).needed()).collect()
    }

    /// What the symbol `reference` names. A function counts as called from here.
    pub fn symbol(&self, reference: &'m str) -> Result<Symbol> {
        let context = self.context();
        let symbol = context.symbols.find(context.module, self.id, reference);
        if let Some(Symbol::Function(function)) = symbol {
            context.callees.borrow_mut().push(function);
        }
        symbol.ok_or_else(|| unsupported(format!("the unknown symbol {reference}")))
    }

    /// Arithmetic on the elements of `ty`, under the operation's fast-math flags.
    pub fn real(&self, ty: &Type) -> Result<Real> {
        let flags = attributes::words(self.attribute("fastmath|fastmathFlags").unwrap_or_default());
        Ok(Real { format: ty.lane_format()?, fast: flags.map(FastMath::of_flag).collect() })
    }

    /// The combination of this name on the elements of the result, under the operation's fast-math flags.
    pub fn combiner(&self, name: &str) -> Result<Combiner> {
        Ok(match Combiner::named(name, self.result_type()?.element())? {
            Combiner::Real(_, operation) => Combiner::Real(self.real(self.result_type()?)?, operation),
            other => other,
        })
    }

    /// Arithmetic on the elements of `ty`, under the operation's promises.
    pub fn integer_arithmetic(&self, ty: &Type) -> Result<Integer> {
        let overflow = self.attribute("overflowFlags").unwrap_or_default();
        let mut promises = match attributes::integer(overflow) {
            // The `llvm` dialect writes the two flags as a number.
            Some(bits) => Promises::from_bits_truncate(bits as u8 & 3),
            None => attributes::words(overflow).map(Promises::of_flag).collect(),
        };
        promises.set(Promises::EXACT, self.flag("isExact"));
        promises.set(Promises::DISJOINT, self.flag("isDisjoint"));
        promises.set(Promises::NOT_NEGATIVE, self.flag("nonNeg"));
        expect(!matches!(ty.lane(), Type::Float(_) | Type::Complex(_)))?;
        Ok(Integer { width: ty.lane_width()?, promises })
    }
}
