//! One sort for all scores. The standard one is compiled anew for each use, which the page would
//! have to download.

/// Lowest first; equals keep their order.
pub fn sort_by_score<T>(items: &mut Vec<T>, score: impl Fn(&T) -> f32) {
    let order = order_of(&Vec::from_iter(items.iter().map(score)));
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order.into_iter().filter_map(|at| unsorted[at].take()));
}

#[inline(never)]
fn order_of(scores: &[f32]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..scores.len());
    order.sort_by(|&a, &b| scores[a].total_cmp(&scores[b]));
    order
}
