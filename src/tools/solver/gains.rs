//! What play has changed that may open a way: something taken, switched, called or defeated.

use crate::level::{Level, Object, Value};
use crate::sim::{ActorId, Layers, Presence, Scene, SolverHints};
use std::collections::{BTreeMap, BTreeSet};

/// A thing to take is notable if the map has no more than this many like it. A long row of them is not.
const MAX_ALIKE: usize = 3;

/// Something that can be gained. To have the search follow another kind of state, add it here and in
/// [`GainTracker::gains`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Gain {
    /// An actor remembers this value, such as that it is open.
    Memory(ActorId, i32),
    /// A dormant actor has been called.
    Called(ActorId),
    /// A notable actor has been taken or defeated.
    Gone(ActorId),
    /// Something has appeared that may bar the way as well as open it.
    Risk,
    /// One of the hints' `progress_variables`, by its index.
    Variable(usize),
    /// Hits on actors whose defeat has an effect; in a level with no goal, the score.
    Steps,
    /// How many of the [milestones](Watch::add_milestone) its small changes have reached.
    Milestones,
}

/// How much there is of each gain: in order, and without those at 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Gains(Vec<(Gain, u32)>);

impl Gains {
    fn amount(&self, gain: Gain) -> u32 {
        self.0.binary_search_by_key(&gain, |(gain, _)| *gain).map_or(0, |at| self.0[at].1)
    }

    pub fn steps(&self) -> u32 {
        self.amount(Gain::Steps)
    }

    /// A state that has taken a risk is not ranked against one that has not, so a way round every trap is
    /// always followed.
    pub fn is_comparable_with(&self, other: &Gains) -> bool {
        self.amount(Gain::Risk) == other.amount(Gain::Risk)
    }

    /// Whether it has all that `other` has.
    pub fn covers(&self, other: &Gains) -> bool {
        other.0.iter().all(|(gain, amount)| self.amount(*gain) >= *amount)
    }

    /// Whether it has more of some gain than any of `others` has.
    pub fn adds_to<'a>(&self, others: impl Iterator<Item = &'a Gains> + Clone) -> bool {
        self.0.iter().any(|(gain, amount)| others.clone().all(|other| other.amount(*gain) < *amount))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// What to watch in one level.
pub(super) struct GainTracker {
    pub hints: SolverHints,
    dormant: Vec<ActorId>,
    notable: Vec<ActorId>,
    /// Those that are solid or hostile once they are called or switched on.
    risky: BTreeSet<ActorId>,
    /// Actors whose defeat has an effect, so that hitting one is progress.
    guards: BTreeSet<ActorId>,
    /// Counts of [`small_changes`], rising.
    milestones: Vec<usize>,
}

/// Its own, or that of the template that its class names.
fn property<'a>(level: &'a Level, object: &'a Object, name: &str) -> Option<&'a Value> {
    object.properties.get(name).or_else(|| level.assets.templates.get(&object.class)?.properties.get(name))
}

/// The objects that it signals, or leads to.
pub(super) fn targets(object: &Object) -> impl Iterator<Item = u32> {
    let values = object.properties.iter().filter(|(name, _)| name.starts_with("target"));
    values.flat_map(|(_, value)| value.items()).filter_map(Value::as_object)
}

pub(super) fn amount_of(scene: &Scene, variable: &str) -> u32 {
    scene.variable(variable).clamp(0, u32::MAX.into()) as u32
}

/// Everything taken, defeated or broken, each too common to follow by itself.
pub(super) fn small_changes(scene: &Scene) -> usize {
    scene.gone_count() + scene.tile_edits().len()
}

impl GainTracker {
    pub fn of(scene: &Scene, hints: SolverHints) -> GainTracker {
        let level = scene.level();
        let (mut dormant, mut risky, mut guards) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
        let mut alike: BTreeMap<_, Vec<ActorId>> = BTreeMap::new();
        for (object, role, is_dormant) in scene.placed_actors() {
            let id = ActorId(object.id);
            if is_dormant {
                dormant.push(id);
            }
            let stated = |names: &'static [&'static str]| {
                names.iter().filter_map(|name| property(level, object, name))
            };
            let starts_open = stated(hints.closing_properties).any(|value| value.as_bool() == Some(true));
            if starts_open || is_dormant && (role.is_platform() || role.layers.has(Layers::ENEMY)) {
                risky.insert(id);
            }
            let is_reward = |value: &Value| {
                let is_named =
                    value.as_text().is_some_and(|it| !it.is_empty() && !hints.trivial_rewards.contains(&it));
                value.as_bool().unwrap_or(is_named)
            };
            if targets(object).next().is_some() || stated(hints.reward_properties).any(is_reward) {
                guards.insert(id);
            } else if role.layers.has(Layers::PROP) {
                let kind: Vec<_> = stated(hints.kind_properties).map(Value::as_text).collect();
                let art = object.tile.as_ref().map(|tile| (&tile.tileset.name, tile.id));
                alike.entry((&object.class, kind, art)).or_default().push(id);
            }
        }
        let rare = alike.into_values().filter(|ids| ids.len() <= MAX_ALIKE).flatten();
        GainTracker {
            hints,
            dormant,
            risky,
            notable: rare.chain(guards.iter().copied()).collect(),
            guards,
            milestones: Vec::new(),
        }
    }

    pub fn is_guard(&self, id: ActorId) -> bool {
        self.guards.contains(&id)
    }

    /// From now on, having made so many small changes is a gain. False if it adds nothing.
    pub fn add_milestone(&mut self, small_changes: usize) -> bool {
        let is_higher = small_changes > self.milestones.last().copied().unwrap_or(0);
        if is_higher {
            self.milestones.push(small_changes);
        }
        is_higher
    }

    pub fn gains(&self, scene: &Scene, steps: u32) -> Gains {
        let called = self.dormant.iter().filter(|id| scene.presence(**id) != Presence::Asleep);
        let gone = self.notable.iter().filter(|id| scene.presence(**id) == Presence::Gone);
        let changes = small_changes(scene);
        let milestones = self.milestones.partition_point(|milestone| *milestone <= changes) as u32;

        let mut gains = vec![(Gain::Steps, steps), (Gain::Milestones, milestones)];
        let variables = self.hints.progress_variables.iter().enumerate();
        gains.extend(variables.map(|(index, name)| (Gain::Variable(index), amount_of(scene, name))));
        gains.extend(scene.memories().map(|(id, value)| (Gain::Memory(id, value), 1)));
        gains.extend(called.map(|id| (Gain::Called(*id), 1)));
        gains.extend(gone.map(|id| (Gain::Gone(*id), 1)));
        let is_risk =
            |gain: &Gain| matches!(gain, Gain::Memory(id, _) | Gain::Called(id) if self.risky.contains(id));
        gains.push((Gain::Risk, gains.iter().any(|(gain, _)| is_risk(gain)).into()));
        gains.retain(|(_, amount)| *amount > 0);
        gains.sort_unstable();
        Gains(gains)
    }
}
