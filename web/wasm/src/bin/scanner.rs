//! Everything that needs pixels. The bytes of a call and of its reply are RGBA.

#![no_main]

use serde::Deserialize;
use serde_json::json;
use sudoku_scan::board::{Canvas, Game, Grids, Placement, Scan, ScanError, locate, scan_pixels};
use sudoku_scan::{Help, Pixels, ScanOptions, Status, supply_model, take_missed_models};
use sudoku_scan_wasm::{Reply, serve};

#[derive(Deserialize)]
#[serde(untagged)]
enum Call {
    /// Its bytes are the model of that name.
    Supply { model: String },
    OnPixels {
        width: u32,
        height: u32,
        #[serde(flatten)]
        task: Task,
    },
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
enum Task {
    Locate,
    Scan,
    Flatten { placement: Placement },
    Mark { placement: Placement, stored: String, help: Help },
}

#[unsafe(no_mangle)]
pub extern "C" fn call() {
    serve(answer);
}

fn answer(call: Call, bytes: &[u8]) -> Reply {
    match call {
        Call::Supply { model } => {
            supply_model(&model, bytes);
            Ok(Default::default())
        }
        Call::OnPixels { width, height, task } => {
            perform(task, Pixels::rgba(width, height, bytes)?)
        }
    }
}

fn perform(task: Task, pixels: Pixels) -> Reply {
    let drawn = |canvas: Canvas| {
        let rgba = canvas.rgb().as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, u8::MAX]);
        (json!(canvas.size()), rgba.collect())
    };
    Ok(match task {
        Task::Locate => (json!(locate(pixels)), Vec::new()),
        Task::Scan => {
            let found = |scan: Scan| {
                let (stored, is_answer) = (scan.game().store(), scan.is_printed_solution());
                json!({ "stored": stored, "placement": scan.placement(), "isAnswer": is_answer })
            };
            let (scans, missed) = (puzzles_in(pixels), take_missed_models());
            let scans = if missed.is_empty() { scans? } else { Vec::new() };
            let found = Vec::from_iter(scans.into_iter().map(found));
            (json!({ "found": found, "missed": missed }), Vec::new())
        }
        Task::Flatten { placement } => drawn(Canvas::flattened(pixels, &placement)),
        Task::Mark { placement, stored, help } => {
            let view = Game::restore(&stored)?.view(help);
            if view.status() != Status::Unique {
                return Err(format!("there is no solution to draw, as {}", view.reason()).into());
            }
            drawn(view.draw_on(pixels, &placement))
        }
    })
}

/// Most photos hold one grid, so the slower search for all of them waits for a sign of more.
fn puzzles_in(pixels: Pixels) -> Result<Vec<Scan>, ScanError> {
    let main = scan_pixels(pixels, ScanOptions::default()).scans?;
    if main.iter().all(|scan| scan.other_grids() == 0) {
        return Ok(main);
    }
    let all = scan_pixels(pixels, ScanOptions::of(Grids::Puzzles)).scans.unwrap_or_default();
    let are_several = all.len() > 1 && !all.iter().all(Scan::is_printed_solution);
    Ok(if are_several || main.iter().all(Scan::is_printed_solution) && !all.is_empty() {
        all
    } else {
        main
    })
}
