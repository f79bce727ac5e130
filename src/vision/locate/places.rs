//! Values by their place in a lattice.

use ndarray::Array2;

/// A column and a row.
pub type Place = (i32, i32);

pub struct Places<T>(Array2<Option<T>>);

impl<T: Copy> Places<T> {
    pub fn new(columns: i32, rows: i32, values: impl Iterator<Item = (Place, T)>) -> Places<T> {
        let mut all = Array2::from_elem((columns as usize, rows as usize), None);
        values
            .for_each(|((column, row), value)| all[(column as usize, row as usize)] = Some(value));
        Places(all)
    }

    /// Nothing for a gap, or outside the lattice.
    pub fn get(&self, (column, row): Place) -> Option<T> {
        *self.0.get((usize::try_from(column).ok()?, usize::try_from(row).ok()?))?
    }

    pub fn iter(&self) -> impl Iterator<Item = (Place, T)> {
        self.0.indexed_iter().filter_map(|((i, j), value)| Some(((i as i32, j as i32), (*value)?)))
    }
}
