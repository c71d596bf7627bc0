//! An explanation for the terminal.

use harness::escaped;
use pipeline::{Change, Conclusion, Dialects, Excerpt, Explanation, Fix, Status};

const MAX_LABEL: usize = 48;
const MAX_CODE: usize = 160;
const MAX_OUTPUT_LINES: usize = 10;
const MAX_CHAIN_LINES: usize = 200;

/// Tools quote the user's text, which must not steer the terminal.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| escaped(line.trim_end()) + "\n").collect()
}

fn shorten(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some(_) => text.chars().take(length - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

fn census(dialects: &Dialects) -> String {
    dialects.iter().map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>().join(", ")
}

/// A row for the input and for each pass, or long run of passes that did nothing.
pub fn table(explanation: &Explanation) -> String {
    if explanation.steps.is_empty() {
        return String::new();
    }
    let mut rows = vec![
        ["", "pass", "result", "time", "operations"].map(String::from),
        ["", "(input)", "", "", &census(&explanation.input_dialects)].map(String::from),
    ];
    for row in explanation.rows() {
        let steps = &explanation.steps[row.clone()];
        let (first, last) = (&steps[0], &steps[steps.len() - 1]);
        let (number, label) = match steps.len() {
            1 => (row.end.to_string(), shorten(&first.label, MAX_LABEL)),
            _ => {
                let [first, last] = [first, last].map(|step| shorten(&step.pass, MAX_LABEL / 2 - 2));
                (format!("{}-{}", row.start + 1, row.end), format!("{first} … {last}"))
            }
        };
        let seconds: f64 = steps.iter().map(|step| step.seconds).sum();
        let time =
            if first.status == Status::NotRun { String::new() } else { format!("{:.1} ms", seconds * 1e3) };
        rows.push([number, label, first.status.word().into(), time, census(&last.dialects)]);
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let (numbers, labels) = (width(0).max(3), width(1));
    let rows = rows.iter().map(|[number, label, status, time, ops]| {
        format!("{number:>numbers$}  {label:labels$}  {status:9}  {time:>9}  {ops}")
    });
    lines(rows) + "\n"
}

fn excerpt(title: String, excerpt: &Excerpt) -> Vec<String> {
    let code =
        |number: usize, text: &str| format!("{number:>6} | {}", shorten(&text.replace('\t', " "), MAX_CODE));
    let column = excerpt.text.char_indices().take_while(|(at, _)| at + 1 < excerpt.column).count();
    // A caret far along a long line comes with the text around it.
    let skipped = if column < MAX_CODE { 0 } else { column - MAX_CODE / 2 };
    let mut shown = vec![title];
    shown.extend(excerpt.before.iter().map(|(number, text)| code(*number, text)));
    shown.push(code(excerpt.line, &excerpt.text.chars().skip(skipped).collect::<String>()));
    shown.push(format!("{:6} | {}^", "", " ".repeat(column - skipped)));
    if let Some((number, _)) = excerpt.before.as_ref().filter(|_| excerpt.blames_line_before) {
        shown.push(format!(
            "The fault is on line {number}: the parser reports it at the next thing that it reads."
        ));
    }
    shown
}

/// What failed, where, and what is known about why.
pub fn diagnosis(headline: &str, explanation: &Explanation, file: &str) -> String {
    let mut shown = vec![headline.to_owned()];
    if let Some(failure) = &explanation.failure {
        shown.extend((!failure.message.is_empty()).then(|| format!("  {}", failure.message)));
        shown.extend(failure.activity.iter().map(|activity| format!("  {activity}")));
        if let Some(at) = &failure.in_input {
            let whose = match &explanation.failing_pass {
                Some(pass) => format!("the input of {pass}"),
                None => "the pipeline's output".into(),
            };
            shown.extend(excerpt(format!("In {whose}, line {}, column {}:", at.line, at.column), at));
        }
        let verb = if failure.in_input.is_some() { "That comes from" } else { "At" };
        if let Some(at) = &failure.in_source {
            shown.extend(excerpt(format!("{verb} {file}:{}:{}:", at.line, at.column), at));
        }
        shown.extend(failure.elsewhere.iter().map(|place| format!("{verb} {place}.")));
    }
    shown.extend(explanation.details());
    if let Some(chain) = &explanation.legalization {
        shown.extend((explanation.cause != Conclusion::Trace).then(|| "The chain that failed:".into()));
        shown.extend(first_lines(chain, MAX_CHAIN_LINES));
    }
    lines(shown)
}

fn first_lines(text: &str, count: usize) -> impl Iterator<Item = String> {
    let more = text.lines().count().checked_sub(count).filter(|more| *more > 0);
    let first = text.lines().take(count).map(|line| format!("  {}", shorten(line, 2 * MAX_CODE)));
    first.chain(more.map(|more| format!("  … and {more} more lines")))
}

/// The edits with a pass of context on each side, the command, and what it printed.
pub fn fix(fix: &Fix, explanation: &Explanation, file: &str) -> String {
    let title = if explanation.cause == Conclusion::Crash { "A way around it:" } else { "Repair:" };
    let mut shown = vec![String::new(), title.into()];
    for (index, (change, text)) in fix.lines.iter().enumerate() {
        let mut near = fix.lines.iter().take(index + 2).skip(index.saturating_sub(1));
        let line = match change {
            Change::Inserted => format!("+ {text}"),
            Change::MovedAway => format!("- {text}"),
            Change::MovedHere => format!("+ {text}  (moved)"),
            Change::Kept if near.any(|(change, _)| *change != Change::Kept) => format!("  {text}"),
            Change::Kept => "  …".into(),
        };
        if line != "  …" || shown.last() != Some(&line) {
            shown.push(line);
        }
    }
    shown.extend([
        String::new(),
        "This command was run, and succeeds:".into(),
        format!("  {}", fix.command.line_for(file)),
    ]);
    if !fix.output.is_empty() {
        shown.push("It prints:".into());
        shown.extend(first_lines(&String::from_utf8_lossy(&fix.output), MAX_OUTPUT_LINES));
    }
    shown.push("Check that it computes what you meant.".into());
    lines(shown)
}

pub fn no_fix(explanation: &Explanation, is_out_of_time: bool) -> String {
    let ops: Vec<_> = explanation.unlowered.iter().map(|left| left.op.as_str()).collect();
    let (tried, remains) = match (explanation.cause, &explanation.failing_pass) {
        (Conclusion::MissingSymbols, _) => (
            "MLIR's runtime libraries here do not have them",
            "give the runner a library that does, with --shared-libs".into(),
        ),
        (_, Some(pass)) if ops.is_empty() => (NO_EDIT, format!("{pass} fails")),
        (Conclusion::StageFailed, _) => (NO_EDIT, "the error above".into()),
        _ if ops.is_empty() => (NO_EDIT, "the casts".into()),
        _ => (NO_EDIT, ops.join(", ")),
    };
    let advice = if is_out_of_time { " A longer --time would try more." } else { "" };
    lines([
        String::new(),
        format!("No repair was found: {tried}.{advice}"),
        format!("What remains: {remains}."),
    ])
}

const NO_EDIT: &str = "no insertion or move of passes that was tried does it";

pub fn next_step(explanation: &Explanation) -> &'static str {
    match explanation.cause {
        Conclusion::Crash | Conclusion::InvalidIr => {
            "\n`mlir-reduce-rs reduce`, on the same input, makes a small case to report.\n"
        }
        _ => "",
    }
}
