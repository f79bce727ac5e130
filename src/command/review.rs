//! Goes through the puzzles of an output folder that need a look.

use std::io::{self, Write};
use std::path::Path;

use super::arguments::Arguments;
use super::ask::{self, End, Photo};
use super::console::Console;
use super::exit::Exit;
use super::input::describe;
use super::messages::{counted, printable, quoted};
use super::store::index::{self, Index, Row};
use super::store::{stamps, update};
use crate::board::Game;

pub fn review(folder: &Path, arguments: &Arguments) -> Exit {
    let (mut console, path) = (Console::new(arguments, 0), folder.join(index::NAME));
    if !path.is_file() {
        let message =
            format!("{} has no {}; -o makes a folder with one", folder.display(), index::NAME);
        console.fail(&message, Exit::Usage);
        return console.close();
    }
    let _lock = update::lock(folder);
    let reviewed = Index::open(folder).and_then(|mut index| {
        go_through(&mut index, arguments.may_ask(), &mut console)?;
        index.write().map(|()| index.rows().filter(|row| row.needs_a_look()).count())
    });
    match reviewed {
        Ok(0) => console.say("nothing needs a look"),
        Ok(left) => {
            let (left, folder) = (
                counted(left, "result still needs", "results still need"),
                quoted(&folder.to_string_lossy()),
            );
            console.fail(
                &format!("{left} a look; to go on at a terminal: sudoku-scan --review {folder}"),
                Exit::NotSolved,
            );
        }
        Err(error) => {
            console.fail(&format!("{}: {}", path.display(), describe(&error)), Exit::Error)
        }
    }
    console.close()
}

fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(text))
}

/// Without someone to ask, it only lists them.
fn go_through(index: &mut Index, may_ask: bool, console: &mut Console) -> io::Result<()> {
    let (rows, stamps) = (
        Vec::from_iter(index.rows().filter(|row| row.needs_a_look()).cloned()),
        stamps::read(&index.folder),
    );
    for (row, number) in rows.iter().zip(1..) {
        writeln!(io::stdout())?;
        say(&format!("{number} of {}: {}", rows.len(), row.title()))?;
        let Some((path, puzzle)) =
            index.path_of(row).and_then(|path| Some((path.clone(), update::puzzle_in(&path)?)))
        else {
            say(&format!("{}: {}", row.status, row.note))?;
            continue;
        };
        let mut game = Game::new(puzzle);
        let before = game.puzzle().clone();
        if !may_ask {
            say(&format!("{} is {}: {}", path.display(), row.status, row.note))?;
            game.question().map_or(Ok(()), |question| say(&question.text))?;
            continue;
        }
        let source = stamps.get(&row.source).map_or(&row.source, |stamp| &stamp.path);
        let photo = [source, &row.source]
            .into_iter()
            .find_map(|path| Photo::find(path.as_ref(), row.page, &game));
        let end = ask::settle(&mut game, photo.as_ref(), true);
        let is_changed = *game.puzzle() != before || end == End::Done;
        match is_changed.then(|| update::update(&path, &game.saved(None))) {
            Some(Ok(())) => {
                let same =
                    index.rows_mut(&row.source).iter_mut().filter(|own| own.file == row.file);
                same.for_each(|own: &mut Row| own.describe_game(&game));
                index.write()?;
                say(&format!("Saved {}, which is now {}.", path.display(), game.solve().status()))?;
            }
            Some(Err(error)) => {
                console.fail(
                    &format!("can't update {}: {}", path.display(), describe(&error)),
                    Exit::Error,
                );
            }
            None => {}
        }
        if end == End::Stopped {
            break;
        }
    }
    Ok(())
}
