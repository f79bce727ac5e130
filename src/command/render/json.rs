//! One JSON object per report; see docs/formats.md.

use crate::board::View;
use crate::command::messages::escaped;
use crate::command::report::Report;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
struct Object<'a> {
    source: &'a str,
    index: usize,
    page: Option<usize>,
    line: Option<usize>,
    #[serde(flatten)]
    view: Option<&'a View>,
    #[serde(flatten)]
    failure: Option<Value>,
    #[serde(flatten)]
    picture: Option<PictureKeys>,
    saved: Option<String>,
    overlay: Option<String>,
    error: Option<String>,
}

#[derive(Serialize)]
struct PictureKeys {
    corners: [[f32; 2]; 4],
    other_grids: usize,
}

pub fn line(source: &str, report: &Report) -> serde_json::Result<String> {
    let errors = Vec::from_iter(report.errors().chain(&report.refusals).map(String::as_str));
    let failure = || {
        json!({
            "status": report.status(), "solution": null, "solutions": [], "solution_count": 0,
            "count_is_exact": false, "conflicts": [], "corrections": [], "uncertain": [],
            "differing": [], "removable": [], "rules": [], "regions": null, "suggested_rules": null,
            "finished": false, "marks": {}, "cages": null, "unclear": [], "ask": null, "question": null,
            "assumed_givens": [], "corrected_cages": [],
        })
    };
    let object = Object {
        source,
        index: report.origin.index,
        page: report.origin.page,
        line: report.origin.line,
        view: report.answer().map(|answer| &answer.view),
        failure: report.answer().is_none().then(failure),
        picture: report.answer().and_then(|answer| answer.scan.as_ref()).map(|scan| PictureKeys {
            corners: scan.corners().map(|corner| corner.map(|value| (value * 10.0).round() / 10.0)),
            other_grids: scan.other_grids(),
        }),
        saved: report.saved.as_ref().map(|path| path.display().to_string()),
        overlay: report.overlay_saved.as_ref().map(|path| path.display().to_string()),
        error: (!errors.is_empty()).then(|| format!("{source}: {}", errors.join("; "))),
    };
    let spell = |symbol| format!("\\u{:04x}", u32::from(symbol));
    Ok(escaped(&serde_json::to_string(&object)?, spell))
}
