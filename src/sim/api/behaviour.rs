//! What a game implements: one [`Behaviour`] for each class, and its [`Rules`].

use crate::class::Class;
use crate::collide::{Loss, Moved};
use crate::math::{State, StateHasher, Vec2};
use crate::sim::{ActorId, Layers, Me, Scene, Setup};
use anyhow::Result;
use std::any::Any;

/// A class of actor. The value is one actor's own state; snapshots clone it and hashes read it, so it
/// must hold everything that the actor remembers.
///
/// ```
/// use vblank::{Behaviour, Class, Fx, Game, Layers, Me, Setup, Touch};
///
/// #[derive(Clone)]
/// struct Hopper { jump: Fx }
/// vblank::state!(Hopper { jump });
///
/// impl Behaviour for Hopper {
///     fn class() -> Class {
///         Class::new("hopper", "Jumps on the spot.").sprite("frog").length("jump", 4.0, "Its take-off speed.")
///     }
///     fn spawn(setup: &mut Setup) -> anyhow::Result<Self> {
///         setup.body.gravity = setup.scale() / 4;
///         setup.role.meet(Layers::ENEMY, Layers::PLAYER);
///         Ok(Hopper { jump: setup.length("jump") })
///     }
///     fn think(&mut self, me: &mut Me) {
///         if me.body.is_grounded() {
///             me.body.velocity.y = -self.jump;
///         }
///     }
///     fn touch(&mut self, me: &mut Me, touch: &Touch) {
///         me.signal(touch.other, vblank::game::HURT);
///     }
/// }
///
/// let game: Game = vblank::game::stock().with::<Hopper>();
/// ```
pub trait Behaviour: State + Clone + Send + Sync + 'static {
    /// False for a class that needs none of the methods below but `spawn`. A crowd of those ticks faster.
    const REACTS: bool = true;

    /// Its name and properties.
    fn class() -> Class;

    /// Makes one actor from its object. It runs when the level loads, so that a tick cannot fail; the
    /// result is cloned each time that the actor wakes.
    fn spawn(setup: &mut Setup) -> Result<Self>;

    /// Runs on each tick before anything moves, in order of id.
    fn think(&mut self, _me: &mut Me) {}

    /// Runs once it has moved and responded to terrain.
    fn moved(&mut self, _me: &mut Me, _moved: &Moved) {}

    /// Runs for each actor whose hit box it overlapped in this tick, earliest first.
    fn touch(&mut self, _me: &mut Me, _touch: &Touch) {}

    /// Runs after all touches, for each signal sent to it.
    fn signal(&mut self, _me: &mut Me, _signal: Signal) {}

    /// Runs just before it is removed for having been crushed, vanished or fallen out of the map.
    fn lost(&mut self, _me: &mut Me, _loss: Loss) {}
}

/// What belongs to a level and not to any one actor: the clock, winning, the status bar.
pub trait Rules: State + Clone + Send + Sync + 'static {
    /// Runs at the end of each tick.
    fn update(&mut self, _scene: &mut Scene) {}

    /// The status bar, as columns of a label and a value.
    fn status(&self, _scene: &Scene) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

/// One actor's view of a contact.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Touch<'a> {
    /// Whom it touched.
    pub other: ActorId,
    /// The groups that the other belongs to.
    pub layers: Layers,
    /// The name of its own part that touched.
    pub part: &'a str,
    /// The name of the other's.
    pub other_part: &'a str,
    /// A unit vector that points away from the other: downward if the other came from above.
    pub normal: Vec2,
    /// Where they first touched.
    pub point: Vec2,
    /// Whether they were closing along the normal.
    pub approaching: bool,
    /// How far it went on after the touch. Zero if they began the tick overlapping.
    pub overshoot: Vec2,
}

/// A message from one actor to another, which is the only way for one to change another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signal {
    /// What it means, such as [`game::HURT`](crate::game::HURT). A receiver ignores names that it does not know.
    pub name: &'static str,
    /// The sender, unless that was the rules.
    pub from: Option<ActorId>,
    /// A place or velocity, if the name calls for one.
    pub value: Vec2,
}

/// What an actor is asked to react to.
#[derive(Clone, Copy)]
pub(crate) enum Callback<'a> {
    Think,
    Moved(&'a Moved),
    Touch(&'a Touch<'a>),
    Signal(Signal),
    Lost(Loss),
}

/// A [`Behaviour`] of any type.
pub(crate) trait DynBehaviour: Any + Send + Sync {
    fn react(&mut self, me: &mut Me, callback: Callback);
    fn feed_state(&self, hasher: &mut StateHasher);
    fn clone_boxed(&self) -> Box<dyn DynBehaviour>;
}

impl<B: Behaviour> DynBehaviour for B {
    fn react(&mut self, me: &mut Me, callback: Callback) {
        match callback {
            Callback::Think => self.think(me),
            Callback::Moved(moved) => self.moved(me, moved),
            Callback::Touch(touch) => self.touch(me, touch),
            Callback::Signal(signal) => self.signal(me, signal),
            Callback::Lost(loss) => self.lost(me, loss),
        }
    }

    fn feed_state(&self, hasher: &mut StateHasher) {
        self.feed(hasher);
    }

    fn clone_boxed(&self) -> Box<dyn DynBehaviour> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn DynBehaviour> {
    fn clone(&self) -> Self {
        (**self).clone_boxed()
    }
}

/// [`Rules`] of any type.
pub(crate) trait DynRules: Send + Sync {
    fn update_rules(&mut self, scene: &mut Scene);
    fn columns(&self, scene: &Scene) -> Vec<(&'static str, String)>;
    fn feed_rules(&self, hasher: &mut StateHasher);
    fn clone_rules(&self) -> Box<dyn DynRules>;
}

impl<R: Rules> DynRules for R {
    fn update_rules(&mut self, scene: &mut Scene) {
        self.update(scene);
    }

    fn columns(&self, scene: &Scene) -> Vec<(&'static str, String)> {
        self.status(scene)
    }

    fn feed_rules(&self, hasher: &mut StateHasher) {
        self.feed(hasher);
    }

    fn clone_rules(&self) -> Box<dyn DynRules> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn DynRules> {
    fn clone(&self) -> Self {
        (**self).clone_rules()
    }
}
