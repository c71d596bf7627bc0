//! The parser for the generic form. It keeps its own stack, so nesting cannot overflow the thread's.

use arcstr::ArcStr;
use rustc_hash::FxHashMap;

use super::{Attribute, BlockId, Module, OpId, Operation, Region, ValueId};
use crate::Text;
use crate::syntax::{Kind, Lexer, Token, tokens};

/// How deep regions may nest.
pub const MAX_DEPTH: usize = 4096;

/// Text that is not a module in the generic form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ParseError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

type Result<T> = std::result::Result<T, ParseError>;

/// `%name#index`
type ValueName<'a> = (&'a str, usize);

/// An operand whose definition is looked up when its region closes, since it may come later.
struct PendingUse<'a> {
    name: ValueName<'a>,
    op: OpId,
    operand: usize,
    offset: usize,
}

/// The names of one region.
#[derive(Default)]
struct Scope<'a> {
    values: FxHashMap<ValueName<'a>, ValueId>,
    labels: FxHashMap<&'a str, BlockId>,
    uses: Vec<PendingUse<'a>>,
    region: Region,
}

/// An operation read up to its regions.
struct Head<'a> {
    op: Operation,
    results: Vec<(&'a str, usize)>,
    operands: Vec<(ValueName<'a>, usize)>,
}

struct Parser<'a> {
    source: &'a ArcStr,
    lexer: Lexer<'a>,
    next: Option<Token<'a>>,
    /// Where the last token taken ends.
    end: usize,
    module: Module,
    scope: Scope<'a>,
    enclosing: Vec<(Head<'a>, Scope<'a>)>,
}

impl Module {
    /// Reads what a tool prints with `--mlir-print-op-generic`.
    pub fn parse(source: impl Into<ArcStr>) -> Result<Self> {
        let source = source.into();
        let mut lexer = tokens(&source);
        let next = lexer.next();
        let scope = Scope { region: Region { blocks: vec![Self::TOP] }, ..Scope::default() };
        Parser { source: &source, lexer, next, end: 0, module: Self::default(), scope, enclosing: Vec::new() }
            .file()
    }
}

impl<'a> Parser<'a> {
    fn file(mut self) -> Result<Module> {
        while let Some(token) = self.next {
            match (token.kind, self.enclosing.is_empty()) {
                (Kind::Alias, true) => self.alias()?,
                (Kind::Open, true) if self.source[token.start..].starts_with("{-#") => self.resources()?,
                (Kind::Block, false) => self.label()?,
                (Kind::Close, false) => self.close_region()?,
                _ => self.operation()?,
            }
        }
        if !self.enclosing.is_empty() {
            return Err(self.expected("`}`"));
        }
        self.resolve_uses();
        match self.scope.uses.first() {
            Some(unknown) => Err(self.error(unknown.offset, format!("{} is never defined", unknown.name.0))),
            None => Ok(self.module),
        }
    }

    fn alias(&mut self) -> Result<()> {
        let name = self.one(Kind::Alias, "an alias")?;
        self.expect("=")?;
        let source = self.source;
        let value = self.text_until(|token, end| source[end..token.start].contains('\n'))?;
        self.module.aliases.push(Attribute { name: source.substr(name.start..name.end()), value });
        Ok(())
    }

    fn resources(&mut self) -> Result<()> {
        self.module.resources = Some(self.text_until(|_, _| true)?);
        Ok(())
    }

    fn operation(&mut self) -> Result<()> {
        let mut results = Vec::new();
        while self.next.is_some_and(|token| token.kind == Kind::Value) {
            let name = self.one(Kind::Value, "a result")?.text;
            results.push((name, if self.eat(":") { self.number()? } else { 1 }));
            if !self.eat(",") {
                self.expect("=")?;
                break;
            }
        }
        let name = self.one(Kind::String, "an operation in the generic form")?;
        if name.text.len() < 3 || !name.text.ends_with('"') {
            return Err(self.error(name.start, "expected an operation's name"));
        }
        let mut op = Operation::named(self.source.substr(name.start + 1..name.end() - 1));
        self.expect("(")?;
        let operands = self.list(")", Self::operand)?;
        if self.eat("[") {
            op.successors = self.list("]", Self::block)?;
        }
        if self.eat("<") {
            op.properties = match self.eat("{") {
                true => self.list("}", Self::attribute)?,
                false => vec![Attribute::new("", self.text_until(|_, _| false)?)],
            };
            self.expect(">")?;
        }
        let head = Head { op, results, operands };
        if self.eat("(") { self.open_region(head) } else { self.finish_operation(head) }
    }

    fn open_region(&mut self, head: Head<'a>) -> Result<()> {
        if self.enclosing.len() >= MAX_DEPTH {
            return Err(self.error(self.end, format!("regions nest more than {MAX_DEPTH} deep")));
        }
        self.expect("{")?;
        self.enclosing.push((head, std::mem::take(&mut self.scope)));
        Ok(())
    }

    fn close_region(&mut self) -> Result<()> {
        self.expect("}")?;
        self.resolve_uses();
        let Some((mut head, outer)) = self.enclosing.pop() else { return Err(self.expected("an operation")) };
        let inner = std::mem::replace(&mut self.scope, outer);
        let placed = inner.region.blocks.iter().collect::<rustc_hash::FxHashSet<_>>();
        if placed.len() < inner.region.blocks.len()
            || inner.labels.values().any(|block| !placed.contains(block))
        {
            return Err(self.error(self.end, "a block of this region is defined twice or never"));
        }
        self.scope.uses.extend(inner.uses);
        head.op.regions.push(inner.region);
        if self.eat(",") {
            return self.open_region(head);
        }
        self.expect(")")?;
        self.finish_operation(head)
    }

