//! Runs all jobs on all cores, and hands on their reports in the inputs' order.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, sync_channel};
use std::{io, thread};

use crate::board::{MAX_DECODING_BYTES, memory_needed};
use crate::command::arguments::Arguments;
use crate::command::combine::{self, Scanned, Views};
use crate::command::console::Console;
use crate::command::exit::Exit;
use crate::command::input::Input;
use crate::command::inputs;
use crate::command::jobs::{Job, jobs};
use crate::command::process::Task;
use crate::command::report::Report;
use crate::command::review::review;
use crate::command::store::{Store, is_folder};

/// Jobs under way per thread: enough that one slow picture idles no core, and few enough to keep
/// memory flat.
const JOBS_PER_THREAD: usize = 4;
/// What listing one solution of a 9x9 takes, as a grid and as text.
const BYTES_PER_SOLUTION: u64 = 400;

pub fn run(mut arguments: Arguments) -> Exit {
    if let Some(generated) = arguments.generate {
        let mut console = Console::new(&arguments, 0);
        console.note_printing(generated.write(&mut io::stdout()));
        return console.close();
    } else if let Some(folder) = &arguments.review {
        return review(folder, &arguments);
    }
    let (mut inputs, notes) = inputs::expand(&arguments);
    arguments.has_output_folder =
        arguments.output.as_ref().is_some_and(|path| is_folder(path, inputs.len() > 1));
    let mut console = Console::new(&arguments, inputs.len());
    notes.iter().for_each(|note| console.say(note));
    match Store::new(&arguments, &inputs, &console) {
        Err(misuse) => console.fail(&misuse, Exit::Usage),
        Ok(store) => {
            let may_ask = (inputs.len() == 1 || arguments.combine) && arguments.may_ask();
            inputs.retain(|input| {
                let rows = store.finished(input);
                rows.inspect(|rows| console.pass_over(rows)).is_none()
            });
            start_threads(arguments.jobs);
            let mut delivery =
                Delivery { inputs: &inputs, store, console: &mut console, held: None };
            let task =
                |input: usize| Task { arguments: &arguments, input: &inputs[input], may_ask };
            if arguments.combine {
                combine_all(&arguments, task, &mut delivery);
            } else {
                let jobs = delivery.jobs(&arguments);
                let work = |input, job| task(input).process(job);
                work_through(jobs, &arguments, work, |input, reports| {
                    delivery.deliver(input, reports)
                });
            }
            delivery.finish();
        }
    }
    console.close()
}

fn start_threads(wanted: Option<usize>) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: these calls only read or set a number, and no other thread runs yet.
    unsafe {
        // The allocator reserves 64 MiB of addresses per thread, which would use up a cap on them.
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        if libc::getrlimit(libc::RLIMIT_AS, &mut limit) == 0
            && limit.rlim_cur != libc::RLIM_INFINITY
        {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
    // More threads than cores would only take memory.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    // They start before the pool, since rayon has no second try if one can't be had.
    let start = |_| {
        let (sender, receiver) = sync_channel::<rayon::ThreadBuilder>(1);
        let started = thread::Builder::new().spawn(move || receiver.recv().map(|work| work.run()));
        started.ok().map(|_| sender)
    };
    let threads = Vec::from_iter((0..wanted.map_or(cores, |n| n.min(cores))).map_while(start));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.len().max(1));
    let pool = if threads.is_empty() { pool.use_current_thread() } else { pool };
    let hand_over = |work: rayon::ThreadBuilder| {
        threads[work.index()].send(work).or(Err(io::ErrorKind::BrokenPipe.into()))
    };
    pool.spawn_handler(hand_over).build_global().ok();
}

