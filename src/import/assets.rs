//! The art and templates that a project's levels share.

use super::ImportResult;
use super::reader::{Cache, Reader};
use crate::io::files::{Files, stem};
use crate::level::{ProjectAssets, Severity};
use crate::math::Vec2;
use std::path::Path;
use std::sync::{Arc, LazyLock};

pub(super) struct StockAssets {
    pub assets: Arc<ProjectAssets>,
    /// The bundled levels use the same files.
    pub cache: Cache,
}

pub(super) static STOCK: LazyLock<ImportResult<StockAssets>> = LazyLock::new(|| {
    let (mut assets, mut reader) = (ProjectAssets::default(), Reader::new(Files::embedded()));
    add_sprites(&mut assets, &mut reader, Path::new("sprites"))?;
    add_templates(&mut assets, &mut reader, Path::new("levels/templates"))?;
    Ok(StockAssets { assets: Arc::new(assets), cache: reader.cache })
});

pub(super) fn add_sprites(
    assets: &mut ProjectAssets,
    reader: &mut Reader,
    folder: &Path,
) -> ImportResult<()> {
    for path in reader.files.list_ending(folder, &["tsx", "tsj"]) {
        assets.sprites.insert(stem(&path).to_lowercase(), reader.sheet(&path)?.tileset.clone());
    }
    Ok(())
}

pub(super) fn add_templates(
    assets: &mut ProjectAssets,
    reader: &mut Reader,
    folder: &Path,
) -> ImportResult<()> {
    for path in reader.files.list_ending(folder, &["tx", "tj"]) {
        let draft = reader.template(&path)?;
        let object =
            (*draft).clone().into_object(Vec2::ZERO).map_err(|it| draft.place.note(Severity::Error, it))?;
        // A template of scenery or terrain is only a convenience in the editor.
        if !object.class.is_empty()
            && !super::vocabulary::TERRAIN.iter().any(|(word, _)| *word == object.class)
        {
            assets.classes.insert(object.class.clone());
            assets.templates.insert(stem(&path).to_lowercase(), object);
        }
    }
    Ok(())
}

/// A project that replaces the sprite `NAME` loses the stock `NAME-big` and the like, which would not match it.
pub(super) fn drop_stock_forms(assets: &mut ProjectAssets, stock: &ProjectAssets) {
    let is_stock =
        |name: &str, art: &_| stock.sprites.get(name).is_some_and(|it| std::sync::Arc::ptr_eq(it, art));
    let own = assets.sprites.iter().filter(|(name, art)| !is_stock(name, art));
    let prefixes: Vec<_> = own.map(|(name, _)| format!("{name}-")).collect();
    assets
        .sprites
        .retain(|name, art| !(is_stock(name, art) && prefixes.iter().any(|it| name.starts_with(it))));
}
