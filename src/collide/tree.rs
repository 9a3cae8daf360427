//! A bounding volume hierarchy, split at the median of its longer axis. It suits things of any size that are
//! looked up far more often than they move.

use crate::math::{Aabb, Axis};

pub(crate) trait Bounded {
    fn bounds(&self) -> Aabb;
}

#[derive(Clone, Debug)]
pub(crate) struct BoxTree<T> {
    /// Arranged so that each node covers one run of them, and its children the two halves.
    items: Vec<T>,
    /// The children of node `n` are `2n + 1` and `2n + 2`.
    nodes: Vec<Aabb>,
}

const LEAF_ITEMS: usize = 6;

impl<T> Default for BoxTree<T> {
    fn default() -> BoxTree<T> {
        BoxTree { items: Vec::new(), nodes: Vec::new() }
    }
}

impl<T: Bounded> BoxTree<T> {
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Changes the items, and rebuilds the tree in the memory it has.
    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<T>)) {
        change(&mut self.items);
        self.nodes.clear();
        if !self.items.is_empty() {
            Self::build(&mut self.nodes, 0, &mut self.items);
        }
    }

    fn build(nodes: &mut Vec<Aabb>, node: usize, items: &mut [T]) {
        let bounds = items.iter().map(T::bounds).reduce(Aabb::union).unwrap_or_default();
        nodes.resize(nodes.len().max(node + 1), Aabb::default());
        nodes[node] = bounds;
        if items.len() > LEAF_ITEMS {
            let axis = if bounds.size().x >= bounds.size().y { Axis::X } else { Axis::Y };
            items.select_nth_unstable_by_key(items.len() / 2, |item| item.bounds().centre()[axis]);
            let (low, high) = items.split_at_mut(items.len() / 2);
            Self::build(nodes, 2 * node + 1, low);
            Self::build(nodes, 2 * node + 2, high);
        }
    }

    /// Visits each item that overlaps `area`. The order is arbitrary, so callers break their own ties.
    #[inline]
    pub fn each_in<'a>(&'a self, area: Aabb, mut visit: impl FnMut(&'a T)) {
        if self.nodes.first().is_some_and(|root| root.overlaps(area)) {
            self.descend(0, &self.items, area, &mut visit);
        }
    }

    #[inline(always)]
    pub fn has_any_in(&self, area: Aabb) -> bool {
        let mut found = false;
        self.each_in(area, |_| found = true);
        found
    }

    fn descend<'a>(&self, node: usize, items: &'a [T], area: Aabb, visit: &mut impl FnMut(&'a T)) {
        if items.len() <= LEAF_ITEMS {
            for item in items.iter().filter(|item| item.bounds().overlaps(area)) {
                visit(item);
            }
            return;
        }
        let (low, high) = items.split_at(items.len() / 2);
        for (child, half) in [(2 * node + 1, low), (2 * node + 2, high)] {
            if self.nodes[child].overlaps(area) {
                self.descend(child, half, area, visit);
            }
        }
    }
}
