//! What `--mlir-print-ir-before-all` and its relatives print.

use crate::Pass;

/// When a module was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Before the pass.
    Before,
    /// After it succeeded.
    After,
    /// After it failed.
    AfterFailure,
}

/// One module in a log: `IR Dump Before CSE (cse) ('func.func' operation: @f)`, and the text under that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dump<'a> {
    /// When it was printed.
    pub moment: Moment,
    /// The C++ class of the pass.
    pub class: &'a str,
    /// The pass as a pipeline names it, with options if the heading has them. One that is not registered has none.
    pub pass: Option<Pass>,
    /// The operation that the pass runs on, where the whole module is printed.
    pub anchor: Option<&'a str>,
    /// The module, without whatever else the tool printed after it.
    pub module: &'a str,
}

impl<'a> Dump<'a> {
    /// How each heading starts.
    pub const MARK: &'static str = "// -----// IR Dump ";

    /// The dumps in `log`, in order.
    pub fn all_in(log: &'a str) -> impl Iterator<Item = Self> {
        log.split(Self::MARK).skip(1).map(|dump| {
            let (heading, rest) = dump.split_once('\n').unwrap_or((dump, ""));
            let (named, anchor) = heading.split_once(" ('").unwrap_or((heading, ""));
            let (moment, class) = match named.split_once(' ').unwrap_or_default() {
                ("Before", class) => (Moment::Before, class),
                (_, class) if class.contains(" Failed") => (Moment::AfterFailure, class),
                (_, class) => (Moment::After, class),
            };
            let class = [" Failed", ": ", " (", " //"]
                .iter()
                .fold(class, |class, end| class.split(end).next().unwrap_or(class));
            let anchor = anchor.split_once('\'').map(|(anchor, _)| anchor);
            Self { moment, class, pass: Pass::from_heading(named), anchor, module: module_in(rest) }
        })
    }
}

/// Up to the line of the top operation's closing brace, and the aliases of locations after that.
fn module_in(dump: &str) -> &str {
    let Some(brace) = dump.find("\n}").map(|line_end| line_end + 1) else { return dump };
    let last_lines = dump[brace..].split_inclusive('\n').enumerate();
    let last_lines = last_lines.take_while(|(index, line)| *index == 0 || line.starts_with("#loc"));
    &dump[..brace + last_lines.map(|(_, line)| line.len()).sum::<usize>()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_is_cut_into_its_modules() {
        let log = "a remark\n// -----// IR Dump Before CSE (cse) ('func.func' operation: @f) //----- //\n\
                   module {\n} loc(#loc)\n#loc = loc(unknown)\nerror: no\n\
                   // -----// IR Dump After (anonymous namespace)::Mine Failed () //----- //\n";
        let [first, second] = &Dump::all_in(log).collect::<Vec<_>>()[..] else { panic!() };
        let (pass, module) = (Some(Pass::named("cse")), "module {\n} loc(#loc)\n#loc = loc(unknown)\n");
        assert_eq!(
            *first,
            Dump { moment: Moment::Before, class: "CSE", pass, anchor: Some("func.func"), module }
        );
        let class = "(anonymous namespace)::Mine";
        assert_eq!(
            *second,
            Dump { moment: Moment::AfterFailure, class, pass: None, anchor: None, module: "" }
        );
    }
}
