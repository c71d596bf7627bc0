//! The stages that have MLIR inside, and take its flags in a way of their own.

use super::Stage;

/// With these, Catalyst's driver is a plain `*-opt`: it stops after MLIR, and runs no passes of its own.
pub const AS_OPT: [&str; 2] = ["--tool=opt", "--checkpoint-stage=none"];
const STAGED_PIPELINE: &str = "catalyst-pipeline";

impl Stage {
    /// Whether it is flang without its driver.
    pub fn is_flang_front(&self) -> bool {
        self.name().contains("flang") && self.arguments.first().is_some_and(|word| word == "-fc1")
    }

    /// Adds some of MLIR's own flags, which flang takes each after an `-mmlir`.
    pub fn add_mlir_flags<'a>(&mut self, flags: impl IntoIterator<Item = &'a str>) {
        let prefix = self.is_flang_front().then_some("-mmlir");
        self.arguments
            .extend(flags.into_iter().flat_map(|flag| prefix.into_iter().chain([flag])).map(String::from));
    }

    /// Whether it is a Python host whose last pass stands for the compiler past MLIR, as `xla-compile` does.
    pub fn leaves_mlir(&self) -> bool {
        let names = self.arguments.iter().flat_map(|word| word.split(['=', '{', '(', ',', ')']));
        self.host().is_some() && names.into_iter().any(|name| name.ends_with("-compile"))
    }

    /// For Catalyst's `--catalyst-pipeline 'First(a;b),Second(c)'`: the same passes under [`AS_OPT`].
    pub fn with_stages_as_pipeline(&self) -> Option<Self> {
        let at = self
            .arguments
            .iter()
            .position(|word| word.trim_start_matches('-').starts_with(STAGED_PIPELINE))?;
        let stages = self.arguments[at]
            .split_once('=')
            .map_or(self.arguments.get(at + 1).map(String::as_str), |(_, text)| Some(text))?;
        let (mut passes, mut depth) = (String::new(), 0_usize);
        for character in stages.chars() {
            depth = depth.saturating_sub(usize::from(character == ')'));
            match character {
                ';' if depth > 0 => passes.push(','),
                _ if depth > 0 => passes.push(character),
                ')' if !passes.is_empty() && !passes.ends_with(',') => passes.push(','),
                _ => {}
            }
            depth += usize::from(character == '(');
        }
        let is_kept =
            |at: &usize| ["plugin", "verify-each"].iter().any(|part| self.arguments[*at].contains(part));
        let kept = (0..self.arguments.len()).filter(is_kept).flat_map(|at| {
            let has_value = self.arguments[at].starts_with('-') && !self.arguments[at].contains('=');
            self.arguments[at..].iter().take(1 + usize::from(has_value))
        });
        let mut kept: Vec<_> = kept.cloned().collect();
        kept.dedup();
        let own = [
            format!("--pass-pipeline=builtin.module({})", passes.trim_end_matches(',')),
            super::INPUT.into(),
        ];
        Some(Self { arguments: [&AS_OPT.map(String::from)[..], &kept, &own].concat(), ..self.clone() })
    }
}

#[cfg(test)]
mod tests {
    use crate::Command;

    #[test]
    fn catalysts_stages_become_one_pipeline() {
        let line = "catalyst -o %t --load-pass-plugin p.so --catalyst-pipeline 'A(a;func.func(b{c d})),B(),C(e),' %s";
        let stage = Command::parse(line).unwrap().stages[0].with_stages_as_pipeline().unwrap();
        assert_eq!(
            stage.arguments[2..],
            ["--load-pass-plugin", "p.so", "--pass-pipeline=builtin.module(a,func.func(b{c d}),e)", "%s"]
        );
    }
}
