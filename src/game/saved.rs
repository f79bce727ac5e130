//! The text file of an uncertain puzzle keeps its game, so that it is answered like the picture.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::{deflate, inflate};

use super::Game;
use crate::sudoku::{Cell, Puzzle, Source};

/// From 0 to 10. The higher ones save next to nothing here.
const COMPRESSION: u8 = 6;
/// A samurai with a hundred answers takes a twentieth of this.
const MOST_UNPACKED_BYTES: usize = 16 << 20;

impl Game {
    /// The puzzle to write to a file. While it is uncertain, that holds what its picture showed and
    /// the picture's name, which is this one or else the one that it was saved with before.
    pub fn saved(&self, picture: Option<&str>) -> Puzzle {
        let name = picture.or(self.source()).unwrap_or_default().to_owned();
        let packed =
            || BASE64.encode(deflate::compress_to_vec_zlib(self.store().as_bytes(), COMPRESSION));
        let is_open = self.evidence().is_some() && !self.puzzle().uncertain.is_empty();
        let source = is_open.then(|| Box::new(Source { name, packed: packed() }));
        Puzzle { source, ..self.puzzle().clone() }
    }

    /// For a game from the file of an uncertain puzzle, the name of its picture.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref().filter(|name| !name.is_empty())
    }

    /// Whether both began with the same reading of the same picture.
    pub(super) fn has_picture_of(&self, other: &Game) -> bool {
        self.start.evidence().is_some() && self.start.evidence() == other.start.evidence()
    }

    /// The packed game, with what was changed by hand in its file. `None` if the file's doubt was
    /// deleted, or the two don't belong together.
    pub(super) fn unpacked(source: &Source, in_file: &Puzzle) -> Option<Game> {
        in_file.uncertain.first()?;
        let packed = BASE64.decode(&source.packed).ok()?;
        let stored =
            inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_UNPACKED_BYTES).ok()?;
        let mut game = Game::restore(str::from_utf8(&stored).ok()?).ok()?;
        let now = game.puzzle().clone();
        let is_unchanged = |cell: Cell| {
            now.givens.get(cell) == in_file.givens.get(cell)
                && now.entries.get(cell) == in_file.entries.get(cell)
                && now.layout.cage_of(cell) == in_file.layout.cage_of(cell)
        };
        if *in_file != now {
            let uncertain = in_file.uncertain.matching(is_unchanged);
            game.resume(&Puzzle { uncertain, ..in_file.clone() }).ok()?;
        }
        Some(Game { source: Some(source.name.clone()), ..game })
    }
}
