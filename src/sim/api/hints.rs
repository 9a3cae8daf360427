//! What the solver needs to know of a game.

/// Tells the solver what counts as getting somewhere. Start from
/// [`game::solver_hints`](crate::game::solver_hints), which is the default, or from `SolverHints::default()`,
/// which gives no help at all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolverHints {
    /// The class of the objects to head for.
    pub goal_class: &'static str,
    /// The variable to raise in a level that has no such object.
    pub score_variable: &'static str,
    /// Variables whose rise may open a way, so that old ground is worth searching again.
    pub progress_variables: &'static [&'static str],
    /// An actor that has any of these properties set is worth defeating.
    pub reward_properties: &'static [&'static str],
    /// Values of those properties that are no reward.
    pub trivial_rewards: &'static [&'static str],
    /// Properties that make an actor block the way once it is switched on.
    pub closing_properties: &'static [&'static str],
    /// Properties that tell one kind of collectable from another of the same class.
    pub kind_properties: &'static [&'static str],
}
