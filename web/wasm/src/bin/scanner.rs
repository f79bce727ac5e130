//! Reads pictures and follows the camera. The bytes of a call and of its reply are RGBA.

#![no_main]

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_scan::board::{Canvas, Follower, Grids, Loss, Page, Placement, Scan, Viewfinder};
use sudoku_scan::board::{scan_for_a_choice, scan_pixels};
use sudoku_scan::{Pixels, ScanOptions, supply_model, take_missed_models};
use sudoku_scan_wasm::{Reply, drawn, serve};

thread_local! {
    /// The pages of the PDF that is being read.
    static BOOK: RefCell<Vec<Page>> = RefCell::default();
    static VIEWFINDER: RefCell<Viewfinder> = RefCell::default();
    static FOLLOWER: RefCell<Option<Follower>> = RefCell::default();
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Call {
    /// Its bytes are the model of that name.
    Supply(String),
    /// Gives the results of the pages so far.
    CloseBook,
    /// Forgets the camera's earlier frames.
    Restart,
    /// Its bytes are a picture of this width and height.
    OnPixels(u32, u32, Task),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Task {
    Scan,
    /// A page of a PDF, with its number from 1.
    AddPage(usize, Option<Loss>),
    Flatten(Placement),
    ReadFrame,
    StartFollowing(Placement),
    Follow,
}

#[unsafe(no_mangle)]
pub extern "C" fn call() {
    serve(answer);
}

fn answer(call: Call, bytes: &[u8]) -> Reply {
    match call {
        Call::Supply(model) => supply_model(&model, bytes),
        Call::Restart => drop(VIEWFINDER.take()),
        Call::CloseBook => {
            let mut pages = BOOK.take();
            Page::drop_gridless(&mut pages);
            Page::leave_out_solutions(&mut pages);
            return Ok((results(pages), Vec::new()));
        }
        Call::OnPixels(width, height, task) => {
            let reply = perform(task, Pixels::rgba(width, height, bytes)?);
            return Ok(reply.unwrap_or_else(|missed| (json!({ "missed": missed }), Vec::new())));
        }
    }
    Ok(Default::default())
}

/// Fails with the models that a scan has missed. It then has to be done again.
fn complete<T>(result: T) -> Result<T, Vec<&'static str>> {
    Some(take_missed_models()).filter(|missed| !missed.is_empty()).map_or(Ok(result), Err)
}

fn perform(task: Task, pixels: Pixels) -> Result<(Value, Vec<u8>), Vec<&'static str>> {
    let value = match task {
        Task::Flatten(placement) => return Ok(drawn(&Canvas::flattened(pixels, &placement))),
        Task::Scan => results(vec![complete(scan_for_a_choice(pixels))?]),
        Task::AddPage(number, loss) => {
            let mut page = complete(scan_pixels(pixels, ScanOptions::of(Grids::All)))?;
            loss.into_iter().for_each(|loss| page.blame(loss));
            page.number = Some(number);
            BOOK.with_borrow_mut(|pages| {
                pages.truncate(number - 1);
                pages.push(page);
            });
            Value::Null
        }
        Task::ReadFrame => {
            let mut viewfinder = VIEWFINDER.with_borrow(Viewfinder::clone);
            let read = complete(viewfinder.read(pixels))?;
            VIEWFINDER.set(viewfinder);
            let advice =
                read.advice.map(|own| json!({ "text": own.to_string(), "cell": own.cell() }));
            json!({ "found": read.scan.map(|scan| found(&scan, None)), "advice": advice, "isNew": read.is_new })
        }
        Task::StartFollowing(placement) => {
            FOLLOWER.set(Some(Follower::new(pixels, &placement)));
            Value::Null
        }
        Task::Follow => {
            let followed = FOLLOWER.with_borrow_mut(|follower| follower.as_mut()?.follow(pixels));
            json!(
                followed.map(
                    |own| json!({ "placement": own.placement, "hasChanged": own.has_changed })
                )
            )
        }
    };
    Ok((value, Vec::new()))
}

fn found(scan: &Scan, page: Option<usize>) -> Value {
    json!({ "stored": scan.game().store(), "placement": scan.placement(), "page": page })
}

fn results(pages: Vec<Page>) -> Value {
    let (mut grids, mut failures, mut left_out) = (Vec::new(), Vec::new(), 0);
    for page in pages {
        let number = page.number;
        left_out += page.left_out;
        for result in page.results() {
            match result {
                Ok(scan) => grids.push(found(&scan, number)),
                Err(error) => failures.push(json!({ "page": number, "reason": error.to_string() })),
            }
        }
    }
    json!({ "found": grids, "failures": failures, "leftOut": left_out })
}
