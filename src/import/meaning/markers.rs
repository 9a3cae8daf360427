//! The start and the goal in a map that was made for another engine.

use super::interpretation::Interpretation;
use super::painted;
use super::words::{Words, labels};
use crate::import::ImportResult;
use crate::import::vocabulary::is_actor;
use crate::io::text::quoted;
use crate::level::{Cell, Content, Object, Outline, Properties, Value};
use crate::math::{Aabb, Fx, Vec2};
use std::cmp::Reverse;

/// More tiles than this that are called a goal are decoration.
const MOST_GOALS: usize = 64;
/// How tall another game's player is taken to be on screen.
const PLAYER_HEIGHT_PX: i64 = 28;

enum Mark {
    /// By layer, and position in it.
    Object(usize, usize),
    /// By layer, and tile.
    Cells(usize, Cell),
}

/// Finds each object and painted tile that `rank` gives a rank by one of its names, with that name.
/// A name that is only its layer's ranks below every other.
fn marks(
    interpretation: &Interpretation,
    rank: impl Fn(&Words<'_>) -> Option<u8>,
) -> Vec<(u8, Mark, String)> {
    let level = &interpretation.map.level;
    let mut found = Vec::new();
    for (layer, source) in
        interpretation.map.layers.iter().enumerate().filter(|(index, _)| interpretation.is_open(*index))
    {
        let layer_name = level.layers[layer].name.as_str();
        let by_layer =
            rank(&Words::of(layer_name, interpretation.hints())).map(|rank| (rank, layer_name.to_owned()));
        let best = |name: &str, class: &str, properties: &Properties| {
            let own = [name, class].into_iter().chain(labels(properties));
            let own = own
                .filter_map(|it| Some((rank(&Words::of(it, interpretation.hints()))? + 10, it.to_owned())))
                .max();
            let is_other =
                || [name, class].iter().any(|it| Words::of(it, interpretation.hints()).sense().is_some());
            own.or_else(|| by_layer.clone().filter(|_| !is_other()))
        };
        let is_free = |class: &str| !is_actor(class, &level.assets) && class != "scenery";
        for (index, placed) in source.objects.iter().enumerate().filter(|(_, placed)| !placed.is_text) {
            let Object { name, class, properties, outline, .. } = &placed.object;
            let mark = best(name, &placed.written_class, properties)
                .filter(|_| is_free(class) && !matches!(outline, Outline::Polyline(_)));
            found.extend(mark.map(|(rank, word)| (rank, Mark::Object(layer, index), word)));
        }
        for (cell, _) in interpretation.tile_counts.tiles(layer).filter(|(_, count)| *count <= MOST_GOALS) {
            let tile = level.tile(cell).filter(|tile| !tile.material.is_solid() && is_free(&tile.class));
            let mark = tile.and_then(|tile| best("", &tile.written_class, &tile.properties));
            found.extend(mark.map(|(rank, word)| (rank, Mark::Cells(layer, cell), word)));
        }
    }
    found
}

impl Interpretation {
    fn cells_holding(&self, layer: usize, tile: Cell) -> Vec<(usize, Cell)> {
        let Content::Tiles(tiles) = &self.map.level.layers[layer].content else { return Vec::new() };
        let cells = tiles.cells.iter().copied().enumerate();
        cells.filter(|(_, cell)| super::tile_counts::unflipped(*cell) == tile).collect()
    }

    /// The object that `mark` is or becomes, made an actor of `class`.
    fn make_actors(&mut self, mark: &Mark, class: &str) -> ImportResult<Vec<&mut Object>> {
        let mut objects = match *mark {
            Mark::Object(layer, index) => vec![&mut self.map.layers[layer].objects[index].object],
            Mark::Cells(layer, tile) => {
                let mut cells = self.cells_holding(layer, tile);
                cells.truncate(if class == "player" { 1 } else { MOST_GOALS });
                let first = self.map.level.objects.len();
                painted::lift(&mut self.map, layer, &cells, Some(class))?;
                self.map.level.objects[first..].iter_mut().collect()
            }
        };
        for object in &mut objects {
            (object.class, object.properties) = (class.into(), Properties::default());
        }
        Ok(objects)
    }
}

/// Returns where the start is, if something marks it.
pub(super) fn start(interpretation: &mut Interpretation) -> ImportResult<Option<Aabb>> {
    let found = marks(interpretation, |words| words.start_rank());
    let Some((_, mark, word)) = found.into_iter().min_by_key(|(rank, ..)| Reverse(*rank)) else {
        return Ok(None);
    };
    let Some(object) = interpretation.make_actors(&mark, "player")?.pop() else { return Ok(None) };
    // Another game's player has no animations that we know, so the project's stands in.
    let is_drawn = object.tile.take().is_some();
    let (area, place) = (object.outline.bounds(), object.place.clone());
    object.outline = Outline::Rect(area);
    interpretation.infer(&place, format!("{} is the `player`", quoted(&word)));

    let level = &mut interpretation.map.level;
    if is_drawn && level.tile_layers().next().is_none() && level.properties.get("scale").is_none() {
        let scale = Fx::int(area.size().y.share(1, PLAYER_HEIGHT_PX).round().min(64));
        if scale > level.scale {
            level.scale = scale;
            level.properties.set("scale", Value::Number(scale.to_f64()));
            interpretation.infer(
                &place,
                format!("the `scale` is {scale}: there are no tiles, so its player's size decides"),
            );
        }
    }
    Ok(Some(area))
}

/// Makes an actor of `class` from each mark of the level's end.
pub(super) fn goals(
    interpretation: &mut Interpretation,
    class: &str,
    start: Option<Aabb>,
) -> ImportResult<()> {
    let reach = Fx::int(16) * interpretation.map.level.scale;
    let mut said = Vec::new();
    for (_, mark, word) in marks(interpretation, |words| words.is_goal().then_some(0)).iter().take(MOST_GOALS)
    {
        // An exit at the start leads back to the level before.
        if let (Mark::Object(layer, index), Some(start)) = (mark, start)
            && interpretation.map.layers[*layer].objects[*index]
                .object
                .outline
                .bounds()
                .grown(reach)
                .overlaps(start.grown(reach))
        {
            continue;
        }
        let mut place = None;
        for object in interpretation.make_actors(mark, class)? {
            let area = object.outline.bounds();
            let is_point = area.size().x == Fx::ZERO || area.size().y == Fx::ZERO;
            let size = Vec2::new(reach, reach + reach);
            object.outline =
                Outline::Rect(if is_point { Aabb::standing_on(area.foot(), size) } else { area });
            place = Some(object.place.clone());
        }
        if let Some(place) = place.filter(|_| !said.contains(&word)) {
            said.push(word);
            interpretation.infer(&place, format!("{} is a `{class}`", quoted(word)));
        }
    }
    Ok(())
}
