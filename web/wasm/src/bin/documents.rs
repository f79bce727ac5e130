//! What few visits need: drawing a PDF's pages, a booklet, and the solution on a photo.

#![no_main]

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::json;
use sudoku_scan::board::{Game, Paper, Pdf, Placement, Printout};
use sudoku_scan::{Help, Pixels, Status};
use sudoku_scan_wasm::{Reply, drawn, serve};

thread_local!(static OPEN: RefCell<Option<Pdf>> = RefCell::default());

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Call {
    /// Its bytes are a PDF, which stays open until the next one.
    Open,
    /// The page with this number, from 1.
    Draw(usize),
    /// Each stored game comes with its title.
    Booklet { games: Vec<(String, String)>, title: String, is_letter: bool, has_answers: bool },
    /// Its bytes are the photo, as RGBA.
    Solve { width: u32, height: u32, placement: Placement, stored: String },
}

#[unsafe(no_mangle)]
pub extern "C" fn call() {
    serve(answer);
}

fn answer(call: Call, bytes: &[u8]) -> Reply {
    match call {
        Call::Open => {
            OPEN.take();
            let pdf = Pdf::open(bytes)?;
            let count = pdf.page_count();
            OPEN.set(Some(pdf));
            Ok((json!(count), Vec::new()))
        }
        Call::Draw(number) => OPEN.with_borrow(|pdf| {
            let (canvas, loss) = pdf.as_ref().ok_or("no PDF is open")?.draw(number - 1)?;
            let (mut facts, pixels) = drawn(&canvas);
            facts["loss"] = json!(loss);
            Ok((facts, pixels))
        }),
        Call::Booklet { games, title, is_letter, has_answers } => {
            let mut booklet = Printout::default();
            (booklet.title, booklet.has_answers) = (title, has_answers);
            booklet.paper = if is_letter { Paper::Letter } else { Paper::A4 };
            for (stored, source) in games {
                let game = Game::restore(&stored).ok();
                let sound = game.filter(|game| game.view(Help::default()).is_sound_puzzle());
                sound.inspect(|game| booklet.add(game.puzzle(), &source));
            }
            Ok((json!(booklet.len()), booklet.to_pdf()))
        }
        Call::Solve { width, height, placement, stored } => {
            let view = Game::restore(&stored)?.view(Help::solution());
            if view.status() != Status::Unique {
                return Err(format!("there is no solution to draw, as {}", view.reason()).into());
            }
            Ok(drawn(&view.draw_on(Pixels::rgba(width, height, bytes)?, &placement)))
        }
    }
}
