//! A second MLIR file that the command names, such as a transform script, is reduced in turn with
//! the payload: the two swap places in the command.

use std::path::{Path, PathBuf};
use std::time::Instant;

use harness::{Case, Command, Harness, INPUT};

use super::reduce_one_file;
use crate::error::{Error, Result};
use crate::{Companion, Ending, Observer, Options, Reduced, Size, reductions};
use judge::EMPTY_MODULE as EMPTY;

const MAX_TURNS: usize = 3;

/// The existing `.mlir` files that the command reads, also inside a pass's options.
fn named_files(command: &Command) -> Vec<String> {
    let outputs: Vec<_> = command.stages.iter().flat_map(|stage| stage.outputs()).collect();
    let words = command.stages.iter().flat_map(|stage| stage.words());
    let pieces = words.flat_map(|word| {
        [word.rsplit('=').next().unwrap_or(word)]
            .into_iter()
            .chain(word.split(['=', ',', ' ', '{', '}', '"']))
    });
    let mut files: Vec<_> = pieces
        .filter(|path| path.ends_with(".mlir") && !outputs.contains(path) && Path::new(path).is_file())
        .collect();
    files.sort_unstable();
    files.dedup();
    files.into_iter().map(String::from).collect()
}

pub(super) fn reduce_in_turn(
    mut reduced: Reduced,
    harness: &Harness,
    options: &Options,
    start: Instant,
    observer: &dyn Observer,
) -> Result<Reduced> {
    let files = named_files(&reduced.case.command);
    if files.is_empty() || reduced.case.reference.is_some() || options.test.is_script() {
        return Ok(reduced);
    }
    let folder = tempfile::tempdir_in(harness.shared_folder()).map_err(harness::Error::from)?;
    let stand_in = |index: usize| folder.path().join(format!("{index}.mlir")).to_string_lossy().into_owned();
    let mut modules = vec![reduced.case.module.clone()];
    let mut command = reduced.case.command.clone();
    command.replace_path(INPUT, &stand_in(0));
    for (index, file) in files.iter().enumerate() {
        modules.push(std::fs::read(file).map_err(harness::Error::from)?);
        command.replace_path(file, &stand_in(index + 1));
    }
    observer.notice(&format!("the command names {} too; reducing the files in turn", files.join(" and ")));
    let skip = [&options.skip[..], &reductions::command_reductions()].concat();
    let mut unchanged_in_a_row = 1;
    for index in (0..modules.len()).cycle().skip(1).take(MAX_TURNS * modules.len()) {
        if unchanged_in_a_row == modules.len() || reduced.ending != Ending::Finished {
            break;
        }
        modules
            .iter()
            .enumerate()
            .try_for_each(|(index, module)| std::fs::write(stand_in(index), module))
            .map_err(harness::Error::from)?;
        let mut turned = command.clone();
        turned.replace_path(&stand_in(index), INPUT);
        let time = options.time.map(|time| time.saturating_sub(start.elapsed()));
        let options = Options { skip: skip.clone(), resume: None, time, ..options.clone() };
        unchanged_in_a_row += 1;
        // A turn that cannot start leaves things as they are.
        let turn = match reduce_one_file(
            Case::new(modules[index].clone(), turned.clone()),
            harness,
            &options,
            &(),
        ) {
            Ok(turn) => turn,
            Err(Error::Judge(judge::Error::FailsOnAnything(_))) if index == 0 => {
                modules[0] = EMPTY.into();
                reduced.after = Size { operations: Some(0), bytes: EMPTY.len(), ..reduced.after };
                continue;
            }
            Err(_) => continue,
        };
        reduced.ending = turn.ending;
        if turn.is_confirmed && turn.case.command == turned && turn.case.module.len() < modules[index].len() {
            (modules[index], unchanged_in_a_row) = (turn.case.module, 1);
            if index == 0 {
                reduced.after = turn.after;
            }
        }
    }
    reduced.case.module = modules.remove(0);
    reduced.companions = files
        .into_iter()
        .map(PathBuf::from)
        .zip(modules)
        .map(|(path, module)| Companion { path, module })
        .collect();
    Ok(reduced)
}
