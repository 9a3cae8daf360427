//! What the bundled classes mean to the importer.

use vblank::ImportHints;

/// The bundled classes, and the words that other engines' maps use for them.
#[allow(clippy::field_reassign_with_default, reason = "another crate cannot build it with a literal")]
pub fn import_hints() -> ImportHints {
    let mut hints = ImportHints::default();
    hints.actor_classes = &["goal", "walker", "platform", "body", "coin", "enemy", "pickup", "switch"];
    hints.native_classes = &["walker", "body"];
    hints.dangerous_classes = &["walker", "enemy", "gate"];
    hints.floor_classes = &["platform"];
    hints.goal_class = Some("goal");
    hints.goal_words = "goal exit finish flag flagpole win victory end";
    hints.player_words = "hero";
    hints.enemy_words = "enemy enemies monster";
    hints.actor_words = "mob npc coin gem item pickup collectible collectable powerup treasure spawner \
        checkpoint door key exit goal";
    hints.filler_words = "door";
    hints.sprite_variants = &["big", "blaze"];
    hints
}
