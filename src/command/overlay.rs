//! Draws and encodes what `--overlay` asks for.

use crate::board;
use crate::board::Canvas;
use crate::command::arguments::Arguments;
use crate::command::report::Answer;

type Encoded = Option<Result<Vec<u8>, String>>;

pub fn on_clean_grid(answer: &Answer, arguments: &Arguments) -> Encoded {
    arguments.overlay.as_ref()?;
    Some(encode(&answer.view.draw(), arguments))
}

pub fn on_photo<'a>(
    bytes: &[u8],
    answers: impl Iterator<Item = &'a Answer>,
    arguments: &Arguments,
) -> Encoded {
    arguments.overlay.as_ref()?;
    let views = Vec::from_iter(answers.filter_map(|a| Some((a.scan.as_deref()?, &a.view))));
    views.first()?;
    let canvas = board::draw_on_photo(bytes, &views).map_err(|error| error.to_string());
    Some(canvas.and_then(|canvas| encode(&canvas, arguments)))
}

fn encode(canvas: &Canvas, arguments: &Arguments) -> Result<Vec<u8>, String> {
    let ending =
        arguments.overlay.as_ref().filter(|path| !path.is_dir()).and_then(|path| path.extension());
    let is_png = ending.is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    if is_png { canvas.to_png() } else { canvas.to_jpeg() }.map_err(|error| error.to_string())
}
