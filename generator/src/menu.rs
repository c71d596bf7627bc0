//! What one program may be made of. Each draws on a few dialects only: passes look for operations
//! of their own dialect side by side, and an even mix would rarely give them that.

use crate::Generator;
use crate::builder::{Builder, Power, Purpose};
use crate::dice::Dice;
use crate::program::Ingredient;
use crate::recipes::{self, Recipe};
use crate::tablegen::Forms;

/// Something to write: a hand-written recipe, or an operation known from its description.
#[derive(Clone, Copy)]
pub(crate) enum Dish<'a> {
    Recipe(usize, &'static Recipe),
    Described(usize, &'a Forms),
}

impl<'a> Dish<'a> {
    pub fn ingredient(self) -> Ingredient {
        match self {
            Self::Recipe(index, _) => Ingredient::Recipe(index),
            Self::Described(index, _) => Ingredient::Described(index),
        }
    }

    pub fn dialect(self) -> &'a str {
        let name = match self {
            Self::Recipe(_, recipe) => recipe.name,
            Self::Described(_, forms) => &forms.name,
        };
        name.split('.').next().unwrap_or(name)
    }

    fn power(self) -> Power {
        match self {
            Self::Recipe(_, recipe) => recipe.power,
            Self::Described(..) => Power::Pure,
        }
    }

    pub fn write(self, b: &mut Builder) {
        match self {
            Self::Recipe(_, recipe) => (recipe.write)(b),
            Self::Described(_, forms) => forms.write(b),
        }
    }
}

#[derive(Default)]
pub(crate) struct Menu<'a> {
    dishes: Vec<(Dish<'a>, u32)>,
}

/// The weight that the dishes of one dialect have together.
const DIALECT_WEIGHT: u32 = 1000;

impl<'a> Menu<'a> {
    pub fn only(dish: Dish<'a>) -> Self {
        Self { dishes: vec![(dish, 1)] }
    }

    pub fn draw(generator: &'a Generator, purpose: Purpose, dice: &mut Dice) -> Self {
        let mut menu = Self::default();
        let described = generator.described();
        let is_long_tail =
            purpose == Purpose::Verify && (generator.recipes(purpose).is_empty() || dice.chance(45));
        if is_long_tail && !described.is_empty() {
            // A dialect is chosen by the root of its size: large ones get more programs, small ones some.
            let dialects: Vec<_> = described.chunk_by(|a, b| a.dialect() == b.dialect()).collect();
            let weights: Vec<_> = dialects.iter().map(|dishes| dishes.len().isqrt() as u32).collect();
            for _ in 0..dice.count(1, 2) {
                let dishes = dialects[dice.weighted(&weights).unwrap_or(0)];
                menu.add(generator, dishes.iter().map(|&dish| (dish, 1)).collect(), 2 * DIALECT_WEIGHT);
            }
            if !dice.chance(50) {
                return menu;
            }
        }
        menu.dishes.extend(Self::of_recipes(generator, purpose, dice).dishes);
        menu
    }

    /// The recipes of a few dialects, and some arithmetic.
    pub fn of_recipes(generator: &'a Generator, purpose: Purpose, dice: &mut Dice) -> Self {
        let (mut menu, mut written) = (Self::default(), generator.recipes(purpose));
        let arithmetic = written.iter().copied().filter(|(dish, _)| dish.dialect() == "arith").collect();
        menu.add(generator, arithmetic, DIALECT_WEIGHT / 2);
        for _ in 0..dice.count(1, 3) {
            let weights: Vec<_> = written.iter().map(|&(_, weight)| weight).collect();
            let Some(dialect) = dice.weighted(&weights).map(|at| written[at].0.dialect()) else { break };
            let dishes = written.extract_if(.., |(dish, _)| dish.dialect() == dialect).collect();
            menu.add(generator, dishes, DIALECT_WEIGHT);
        }
        menu
    }

    /// The recipes and the described operations of `dialect`, and a little of some others.
    pub fn of_dialect(generator: &'a Generator, dialect: &str, dice: &mut Dice) -> Option<Self> {
        let described = generator.described().into_iter().map(|dish| (dish, 1)).collect();
        let mut menu = Self::default();
        for mut dishes in [generator.recipes(Purpose::Verify), described] {
            dishes.retain(|(dish, _)| dish.dialect() == dialect);
            menu.add(generator, dishes, 6 * DIALECT_WEIGHT);
        }
        (!menu.dishes.is_empty()).then_some(())?;
        menu.dishes.extend(Self::of_recipes(generator, Purpose::Verify, dice).dishes);
        Some(menu)
    }

    /// Mostly the recipes of one of `dialects`, with some of the others and some arithmetic.
    pub fn of_dialects(generator: &'a Generator, dialects: &[&str], dice: &mut Dice) -> Self {
        let (mut menu, main) = (Self::default(), dice.pick(dialects));
        let mut written = generator.runnable_recipes();
        for &dialect in dialects.iter().chain(&["arith"]) {
            let dishes = written.extract_if(.., |(dish, _)| dish.dialect() == dialect).collect();
            menu.add(generator, dishes, if dialect == main { DIALECT_WEIGHT } else { DIALECT_WEIGHT / 10 });
        }
        menu
    }

    fn add(&mut self, generator: &Generator, dishes: Vec<(Dish<'a>, u32)>, total: u32) {
        let sum: u32 = dishes.iter().map(|&(_, weight)| weight).sum();
        for (dish, weight) in dishes {
            self.dishes
                .push((dish, (total * weight * generator.feedback.share(dish.ingredient()) / sum).max(1)));
        }
    }

    /// Whether the program is about `dialect`.
    pub fn features(&self, dialect: &str) -> bool {
        self.dishes.iter().any(|(dish, _)| dish.dialect() == dialect)
    }

    pub fn choose(&self, dice: &mut Dice, power: Power) -> Option<Dish<'a>> {
        let allowed = |&(dish, weight): &(Dish, u32)| if dish.power() <= power { weight } else { 0 };
        let weights: Vec<_> = self.dishes.iter().map(allowed).collect();
        dice.weighted(&weights).map(|at| self.dishes[at].0)
    }
}

/// Every hand-written recipe, also as a dish.
pub(crate) fn all_recipes() -> impl Iterator<Item = (Dish<'static>, &'static Recipe)> {
    recipes::ALL
        .iter()
        .copied()
        .flatten()
        .enumerate()
        .map(|(index, recipe)| (Dish::Recipe(index, recipe), recipe))
}
