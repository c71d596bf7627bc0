//! Names the raw addresses that the shim records, each only once, from the binaries' symbol tables.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use object::{Object, ObjectSymbol};

use crate::Status;
use crate::binary::map;
use crate::run::{SHIM_FILE, lock};

/// See `report` in `shim/crash.rs`.
const RECORD_START: &str = "\x02\n";
const FRAME_START: char = '\x01';

/// The function at an offset into a module, and how far into it that is.
type Place = Option<(String, u64)>;

#[derive(Default)]
pub struct Symbols(Mutex<HashMap<PathBuf, HashMap<u64, Place>>>);

impl Symbols {
    /// Turns the shim's record, if there is one, into the status and trace that a plain run has.
    pub fn name_frames(&self, status: Status, mut stderr: String, program: &Path) -> (Status, String) {
        let (Status::Exited(code @ 129..), Some(start)) = (status, stderr.rfind(RECORD_START)) else {
            return (status, stderr);
        };
        let record = stderr.split_off(start);
        // A plain run has no frames of the shim.
        let frames: Vec<_> = record
            .lines()
            .filter(|line| !line.ends_with(SHIM_FILE))
            .filter_map(|line| parse_frame(line, program))
            .collect();
        let mut known = lock(&self.0);
        for (number, &(address, offset, module)) in frames.iter().enumerate() {
            let places = known.entry(module.into()).or_default();
            if !places.contains_key(&offset) {
                let offsets = frames.iter().filter(|frame| frame.2 == module).map(|frame| frame.1);
                places.extend(look_up(module, offsets.collect()));
            }
            let name = module.file_name().unwrap_or_default().to_string_lossy();
            let place = places[&offset].as_ref().map(|(function, into)| format!(" {function} + {into}"));
            // Writing to a string cannot fail.
            let _ = writeln!(stderr, "{number:<2} {name} {address:#018x}{}", place.unwrap_or_default());
        }
        (Status::Signaled(code - 128), stderr)
    }
}

fn parse_frame<'a>(line: &'a str, program: &'a Path) -> Option<(u64, u64, &'a Path)> {
    let mut fields = line.strip_prefix(FRAME_START)?.splitn(3, ' ');
    let mut number = || u64::from_str_radix(fields.next()?, 16).ok();
    let (address, offset) = (number()?, number()?);
    Some((address, offset, fields.next().filter(|path| !path.is_empty()).map_or(program, Path::new)))
}

/// One pass over the table serves a whole trace, and costs less than sorting it would.
fn look_up(module: &Path, mut offsets: Vec<u64>) -> HashMap<u64, Place> {
    offsets.sort_unstable();
    let mut places: HashMap<_, _> = offsets.iter().map(|&offset| (offset, None)).collect();
    let mapped = map(module);
    let Some(file) = mapped.as_deref().and_then(|bytes| object::File::parse(bytes).ok()) else {
        return places;
    };
    for symbol in file.dynamic_symbols().chain(file.symbols()) {
        let (start, size) = (symbol.address(), symbol.size());
        let first = offsets.partition_point(|&offset| offset < start);
        for offset in offsets[first..].iter().take_while(|&&offset| offset - start < size) {
            if let (Some(place @ None), Ok(name)) = (places.get_mut(offset), symbol.name()) {
                *place = Some((demangle(name), offset - start));
            }
        }
    }
    places
}

fn demangle(name: &str) -> String {
    let symbol = cpp_demangle::Symbol::new(name).ok().filter(|_| name.starts_with("_Z"));
    symbol.and_then(|symbol| symbol.demangle(&Default::default()).ok()).unwrap_or_else(|| name.into())
}