    fn finish_operation(&mut self, Head { mut op, results, operands }: Head<'a>) -> Result<()> {
        if self.eat("{") {
            op.attributes = self.list("}", Self::attribute)?;
        }
        self.expect(":")?;
        self.expect("(")?;
        let operand_types = self.list(")", Self::ty)?;
        self.expect("->")?;
        let result_types = if self.eat("(") { self.list(")", Self::ty)? } else { vec![self.ty()?] };
        op.location = self.location()?;
        let named = results.iter().fold(0usize, |sum, (_, count)| sum.saturating_add(*count));
        if operand_types.len() != operands.len() || (named != result_types.len() && named != 0) {
            return Err(self.error(self.end, "the type does not match the operands and results"));
        }
        op.operands = vec![ValueId(0); operands.len()];
        let op = self.module.create(op, result_types);
        let block = self.current_block();
        self.module.append(block, op);
        let names = results.into_iter().flat_map(|(name, count)| (0..count).map(move |index| (name, index)));
        self.scope.values.extend(names.zip(self.module[op].results.iter().copied()));
        let uses = operands.into_iter().enumerate();
        self.scope.uses.extend(uses.map(|(operand, (name, offset))| PendingUse {
            name,
            op,
            operand,
            offset,
        }));
        Ok(())
    }

    fn current_block(&mut self) -> BlockId {
        if self.scope.region.blocks.is_empty() {
            self.scope.region.blocks.push(self.module.create_block());
        }
        self.scope.region.blocks[self.scope.region.blocks.len() - 1]
    }

    fn resolve_uses(&mut self) {
        let Scope { values, uses, .. } = &mut self.scope;
        uses.retain(|pending| match values.get(&pending.name) {
            Some(&value) => {
                self.module[pending.op].operands[pending.operand] = value;
                false
            }
            None => true,
        });
    }

    fn label(&mut self) -> Result<()> {
        let block = self.block()?;
        self.scope.region.blocks.push(block);
        if self.eat("(") {
            self.list(")", |parser| {
                let name = parser.one(Kind::Value, "an argument")?.text;
                parser.expect(":")?;
                let ty = parser.ty()?;
                let value = parser.module.add_argument(block, ty);
                parser.module[value].location = parser.location()?;
                parser.scope.values.insert((name, 0), value);
                Ok(())
            })?;
        }
        self.expect(":")
    }

    fn block(&mut self) -> Result<BlockId> {
        if self.enclosing.is_empty() {
            return Err(self.error(self.end, "a branch outside any region"));
        }
        let name = self.one(Kind::Block, "a block")?.text;
        Ok(*self.scope.labels.entry(name).or_insert_with(|| self.module.create_block()))
    }

    fn operand(&mut self) -> Result<(ValueName<'a>, usize)> {
        let name = self.one(Kind::Value, "an operand")?;
        let index = self.next.and_then(|token| token.text.strip_prefix('#')?.parse().ok());
        if index.is_some() {
            self.advance();
        }
        Ok(((name.text, index.unwrap_or(0)), name.start))
    }

    fn attribute(&mut self) -> Result<Attribute> {
        let name = self.text_until(|token, _| matches!(token.text, "=" | ","))?;
        let value = if self.eat("=") { self.text_until(|token, _| token.text == ",")? } else { Text::new() };
        Ok(Attribute { name, value })
    }

    /// A head with its `<…>`, or a function type.
    fn ty(&mut self) -> Result<Text> {
        let source = self.source;
        self.text_until(|token, end| !matches!(token.text, "<" | "->") && !source[..end].ends_with("->"))
    }

    fn location(&mut self) -> Result<Option<Text>> {
        if self.next.is_none_or(|token| token.text != "loc") {
            return Ok(None);
        }
        self.text_until(|token, _| token.text != "(").map(Some)
    }

    /// One token or more with balanced brackets, up to an unmatched closing bracket or a token
    /// outside all brackets that `stops`. That also gets the offset where the token before it ends.
    fn text_until(&mut self, stops: impl Fn(Token, usize) -> bool) -> Result<Text> {
        let start = self.next.map_or(self.end, |token| token.start);
        let mut depth = 0usize;
        while let Some(token) = self.next {
            if depth == 0 && (token.kind == Kind::Close || (token.start > start && stops(token, self.end))) {
                break;
            }
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                _ => {}
            }
            self.advance();
        }
        if depth > 0 || self.end <= start {
            return Err(self.expected("a whole type or attribute"));
        }
        Ok(self.source.substr(start..self.end))
    }

    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn number(&mut self) -> Result<usize> {
        let token = self.one(Kind::Word, "a number")?;
        token.text.parse().map_err(|_| self.error(token.start, "expected a number"))
    }

    fn one(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        let token = self.next.filter(|token| token.kind == kind).ok_or_else(|| self.expected(what))?;
        self.advance();
        Ok(token)
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.next.is_some_and(|token| token.text == text);
        if found {
            self.advance();
        }
        found
    }

    fn advance(&mut self) {
        self.end = self.next.map_or(self.end, |token| token.end());
        self.next = self.lexer.next();
    }

    fn expected(&self, what: &str) -> ParseError {
        self.error(self.next.map_or(self.end, |token| token.start), format!("expected {what}"))
    }

    fn error(&self, offset: usize, message: impl Into<String>) -> ParseError {
        let line = 1 + memchr::memchr_iter(b'\n', &self.source.as_bytes()[..offset]).count();
        ParseError { line, message: message.into() }
    }
}
