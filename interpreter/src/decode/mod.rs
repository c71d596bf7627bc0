//! From the tree to [code](crate::code). What cannot be decoded becomes a step that stops the run.

mod op;
mod speculation;
mod symbols;

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use ir::{BlockId, Definition, Module, OpId, ValueId};
use rustc_hash::FxHashMap;

pub use op::{Mixed, Op};
pub use symbols::{Symbol, Symbols};

use crate::attributes::Aliases;
use crate::code::{Block, Body, Instruction, Meaning, Region, Slot};
use crate::halt::{Needed, Result, unsupported};
use crate::{Type, dialects, runtime};

/// How deep regions may nest in a function. Decoding and running them recurse.
const MAX_NESTING: usize = 100;

/// What all functions of a module share while they are decoded.
pub struct Context<'m> {
    pub module: &'m Module,
    pub aliases: Aliases<'m>,
    pub symbols: Symbols<'m>,
    /// The major version of the tool that printed the module.
    pub version: u32,
    /// How many blocks have been decoded.
    pub blocks: Cell<usize>,
    /// The functions that decoded operations have named.
    pub callees: RefCell<Vec<usize>>,
    types: RefCell<FxHashMap<&'m str, Type>>,
    nesting: Cell<usize>,
}

impl<'m> Context<'m> {
    pub fn new(module: &'m Module, version: u32) -> Self {
        Self {
            module,
            aliases: Aliases::of(module),
            symbols: Symbols::of(module),
            version,
            blocks: Cell::new(0),
            callees: RefCell::default(),
            types: RefCell::default(),
            nesting: Cell::new(0),
        }
    }

    pub fn ty(&self, text: &'m str) -> Type {
        self.types.borrow_mut().entry(text).or_insert_with(|| Type::parse(text, &self.aliases)).clone()
    }

    /// The value of a property or attribute of `op`, behind any alias.
    pub fn attribute(&self, op: OpId, name: &str) -> Option<&'m str> {
        self.module[op].attribute(name).map(|text| self.aliases.resolve(text))
    }

    /// Decodes one of the regions of `op`, which must see no value from outside.
    pub fn body(&self, op: OpId, region: &ir::Region) -> Result<Body> {
        let decoder = Decoder::new(self, op);
        Ok(Body { region: decoder.region(region)?, slots: decoder.values.len() })
    }
}

struct Local {
    index: u32,
    ty: Type,
    /// The operation that uses it last in the text, and how often.
    last_use: Option<(OpId, usize)>,
}

/// Decodes the regions of one function.
struct Decoder<'c, 'm> {
    context: &'c Context<'m>,
    values: FxHashMap<ValueId, Local>,
    /// The index of each block in its region, and whether it is alone there.
    blocks: FxHashMap<BlockId, (usize, bool)>,
}

impl<'c, 'm> Decoder<'c, 'm> {
    fn new(context: &'c Context<'m>, root: OpId) -> Self {
        let module = context.module;
        let ops = module.ops_from(&[root]);
        let (mut values, mut blocks) = (FxHashMap::default(), FxHashMap::default());
        for op in ops.iter().map(|&op| &module[op]) {
            for region in &op.regions {
                let places = region.blocks.iter().enumerate();
                blocks.extend(places.map(|(index, &block)| (block, (index, region.blocks.len() == 1))));
            }
            for &value in op.results.iter().chain(op.blocks().flat_map(|block| &module[block].arguments)) {
                let local =
                    Local { index: values.len() as u32, ty: context.ty(&module[value].ty), last_use: None };
                values.insert(value, local);
            }
        }
        for (op, operand) in
            ops.iter().flat_map(|&op| module[op].operands.iter().map(move |value| (op, value)))
        {
            if let Some(Local { last_use, .. }) = values.get_mut(operand) {
                let before = last_use.filter(|(user, _)| *user == op).map_or(0, |(_, times)| times);
                *last_use = Some((op, before + 1));
            }
        }
        Self { context, values, blocks }
    }

    fn local(&self, value: ValueId) -> Result<&Local> {
        self.values.get(&value).needed()
    }

    /// The slot of `value`, as `user` sees it.
    fn slot(&self, value: ValueId, user: Option<OpId>) -> Result<Slot> {
        let (module, local) = (self.context.module, self.local(value)?);
        let home = match module[value].definition {
            Definition::Result(op) => module[op].parent,
            Definition::Argument(block) => Some(block),
        };
        // In a nested region or among branches, an earlier use may run again later.
        let is_last_use = user.is_some_and(|user| {
            local.last_use == Some((user, 1))
                && module[user].parent == home
                && home.and_then(|home| self.blocks.get(&home)).is_some_and(|(_, is_alone)| *is_alone)
        });
        let width = local.ty.element().width().map_or(64, |width| width.min(64)) as u8;
        Ok(Slot { index: local.index, width, is_last_use })
    }

    fn region(&self, region: &ir::Region) -> Result<Region> {
        let nesting = &self.context.nesting;
        if nesting.get() >= MAX_NESTING {
            return Err(unsupported(format!("regions that nest more than {MAX_NESTING} deep")));
        }
        nesting.set(nesting.get() + 1);
        let blocks = region.blocks.iter().map(|&block| self.block(block)).collect::<Result<_>>();
        nesting.set(nesting.get() - 1);
        Ok(Region { blocks: blocks? })
    }

    fn block(&self, block: BlockId) -> Result<Block> {
        let block = &self.context.module[block];
        let number = self.context.blocks.replace(self.context.blocks.get() + 1);
        let arguments =
            block.arguments.iter().map(|&argument| self.slot(argument, None)).collect::<Result<_>>()?;
        let instructions = block.ops.iter().map(|&op| self.instruction(op)).collect::<Result<_>>()?;
        Ok(Block { number, arguments, instructions })
    }

    fn instruction(&self, id: OpId) -> Result<Instruction> {
        let op = Op::new(self, id)?;
        let meaning = op.check_types().and_then(|()| match dialects::decoder_of(op.name()) {
            Some(decode) => Ok(speculation::allowing(&op, decode(&op)?)),
            None => runtime::opaque::operation(&op),
        });
        let meaning = meaning.unwrap_or_else(|halt| Meaning::Step(Box::new(move |_| Err(halt.clone()))));
        Ok(Instruction { meaning, op: id, operands: op.into_operands().into(), described: OnceLock::new() })
    }
}
