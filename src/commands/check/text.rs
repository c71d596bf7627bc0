//! The report for people.

use check::{Entry, Report, Verdict};

/// With no more functions than this, each gets a line. With more, so many of those that were not checked do.
const LISTED: usize = 40;
const LINES_OF_A_DIFF: usize = 60;
const NAMED_OBSTACLES: usize = 8;

pub fn difference(entry: &Entry) -> String {
    let mut text = format!("{}:{}: @{} differs\n", entry.file, entry.line, entry.name);
    let mut line =
        |name: &str, value: Option<&str>| text.extend(value.map(|value| format!("  {name:11}{value}\n")));
    for (index, argument) in entry.arguments.iter().flatten().enumerate() {
        line(if index == 0 { "arguments:" } else { "" }, Some(argument));
    }
    let is = |value: &Option<String>| Some(format!("{} is {}", entry.subject.as_ref()?, value.as_ref()?));
    line("before:", is(&entry.before).as_deref());
    line("after:", is(&entry.after).as_deref());
    line(
        "borrowed:",
        entry.borrowed.as_ref().map(|lowering| format!("its meaning is that of {lowering}")).as_deref(),
    );
    line("JIT:", entry.confirmed.map(|is_shown| if is_shown { "confirms it" } else { "does not show it" }));
    line("command:", entry.command.as_deref());
    line("pass:", entry.pass.as_deref());
    line("pattern:", entry.pattern.as_deref());
    line("case:", entry.case.as_deref());
    let mut diff = entry.diff.iter().flat_map(|diff| diff.lines());
    text.extend(diff.by_ref().take(LINES_OF_A_DIFF).map(|line| format!("    {line}\n")));
    text.extend(diff.next().map(|_| "    … (--json has the rest)\n"));
    text + "\n"
}

pub fn summary(report: &Report, files: usize, is_verbose: bool) -> String {
    let mut text = listing(report, is_verbose);
    let counts = report.counts();
    let mut tried: Vec<_> = report.functions.iter().filter_map(|entry| entry.tried).collect();
    tried.sort_unstable();
    let basis = tried
        .get(tried.len() / 2)
        .map(|median| format!(" (on a median of {} of arguments)", counted(*median, "set")));
    text += &format!(
        "{} in {}: {} differ, {} same{}, {} unchanged, {} undecided, {} skipped\n",
        counted(report.functions.len(), "function"),
        counted(files, "file"),
        counts.differs,
        counts.same,
        basis.unwrap_or_default(),
        counts.unchanged,
        counts.undecided,
        counts.skipped
    );
    if !report.unchecked.is_empty() {
        text += &format!("files, RUN lines or splits that were not checked: {}\n", report.unchecked.len());
    }
    let borrowed = report.functions.iter().filter(|entry| entry.borrowed.is_some()).count();
    if borrowed > 0 {
        text += &format!(
            "the meaning of {} was borrowed from a lowering, whose own bugs go unseen\n",
            counted(borrowed, "function")
        );
    }
    let obstacles = report.obstacles().into_iter().take(NAMED_OBSTACLES);
    let obstacles: Vec<_> = obstacles.map(|(name, count)| format!("{name} ({count})")).collect();
    if !obstacles.is_empty() {
        text +=
            &format!("operations that kept most functions from being checked: {}\n", obstacles.join(", "));
        text += "--lower gives a dialect the meaning of its lowering\n";
    }
    text
}

fn listing(report: &Report, is_verbose: bool) -> String {
    let lists_all = is_verbose || report.functions.len() <= LISTED;
    let line = |entry: &Entry| {
        let verdict = match entry.verdict {
            Verdict::Same if lists_all => format!("is the same {}", entry.reason),
            Verdict::Unchanged if lists_all => "is unchanged".into(),
            Verdict::Undecided => format!("is undecided: {}", entry.reason),
            Verdict::Skipped => format!("is skipped: {}", entry.reason),
            _ => return None,
        };
        let borrowed = if entry.borrowed.is_some() { ", with meaning borrowed from a lowering" } else { "" };
        Some(format!("{}:{}: @{} {verdict}{borrowed}\n", entry.file, entry.line, entry.name))
    };
    let unchecked = report.unchecked.iter().map(|it| {
        let line = it.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: not checked: {}\n", it.file, it.reason.replace('\n', "\n  "))
    });
    let shortened = |lines: Vec<String>| {
        let shown = if is_verbose { lines.len() } else { lines.len().min(LISTED) };
        let rest = (shown < lines.len())
            .then(|| format!("… and {} more, which --verbose lists\n", lines.len() - shown));
        lines[..shown].concat() + &rest.unwrap_or_default()
    };
    shortened(report.functions.iter().filter_map(line).collect()) + &shortened(unchecked.collect())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
