//! Stands in for an MLIR tool that the program starts: records it, runs it, and ends as it does.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use front_end::fortran;
use harness::{INPUT, Role, Stage};
use launch::Attended;
use signal_hook::consts::{SIGINT, SIGPIPE, SIGTERM};

use crate::record::{ERROR, FAILED, Header, KEEP_ALL, PASSED, RUNNING, TOOL};
use crate::stdin::Tap;

/// The first argument of the proxy. Those of [`stand_in`] follow.
pub const PROXY_COMMAND: &str = "capture-tool";
/// A larger file beside the module is taken to stay where it is.
const MAX_COPY: u64 = 256 << 20;
/// How deep response files may name each other.
const MAX_NESTING: usize = 8;

/// Runs the program at `path`, whose `words` start with its name, and exits as it does. It returns
/// only if the program cannot be started.
pub fn stand_in(records: &Path, path: &Path, words: &[OsString]) -> io::Error {
    let mut command = Command::new(Path::new(".").join(path));
    command.arg0(words.first().map_or(path.as_os_str(), OsString::as_os_str)).args(words.iter().skip(1));
    let stem = records.join(format!("{}-{TOOL}", std::process::id()));
    let header = is_tool(path, words).then(|| describe(path, words, &stem)).flatten();
    let Some(header) = header.filter(|header| header.write(&stem.with_extension(RUNNING), b"").is_ok())
    else {
        return command.exec();
    };
    let stdin_copy = header.module.as_ref().filter(|module| module.starts_with(records));
    // Trouble with the record must not reach the program.
    let mut tap = stdin_copy.and_then(|copy| Tap::on(&mut command, copy).ok());
    let ended = run(command);
    let signal = ended.as_ref().ok().and_then(ExitStatus::signal);
    if signal == Some(SIGTERM) {
        // The program gave up on it, so the record stays as that of a tool that did not end.
        exit_as(ExitStatus::from_raw(SIGTERM));
    }
    let has_module = stdin_copy.is_none()
        || words.iter().any(|word| word == "/dev/stdin")
        || tap.as_mut().is_some_and(|tap| !tap.went_unread());
    if let Ok(status) = &ended
        && (!status.success() || std::env::var_os(KEEP_ALL).is_some())
        && has_module
        && !matches!(signal, Some(SIGPIPE | SIGINT))
    {
        let _ = keep(header.clone(), &stem, *status);
    }
    let _ = fs::remove_file(stem.with_extension(RUNNING));
    let _ = stdin_copy.map(fs::remove_file);
    ended.map_or_else(|error| error, |status| exit_as(status))
}

/// Whether it is a binary that has a name like MLIR's tools, or is given a module and holds MLIR.
/// A script is let through, since what it starts comes here in turn.
pub(crate) fn is_tool(path: &Path, words: &[OsString]) -> bool {
    let stage =
        Stage::new(path.to_string_lossy(), words.iter().skip(1).take(1).map(|word| word.to_string_lossy()));
    if stage.name().contains("flang") {
        return stage.is_flang_front();
    }
    let mut magic = [0; 4];
    let is_binary = File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && !magic.is_ascii()
        || magic == *b"\x7fELF";
    let has_the_name = matches!(Role::by_name(&stage), Role::Opt | Role::Translator)
        || stage.is_runner()
        || stage.name().ends_with("-compile")
        || stage.name() == "firtool";
    let has_the_words = words
        .iter()
        .any(|word| ["mlir", "-pass-pipeline"].iter().any(|part| word.to_string_lossy().contains(part)));
    is_binary
        && !stage.name().starts_with("mlir-reduce")
        && (has_the_name || (has_the_words && holds_mlir(path)))
}

fn holds_mlir(binary: &Path) -> bool {
    // The names of libraries and the constant strings come early in the file.
    const LOOKED_AT: u64 = 64 << 20;
    let mut start = Vec::new();
    let _ = File::open(binary).and_then(|file| file.take(LOOKED_AT).read_to_end(&mut start));
    ["libMLIR", "builtin.module"].iter().any(|mark| memchr::memmem::find(&start, mark.as_bytes()).is_some())
}

