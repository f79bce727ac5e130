//! Runs all jobs on all cores, and hands on their reports in the inputs' order.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Receiver, sync_channel};

use crate::arguments::Arguments;
use crate::console::Console;
use crate::exit::Exit;
use crate::inputs::{self, Input};
use crate::jobs::jobs;
use crate::process::process;
use crate::report::Report;
use crate::store::Store;

/// Jobs under way per thread: enough that one slow picture idles no core, and few enough to keep
/// memory flat.
const JOBS_PER_THREAD: usize = 4;
/// Puzzles per job when each may bring an overlay or a long list of solutions.
const COSTLY_CHUNK: usize = 2;

pub fn run(arguments: Arguments) -> Exit {
    if let Some(generated) = arguments.generate {
        return Console::new(&arguments, 0).close(generated.write(&mut io::stdout()));
    }
    let inputs = inputs::expand(&arguments.inputs, arguments.output.as_deref());
    let mut console = Console::new(&arguments, inputs.len());
    let store = match Store::new(&arguments, &inputs) {
        Ok(store) => store,
        Err(misuse) => {
            console.fail(&misuse, Exit::Usage);
            return console.close(Ok(()));
        }
    };
    let threads = rayon::ThreadPoolBuilder::new().num_threads(arguments.jobs.unwrap_or(0));
    // If threads can't be had, rayon falls back on the current one.
    threads.build_global().ok();
    let printed = work_through(&inputs, &arguments, store, &mut console);
    console.close(printed)
}

fn work_through(
    inputs: &[Input],
    arguments: &Arguments,
    mut store: Store,
    console: &mut Console,
) -> io::Result<()> {
    let is_costly = arguments.overlay.is_some() || arguments.max_solutions > 100;
    let chunk_limit = is_costly.then_some(COSTLY_CHUNK);
    let numbered = inputs.iter().enumerate();
    let mut waiting =
        numbered.flat_map(|(number, input)| jobs(input, chunk_limit).map(move |job| (number, job)));
    let window = JOBS_PER_THREAD * rayon::current_num_threads();

    rayon::in_place_scope_fifo(|scope| {
        let mut under_way: VecDeque<(usize, Receiver<Vec<Report>>)> = VecDeque::new();
        loop {
            for (number, job) in waiting.by_ref().take(window - under_way.len()) {
                let (sender, receiver) = sync_channel(1);
                scope.spawn_fifo(move |_| drop(sender.send(process(job, arguments))));
                under_way.push_back((number, receiver));
            }
            let Some((number, receiver)) = under_way.pop_front() else { return Ok(()) };
            let (input, mut reports) = (&inputs[number], receiver.recv().unwrap_or_default());
            store.save(input, &mut reports, under_way.is_empty(), console);
            console.show(input, number, &reports)?;
        }
    })
}
