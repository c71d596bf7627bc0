//! Pass pipelines, as flags or in the textual form of `--pass-pipeline`.

use std::fmt;

use crate::syntax::group_end;

/// An operation that passes are nested under: the `func.func` of `func.func(cse)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Anchor {
    /// The operation's name, or `any`.
    pub op: String,
    /// Tells `f(a),f(b)` from `f(a,b)`: neighbours share brackets when their anchors are equal.
    pub group: usize,
}

/// A pass or a named pipeline, with its options and its place in the nesting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pass {
    /// The name, without dashes.
    pub name: String,
    /// Each `key=value` or `key` as written.
    pub options: Vec<String>,
    /// Outermost first. A pass given as a flag has none.
    pub anchors: Vec<Anchor>,
}

/// Passes in the order they run. The list is flat, so that cutting and moving are slice operations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pipeline {
    /// The passes.
    pub passes: Vec<Pass>,
}

/// Text that is not a pass pipeline.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} in the pass pipeline")]
pub struct PipelineError(&'static str);

/// The offset of the first character outside quotes and braces for which `is_end` holds.
fn find_outside_braces(text: &str, is_end: impl Fn(char) -> bool) -> Option<usize> {
    let (mut depth, mut quote) = (0usize, None);
    for (offset, c) in text.char_indices() {
        match c {
            _ if quote.is_some() => quote = quote.filter(|&open| open != c),
            '"' | '\'' => quote = Some(c),
            _ if depth == 0 && is_end(c) => return Some(offset),
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

fn split_options(mut text: &str) -> Vec<String> {
    let mut options = Vec::new();
    loop {
        text = text.trim_start();
        if text.is_empty() {
            return options;
        }
        let (option, rest) =
            text.split_at(find_outside_braces(text, char::is_whitespace).unwrap_or(text.len()));
        options.push(option.to_owned());
        text = rest;
    }
}

impl Pass {
    /// A pass with no options and no anchors.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Reads `--name` or `--name=options`. Only the tool knows whether that is a pass.
    pub fn from_flag(flag: &str) -> Option<Self> {
        let flag = flag.strip_prefix('-')?.trim_start_matches('-');
        let (name, options) = flag.split_once('=').unwrap_or((flag, ""));
        (!name.is_empty()).then(|| Self { options: split_options(options), ..Self::named(name) })
    }

    /// Reads the heading of an IR dump, which ends with `CSE (cse)` or, in newer versions, `CSE: cse{options}`.
    pub(crate) fn from_heading(heading: &str) -> Option<Self> {
        let is_name = |name: &&str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        // The class before it may be `(anonymous namespace)::Name`.
        heading.match_indices(' ').find_map(|(at, _)| match heading[at + 1..].strip_prefix('(') {
            Some(rest) => rest.split_once(')').map(|(name, _)| name).filter(is_name).map(Self::named),
            None if heading[..at].ends_with(':') => {
                let rest = &heading[at + 1..];
                let text = &rest[..find_outside_braces(rest, char::is_whitespace).unwrap_or(rest.len())];
                Pipeline::parse(text).ok()?.passes.pop().filter(|pass| is_name(&&*pass.name))
            }
            None => None,
        })
    }

    /// A tool prints an empty list as `name=`, which does not always read back.
    pub fn drop_empty_options(&mut self) {
        self.options.retain(|option| !option.ends_with('=') && !option.ends_with("={}"));
    }

    /// The pass as one argument of a command.
    pub fn to_flag(&self) -> String {
        match self.options.is_empty() {
            true => format!("--{}", self.name),
            false => format!("--{}={}", self.name, self.options.join(" ")),
        }
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        if self.options.is_empty() { Ok(()) } else { write!(f, "{{{}}}", self.options.join(" ")) }
    }
}

impl Pipeline {
    /// Reads `builtin.module(cse,func.func(canonicalize{top-down=true}))`. A nest with no pass in
    /// it does nothing, and is dropped.
    pub fn parse(mut text: &str) -> Result<Self, PipelineError> {
        const MAX_NESTING: usize = 64;
        let (mut passes, mut anchors, mut groups) = (Vec::new(), Vec::new(), 0..);
        loop {
            let (name, rest) = text.split_at(text.find(['(', ')', '{', '}', ',']).unwrap_or(text.len()));
            let mut pass = Pass { anchors: anchors.clone(), ..Pass::named(name.trim()) };
            let mut rest = rest.chars();
            let delimiter = rest.next();
            text = rest.as_str();
            match delimiter {
                Some('(' | '{') if pass.name.is_empty() => {
                    return Err(PipelineError("a bracket follows no name"));
                }
                Some('(') if anchors.len() == MAX_NESTING => {
                    return Err(PipelineError("nesting is too deep"));
                }
                Some('(') => {
                    anchors.push(Anchor { op: pass.name, group: groups.next().unwrap_or(0) });
                    continue;
                }
                Some('{') => {
                    let end = find_outside_braces(text, |c| c == '}')
                        .ok_or(PipelineError("a `{` is not closed"))?;
                    pass.options = split_options(&text[..end]);
                    text = &text[end + 1..];
                }
                Some(')') if anchors.pop().is_none() => return Err(PipelineError("a `)` closes nothing")),
                Some('}') => return Err(PipelineError("a `}` closes nothing")),
                None if !anchors.is_empty() => return Err(PipelineError("a `(` is not closed")),
                _ => {}
            }
            if !pass.name.is_empty() {
                passes.push(pass);
            }
            if delimiter.is_none() {
                return Ok(Self { passes });
            }
        }
    }

    /// Reads what `--dump-pass-pipeline` printed, among whatever else is on `stderr`.
    pub fn from_dump(stderr: &str) -> Option<Self> {
        let text = &stderr[stderr.find("builtin.module(")?..];
        let mut pipeline = Self::parse(&text[..group_end(text, text.find('(')?)?]).ok()?;
        pipeline.passes.iter_mut().for_each(Pass::drop_empty_options);
        Some(pipeline)
    }

    /// The arguments that make an `*-opt` tool run it: flags, unless some pass has an anchor.
    pub fn to_arguments(&self) -> Vec<String> {
        let Some(outermost) = self.passes.iter().find_map(|pass| pass.anchors.first()) else {
            return self.passes.iter().map(Pass::to_flag).collect();
        };
        let mut anchored = self.clone();
        for pass in anchored.passes.iter_mut().filter(|pass| pass.anchors.is_empty()) {
            pass.anchors.push(outermost.clone());
        }
        vec![format!("--pass-pipeline={anchored}")]
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut open: &[Anchor] = &[];
        for (index, pass) in self.passes.iter().enumerate() {
            let shared = open.iter().zip(&pass.anchors).take_while(|(a, b)| a == b).count();
            write!(f, "{}{}", ")".repeat(open.len() - shared), if index > 0 { "," } else { "" })?;
            pass.anchors[shared..].iter().try_for_each(|anchor| write!(f, "{}(", anchor.op))?;
            write!(f, "{pass}")?;
            open = &pass.anchors;
        }
        f.write_str(&")".repeat(open.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_may_hold_pipelines_and_quotes() {
        let text = r#"builtin.module(inline{default-pipeline=canonicalize{a=1 b=2} x="p, q}"},func.func(cse),func.func(sccp))"#;
        let pipeline = Pipeline::parse(text).unwrap();
        assert_eq!(pipeline.passes[0].options, ["default-pipeline=canonicalize{a=1 b=2}", r#"x="p, q}""#]);
        assert_eq!(pipeline.to_string(), text);
    }

    #[test]
    fn a_flag_keeps_its_options_in_one_argument() {
        let pass = Pass::from_flag("-one-shot-bufferize=a b=c").unwrap();
        assert_eq!((pass.options.len(), pass.to_flag().as_str()), (2, "--one-shot-bufferize=a b=c"));
    }

    #[test]
    fn a_heading_names_its_pass_in_either_style() {
        for (heading, pass) in [
            ("After CSE Failed (cse) ('func.func' operation: @f) //----- //", Some("cse")),
            ("Before (anonymous namespace)::A: a-b{x=1 y=z} //----- //", Some("a-b{x=1 y=z}")),
            ("Before Nameless () ('func.func' operation: @f) //----- //", None),
        ] {
            assert_eq!(Pass::from_heading(heading).map(|pass| pass.to_string()).as_deref(), pass);
        }
    }

    #[test]
    fn unbalanced_text_is_an_error() {
        for text in ["a(b", "a)", "a{b", "(a)", "a}"] {
            assert!(Pipeline::parse(text).is_err(), "{text}");
        }
    }
}
