//! Hit boxes: named shapes, in groups that may nest.

use super::impact::{Impact, Motion};
use super::shape::Shape;
use super::swept::{sweep, sweep_boxes};
use crate::math::Aabb;
use std::sync::Arc;

/// Which named part of a [`HitBox`], counted in the order they were given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part(u16);

crate::state!(Part(_));

/// The shape that an actor touches others with. A group's bounds are tested before its members.
///
/// ```
/// use vblank::collide::{HitBox, Motion, Shape};
/// use vblank::{Aabb, Vec2};
///
/// let knight = HitBox::group([
///     HitBox::part("head", [Shape::rect(Aabb::int(4, 0, 8, 8))]),
///     HitBox::part("armour", [Shape::rect(Aabb::int(0, 8, 16, 16))]),
/// ]);
/// let stone = HitBox::part("stone", [Shape::rect(Aabb::int(0, 0, 4, 4))]);
/// let fall = Motion { from: Vec2::int(6, -20), by: Vec2::int(0, 40) };
/// let (_, [_, struck]) = stone.sweep(fall, &knight, Motion::default()).unwrap();
/// assert_eq!(knight.name(struck), "head");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HitBox {
    /// Depth first. A group is followed by its members, so a miss skips them in one step.
    nodes: Vec<Node>,
    names: Vec<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    Group { bounds: Aabb, descendants: usize },
    Leaf { shape: Shape, part: Part },
}

impl HitBox {
    /// One part: a shape, or the pieces of a concave polygon.
    pub fn part(name: &str, shapes: impl IntoIterator<Item = Shape>) -> HitBox {
        let nodes = shapes.into_iter().map(|shape| Node::Leaf { shape, part: Part(0) }).collect();
        HitBox { nodes, names: vec![name.into()] }.enclosed()
    }

    /// A group of parts or of other groups.
    pub fn group(members: impl IntoIterator<Item = HitBox>) -> HitBox {
        let mut group = HitBox::default();
        for member in members {
            let before = group.names.len() as u16;
            group.nodes.extend(member.nodes.into_iter().map(|node| match node {
                Node::Leaf { shape, part } => Node::Leaf { shape, part: Part(part.0.saturating_add(before)) },
                group => group,
            }));
            group.names.extend(member.names);
        }
        group.enclosed()
    }

    fn enclosed(mut self) -> HitBox {
        if let Some(bounds) =
            self.shapes().map(Shape::bounds).reduce(Aabb::union).filter(|_| self.nodes.len() > 1)
        {
            self.nodes.insert(0, Node::Group { bounds, descendants: self.nodes.len() });
        }
        self
    }

    /// The smallest upright box around it.
    pub fn bounds(&self) -> Aabb {
        match self.nodes.first() {
            Some(Node::Group { bounds, .. }) => *bounds,
            Some(Node::Leaf { shape, .. }) => shape.bounds,
            None => Aabb::default(),
        }
    }

    /// The name of one of its parts.
    pub fn name(&self, part: Part) -> &str {
        self.names.get(usize::from(part.0)).map_or("", |name| name)
    }

    /// Every convex shape in it.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Leaf { shape, .. } => Some(shape),
            Node::Group { .. } => None,
        })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }

    pub(crate) fn part_count(&self) -> u32 {
        self.names.len() as u32
    }

    /// Whether its bounds are all there is to it.
    pub(crate) fn is_one_rect(&self) -> bool {
        matches!(&self.nodes[..], [Node::Leaf { shape, part: Part(0) }] if shape.is_rect())
    }

    /// Its first touch with `other` in a tick, and the part of each. Of touches at the same moment
    /// the deepest wins, and then the earlier part.
    pub fn sweep(&self, motion: Motion, other: &HitBox, other_motion: Motion) -> Option<(Impact, [Part; 2])> {
        let meet = |mine: Aabb, theirs: Aabb| {
            sweep_boxes(
                mine.shifted(motion.from),
                motion.by,
                theirs.shifted(other_motion.from),
                other_motion.by,
            )
            .is_some()
        };
        let mut first: Option<(Impact, [Part; 2])> = None;
        for (mine, my_part) in self.leaves_where(|bounds| meet(bounds, other.bounds())) {
            for (theirs, their_part) in other.leaves_where(|bounds| meet(mine.bounds, bounds)) {
                let Some(impact) = sweep(mine, motion, theirs, other_motion) else { continue };
                if first.is_none_or(|(best, _)| (impact.time, -impact.depth) < (best.time, -best.depth)) {
                    first = Some((impact, [my_part, their_part]));
                }
            }
        }
        first
    }

    /// The shapes outside every group whose bounds fail `wanted`.
    fn leaves_where(&self, wanted: impl Fn(Aabb) -> bool) -> impl Iterator<Item = (&Shape, Part)> {
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                next += 1;
                match self.nodes.get(next - 1)? {
                    Node::Leaf { shape, part } => return Some((shape, *part)),
                    Node::Group { bounds, descendants } if !wanted(*bounds) => next += descendants,
                    Node::Group { .. } => {}
                }
            }
        })
    }
}
