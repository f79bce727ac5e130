//! Walks through the ways to choose some of a list.

/// The first result for any choice of `size` of the items, each a key with a set.
///
/// Choices whose sets together fail `may_fit` are not pursued.
pub fn find_choice<K: Copy, S: Copy + Default + std::ops::BitOr<Output = S>, R>(
    items: &[(K, S)],
    size: usize,
    may_fit: impl Fn(S) -> bool,
    mut result: impl FnMut(&[K], S) -> Option<R>,
) -> Option<R> {
    let (mut keys, mut chosen, mut next) = (Vec::new(), Vec::<(usize, S)>::new(), 0);
    loop {
        let Some(&(key, set)) = items.get(next).filter(|_| keys.len() + items.len() - next >= size)
        else {
            next = chosen.pop()?.0 + 1;
            keys.pop();
            continue;
        };
        let union = chosen.last().map_or(S::default(), |last| last.1) | set;
        if may_fit(union) {
            keys.push(key);
            if keys.len() < size {
                chosen.push((next, union));
            } else if let Some(found) = result(&keys, union) {
                return Some(found);
            } else {
                keys.pop();
            }
        }
        next += 1;
    }
}