/// The command as a case has it. `None` if it reads no module that we can copy.
fn describe(path: &Path, words: &[OsString], stem: &Path) -> Option<Header> {
    let words: Vec<_> = words.iter().skip(1).map(|word| word.to_str()).collect::<Option<_>>()?;
    let words: Vec<_> = words.into_iter().flat_map(|word| expand(word.into(), MAX_NESTING)).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let is_question = |word: &&str| {
        let flag = word.strip_prefix('-').unwrap_or_default().trim_start_matches('-');
        ["help", "version", "list-", "show-"].iter().any(|start| flag.starts_with(start))
    };
    if words.iter().any(is_question) {
        return None;
    }
    let outputs: Vec<_> = Stage::new("", words.iter().copied()).outputs().map(String::from).collect();
    let is_after_o = |at: usize| at > 0 && ["-o", "--o", "-output", "--output"].contains(&words[at - 1]);
    let is_stdin = |at: usize| ["-", "/dev/stdin"].contains(&words[at]);
    let inputs =
        (0..words.len()).filter(|&at| !is_after_o(at) && (is_stdin(at) || Path::new(words[at]).exists()));
    // Of several files, one that follows a bare flag may be its value.
    let may_be_value = |at: usize| at > 0 && words[at - 1].starts_with('-') && !words[at - 1].contains('=');
    let input = inputs
        .filter(|&at| !Path::new(words[at]).is_dir())
        .max_by_key(|&at| (is_stdin(at), words[at].contains(".mlir"), !may_be_value(at)));
    let module = match input.filter(|&at| !is_stdin(at)) {
        Some(at) => Some(std::path::absolute(words[at]).ok()?).filter(|file| file.is_file())?,
        // The name of a missing file is a mistake of the program's, and the tool will not read its stdin.
        None if input.is_none()
            && (0..words.len())
                .any(|at| words[at].ends_with(".mlir") && !words[at].starts_with('-') && !is_after_o(at)) =>
        {
            return None;
        }
        None if !Tap::is_possible() => return None,
        None => stem.with_extension("stdin"),
    };
    let as_in_a_case = |(at, word): (usize, &&str)| {
        let (flag, value) =
            word.split_at(word.find('=').filter(|_| word.starts_with('-')).map_or(0, |at| at + 1));
        match std::path::absolute(value) {
            _ if Some(at) == input => INPUT.to_owned(),
            _ if outputs.iter().any(|output| output == value) && value != "/dev/null" => format!("{flag}%t"),
            // The program may be in another folder than we are.
            Ok(file) if value.contains(['.', '/']) && file.is_file() => {
                harness::Command::literal(&format!("{flag}{}", file.display()))
            }
            _ => harness::Command::literal(word),
        }
    };
    let mut arguments: Vec<_> = words.iter().enumerate().map(as_in_a_case).collect();
    arguments.extend(input.is_none().then(|| INPUT.to_owned()));
    // A link may tell a program its role, so only the folder is resolved.
    let path = std::path::absolute(path).ok()?;
    let program = path.parent()?.canonicalize().ok()?.join(path.file_name()?).to_str()?.to_owned();
    let fortran_file = fortran::is_source(&module).then(|| module.clone());
    if fortran_file.is_some() {
        arguments = fortran::portable(&arguments, &module, &std::env::current_dir().ok()?);
    }
    let test = std::env::var("PYTEST_CURRENT_TEST").ok();
    Some(Header { program, arguments, module: Some(module), test, fortran_file, ..Header::default() })
}

/// The words of the response file that `word` names, or else itself.
fn expand(word: String, depth: usize) -> Vec<String> {
    // Reading a pipe would take its contents from the tool.
    let file = word.strip_prefix('@').filter(|file| depth > 0 && Path::new(file).is_file());
    match file.and_then(|file| shlex::split(&fs::read_to_string(file).ok()?)) {
        Some(words) => words.into_iter().flat_map(|word| expand(word, depth - 1)).collect(),
        None => vec![word],
    }
}

fn run(mut command: Command) -> io::Result<ExitStatus> {
    // The program may kill what it takes for the tool.
    launch::die_with_us(&mut command);
    let tool = Attended::start(&mut command)?;
    // It holds the tool's end of a pipe.
    drop(command);
    loop {
        if let Some(status) = tool.wait_at_most(Duration::from_millis(20))? {
            return Ok(status);
        }
    }
}

fn keep(mut header: Header, stem: &Path, status: ExitStatus) -> io::Result<()> {
    let module = fs::read(header.module.take().unwrap_or_default())?;
    // In a pipe, a tool gets nothing when the one before it has failed.
    if module.is_empty() {
        return Ok(());
    }
    let named = header.arguments.iter().flat_map(|word| word.split(['=', ',', ' ', '{', '}', '"']));
    let is_data = |file: fs::Metadata| {
        file.is_file() && file.len() <= MAX_COPY && file.permissions().mode() & 0o111 == 0
    };
    for file in named.filter(|file| file.starts_with('/') && fs::metadata(file).is_ok_and(is_data)) {
        let folder = stem.with_extension(header.copies.len().to_string());
        fs::create_dir(&folder)?;
        let copy: PathBuf = folder.join(Path::new(file).file_name().unwrap_or(OsStr::new("file")));
        fs::copy(file, &copy)?;
        header.copies.insert(file.into(), copy);
    }
    let fate = match status.code() {
        Some(code) => format!("exit code {code}"),
        None => format!("signal {}", status.signal().unwrap_or_default()),
    };
    fs::write(stem.with_extension(ERROR), fate)?;
    header.write(&stem.with_extension(if status.success() { PASSED } else { FAILED }), &module)
}

fn exit_as(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal() {
        // The tool has left its own core file.
        let none = rustix::process::Rlimit { current: Some(0), maximum: Some(0) };
        let _ = rustix::process::setrlimit(rustix::process::Resource::Core, none);
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(status.code().unwrap_or(1))
}