fn combine_all<'a>(
    arguments: &Arguments,
    task: impl Fn(usize) -> Task<'a> + Sync,
    delivery: &mut Delivery,
) {
    let (mut views, jobs) = (Views::default(), delivery.jobs(arguments));
    let work = |input, job| combine::scan(Task { may_ask: false, ..task(input) }, input, job);
    work_through(jobs, arguments, work, |input, scanned| match scanned {
        Scanned::Other(reports) => delivery.deliver(input, reports),
        Scanned::Picture(source, pages) => {
            views.add(source, pages);
            delivery.console.advance(input);
            true
        }
    });
    delivery.console.end_progress();
    let (reports, note) = views.finish(task);
    note.inspect(|note| delivery.console.say(note));
    reports.into_iter().all(|(input, report)| delivery.deliver(input, vec![report]));
}

struct UnderWay<T> {
    input: usize,
    memory: u64,
    result: Receiver<T>,
}

/// Does the jobs side by side, and delivers their results in order, until a delivery gives false.
fn work_through<T: Send>(
    waiting: impl Iterator<Item = (usize, Option<Job>)>,
    arguments: &Arguments,
    work: impl Fn(usize, Job) -> T + Sync,
    mut deliver: impl FnMut(usize, T) -> bool,
) {
    let work = &work;
    let window = JOBS_PER_THREAD * rayon::current_num_threads();

    rayon::in_place_scope_fifo(|scope| {
        let mut queue: VecDeque<UnderWay<T>> = VecDeque::new();
        for (input, job) in waiting.chain([(0, None)]) {
            let memory = match &job {
                Some(Job::Picture { bytes, .. }) => memory_needed(bytes),
                Some(Job::Text { puzzles, .. }) => {
                    BYTES_PER_SOLUTION * (puzzles.len() * arguments.max_solutions) as u64
                }
                _ => 0,
            };
            while (job.is_none()
                || queue.len() >= window
                || queue.iter().map(|job| job.memory).sum::<u64>() + memory > MAX_DECODING_BYTES)
                && let Some(first) = queue.pop_front()
            {
                if !first.result.recv().is_ok_and(|result| deliver(first.input, result)) {
                    return;
                }
            }
            if let Some(job) = job {
                let (sender, result) = sync_channel(1);
                let work = move || drop(sender.send(work(input, job)));
                let is_only_thread = rayon::current_thread_index().is_some();
                if is_only_thread {
                    work()
                } else {
                    scope.spawn_fifo(|_| work())
                }
                queue.push_back(UnderWay { input, memory, result });
            }
        }
    })
}

/// Saves and shows reports.
struct Delivery<'a, 'b> {
    inputs: &'b [Input],
    store: Store<'a>,
    console: &'b mut Console<'a>,
    /// The latest reports wait here if they may have to tell of a file that is written last.
    held: Option<(usize, Vec<Report>)>,
}

impl<'b> Delivery<'_, 'b> {
    /// Each with the number of its input.
    fn jobs<'c>(
        &self,
        arguments: &'c Arguments,
    ) -> impl Iterator<Item = (usize, Option<Job>)> + use<'b, 'c> {
        let listed = Vec::from_iter(self.inputs.iter().map(|input| self.store.files_of(input)));
        let numbered = self.inputs.iter().zip(listed).enumerate();
        numbered.flat_map(|(n, (input, listed))| {
            jobs(input, arguments, listed).map(move |job| (n, job))
        })
    }

    /// Returns whether there is any point in going on.
    fn deliver(&mut self, number: usize, mut reports: Vec<Report>) -> bool {
        if let Err(misuse) = self.store.save(&self.inputs[number], &mut reports) {
            self.console.fail(&misuse, Exit::Usage);
            return false;
        }
        let latest = (number, reports);
        let shown = if self.store.writes_last() { self.held.replace(latest) } else { Some(latest) };
        if let Some((number, reports)) = shown {
            self.console.show(&self.inputs[number], number, &reports);
        }
        self.console.is_read() || self.store.may_write(&self.inputs[number + 1..])
    }

    fn finish(mut self) {
        let last = self.held.as_mut().map_or(&mut [][..], |(_, reports)| reports);
        self.store.finish(last, self.console);
        if let Some((number, reports)) = &self.held {
            self.console.show(&self.inputs[*number], *number, reports);
        }
    }
}
