//! A game's files: its manifest, levels, art and music.

use super::assets::{self, STOCK};
use super::document::{self, Element};
use super::manifest::{MANIFEST, Manifest, Reference};
use super::map::{self, Map};
use super::reader::Reader;
use super::settings::TomlNode;
use super::{ImportResult, automapping, editor_types, meaning};
use crate::io::files::{Files, folder_of, has_ending, stem, tidy};
use crate::io::text::quoted;
use crate::level::{Image, ImportHints, Level, Note, Notes, ProjectAssets, Severity, did_you_mean};
use crate::sim::Game;
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAP_ENDINGS: [&str; 3] = ["tmx", "tmj", "json"];
/// Tilesets, templates and worlds.
pub(crate) const PART_ENDINGS: [&str; 5] = ["tsx", "tsj", "tx", "tj", "world"];
const BUNDLED_FOLDER: &str = "levels";

/// One of a project's maps.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// The file's stem.
    pub name: String,
    /// A line about it from the manifest; it may be empty.
    pub caption: String,
    pub path: PathBuf,
}

/// The text of a `.tune` file.
#[derive(Clone, Debug)]
pub(crate) struct TuneFile {
    /// The file's stem, in lower case.
    pub name: String,
    /// As messages show it.
    pub file: String,
    pub text: String,
}

/// A whole game: a folder with a `vblank.toml` that lists its levels, art, music and tuning.
///
/// ```
/// let project = vblank::Project::bundled();
/// assert_eq!(project.title(), "Wick and the Last Beacon");
/// ```
#[derive(Clone, Debug)]
pub struct Project {
    files: Files,
    folder: PathBuf,
    /// None for maps that belong to no project: they get the stock assets alone.
    manifest: Option<Arc<Manifest>>,
    levels: Vec<Entry>,
    scenes: Vec<Entry>,
    /// Starting values that come after the manifest's.
    overrides: Vec<(String, i64)>,
    hints: ImportHints,
}

impl Project {
    /// The game that is built into the program.
    pub fn bundled() -> Project {
        Project::open_in(Files::embedded(), Path::new(BUNDLED_FOLDER))
            .expect("a test reads the bundled manifest")
    }

    /// The project in `folder`. A folder of maps with no manifest is played in order of name.
    pub fn open(folder: impl AsRef<Path>) -> Result<Project> {
        Project::open_in(Files::disk(), folder.as_ref())
    }

    /// `folder` may also be the path of the manifest, of a Tiled project file, or of a tileset or template
    /// in the project.
    pub(crate) fn open_in(files: Files, folder: &Path) -> Result<Project> {
        let home = home_of_part(&files, folder);
        let folder =
            home.as_deref().unwrap_or(if files.is_file(folder) { folder_of(folder) } else { folder });
        let project = Project::read(files, folder)?;
        if project.manifest.is_none() && project.levels.is_empty() {
            bail!("{}: this is not a project: there is no {MANIFEST} in it, and no map", folder.display());
        }
        Ok(project)
    }

    /// Whether a command's argument means a project instead of one level.
    pub(crate) fn is_at(path: &Path) -> bool {
        path.is_dir()
            || path.ends_with(MANIFEST)
            || has_ending(path, &["tiled-project"])
            || home_of_part(&Files::disk(), path).is_some()
    }

    /// The project that a bundled level's name or a map's path belongs to, and what to
    /// [`load`](Self::load) from it.
    pub(crate) fn holding(level: &Path) -> Result<(Project, Entry)> {
        let bundled = Project::bundled();
        if let Some(entry) = bundled.entry(&level.to_string_lossy()).filter(|_| !level.is_file()).cloned() {
            return Ok((bundled, entry));
        }
        if !level.exists() && level.extension().is_none() && level.iter().count() <= 1 {
            let name = level.to_string_lossy();
            let hint = did_you_mean(&name, bundled.entries().map(|entry| entry.name.as_str()));
            bail!(
                "{name}: there is no such file, and no bundled level has that name (see `vblank levels`){hint}"
            );
        }
        Project::holding_in(Files::disk(), level)
    }

    pub(crate) fn holding_in(files: Files, map: &Path) -> Result<(Project, Entry)> {
        let project = match home_of(&files, map) {
            Some(folder) => Project::read(files, &folder)?,
            None => Project::bare(files, folder_of(map)),
        };
        Ok((project, Entry { name: stem(map), caption: String::new(), path: tidy(map) }))
    }

    fn bare(files: Files, folder: &Path) -> Project {
        Project {
            files,
            folder: tidy(folder),
            manifest: None,
            levels: Vec::new(),
            scenes: Vec::new(),
            overrides: Vec::new(),
            hints: crate::game::import_hints(),
        }
    }

    fn read(files: Files, folder: &Path) -> ImportResult<Project> {
        let mut project = Project::bare(files, folder);
        let settings = TomlNode::read(&project.files, &project.folder.join(MANIFEST))?;
        let manifest = settings.as_ref().map(Manifest::of).transpose()?;
        let entry = |(map, caption): &(Reference, String)| {
            let path = project.map_path(map);
            Entry { name: stem(&path), caption: caption.clone(), path }
        };
        let scenes: Vec<Entry> = manifest.iter().flat_map(|it| &it.scenes).map(entry).collect();
        let levels = match manifest.as_ref().and_then(|it| it.levels.as_ref()) {
            Some(listed) => listed.iter().map(entry).collect(),
            None => {
                let rules = automapping::rule_maps(&project.files, &project.folder);
                (project.files.list_ending(&project.folder, &MAP_ENDINGS[..2]).into_iter())
                    .filter(|path| !rules.contains(path) && scenes.iter().all(|scene| scene.path != *path))
                    .map(|path| Entry { name: stem(&path), caption: String::new(), path })
                    .collect()
            }
        };
        (project.levels, project.scenes, project.manifest) = (levels, scenes, manifest.map(Arc::new));
        Ok(project)
    }

    fn path(&self, reference: &Reference) -> PathBuf {
        Reader::new(self.files.clone()).resolve(&self.folder, &reference.path, &reference.place)
    }

    /// A level may be listed without its file's ending.
    fn map_path(&self, map: &Reference) -> PathBuf {
        let path = self.path(map);
        if has_ending(&path, &MAP_ENDINGS) || self.files.is_file(&path) {
            return path;
        }
        let ended = MAP_ENDINGS.map(|ending| PathBuf::from(format!("{}.{ending}", path.display())));
        ended.iter().find(|path| self.files.is_file(path)).unwrap_or(&ended[0]).clone()
    }

    /// The same project with its manifest read again. A manifest that has gone is an error, since
    /// editors remove a file for a moment as they save it.
    pub(crate) fn reopened(&self) -> Result<Project> {
        if self.manifest.is_none() {
            return Ok(self.clone());
        }
        let project = Project::read(self.files.clone(), &self.folder)?;
        if project.manifest.is_none() {
            bail!("{}: cannot read it: there is no such file", self.folder.join(MANIFEST).display());
        }
        Ok(Project { hints: self.hints, ..project.with_variables(self.overrides.clone()) })
    }

    /// Makes it read maps with `game`'s [`ImportHints`], if that has any, in place of the bundled game's.
    pub fn for_game(self, game: &Game) -> Project {
        Project { hints: game.import_hints.unwrap_or(self.hints), ..self }
    }

    /// What names its saves. It is safe as a folder's name.
    pub(crate) fn id(&self) -> Option<&str> {
        self.manifest.as_ref()?.id.as_deref()
    }

    pub(crate) fn with_variables(self, overrides: Vec<(String, i64)>) -> Project {
        Project { overrides, ..self }
    }

    /// The values that variables start with. Of two for one name, the later counts.
    pub(crate) fn variables(&self) -> Vec<(String, i64)> {
        self.manifest.iter().flat_map(|it| &it.variables).chain(&self.overrides).cloned().collect()
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn files(&self) -> &Files {
        &self.files
    }

    /// The name on its title screen.
    pub fn title(&self) -> &str {
        let stated = self.manifest.as_ref().and_then(|it| it.title.as_deref());
        stated.or_else(|| self.folder.file_name()?.to_str()).unwrap_or("vblank")
    }

    pub(crate) fn ending(&self) -> &str {
        self.manifest.as_ref().and_then(|it| it.ending.as_deref()).unwrap_or("The end")
    }

    pub(crate) fn title_picture(&self) -> Result<Option<Arc<Image>>> {
        self.picture(self.manifest.as_ref().and_then(|it| it.title_picture.as_ref()))
    }

    pub(crate) fn ending_picture(&self) -> Result<Option<Arc<Image>>> {
        self.picture(self.manifest.as_ref().and_then(|it| it.ending_picture.as_ref()))
    }

    fn picture(&self, reference: Option<&Reference>) -> Result<Option<Arc<Image>>> {
        let Some(reference) = reference else { return Ok(None) };
        let image = Reader::new(self.files.clone()).image(&self.path(reference), None);
        Ok(Some(image.map_err(|cause| reference.place.note(Severity::Error, cause))?))
    }

    /// The names of its levels, in the order of play.
    pub fn level_names(&self) -> impl Iterator<Item = &str> {
        self.levels.iter().map(|entry| entry.name.as_str())
    }

    pub(crate) fn levels(&self) -> &[Entry] {
        &self.levels
    }

    /// Maps outside the order of play.
    pub(crate) fn scenes(&self) -> &[Entry] {
        &self.scenes
    }

    /// Levels, then scenes.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.levels.iter().chain(&self.scenes)
    }

    pub(crate) fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.name.eq_ignore_ascii_case(name))
    }

    /// Reads the level or scene whose file has the stem `name`.
    pub fn load(&self, name: &str) -> Result<Level> {
        self.load_entry(self.entry(name).with_context(|| {
            let hint = did_you_mean(name, self.entries().map(|entry| entry.name.as_str()));
            format!("{} has no level {}{hint}", quoted(self.title()), quoted(name))
        })?)
    }

    /// Reads a map, and the project's art, as they are now.
    pub(crate) fn load_entry(&self, entry: &Entry) -> Result<Level> {
        self.load_from(&entry.path, |reader| reader.document(&entry.path, "map"))
    }

    fn load_from(
        &self,
        path: &Path,
        root: impl FnOnce(&mut Reader) -> ImportResult<Element>,
    ) -> Result<Level> {
        let mut reader = self.reader()?;
        let class_defaults = editor_types::read(&mut reader, folder_of(path));
        let root = root(&mut reader)?;
        let mut assets =
            ProjectAssets { variables: self.variables(), hints: self.hints, ..self.assets(&mut reader)? };
        // An actor's defaults come after its project's tuning, so they wait until it is spawned.
        (assets.editor_defaults, reader.class_defaults) =
            class_defaults.into_iter().partition(|(class, _)| super::vocabulary::is_actor(class, &assets));
        let map = map::read(&mut reader, &root, path)?;
        drop(root);
        Ok(meaning::interpret(map, assets, reader, path, self.manifest.is_some())?)
    }

    /// Reads a map only as far as drawing needs, so it need not be playable.
    pub(crate) fn load_picture(&self, entry: &Entry) -> Result<Level> {
        let mut reader = self.reader()?;
        let root = reader.document(&entry.path, "map")?;
        let Map { level, .. } = map::read(&mut reader, &root, &entry.path)?;
        Ok(Level { notes: Notes::grouped(reader.notes), ..level })
    }

    fn reader(&self) -> ImportResult<Reader> {
        let mut reader = Reader::new(self.files.clone());
        if self.files.is_embedded() {
            reader.cache = STOCK.as_ref().map_err(Note::clone)?.cache.clone();
        }
        Ok(reader)
    }

    fn assets(&self, reader: &mut Reader) -> ImportResult<ProjectAssets> {
        let stock = &STOCK.as_ref().map_err(Note::clone)?.assets;
        let mut assets = ProjectAssets::clone(stock);
        let Some(manifest) = &self.manifest else { return Ok(assets) };
        assets.stock = Some(stock.clone());
        assets::add_sprites(&mut assets, reader, &self.sprites_folder()?)?;
        assets::add_templates(
            &mut assets,
            reader,
            &self.subfolder(manifest.templates.as_ref(), "templates")?,
        )?;
        for (name, art) in &manifest.art {
            let unusable = |cause| art.place.note(Severity::Error, format!("cannot use the tileset {cause}"));
            assets
                .sprites
                .insert(name.clone(), reader.sheet(&self.path(art)).map_err(unusable)?.tileset.clone());
        }
        assets::drop_stock_forms(&mut assets, stock);
        assets.tuning = manifest.tuning.clone();
        Ok(assets)
    }

    pub(crate) fn sprites_folder(&self) -> ImportResult<PathBuf> {
        self.subfolder(self.manifest.as_ref().and_then(|it| it.sprites.as_ref()), "sprites")
    }

    pub(crate) fn music_folder(&self) -> ImportResult<PathBuf> {
        self.subfolder(self.manifest.as_ref().and_then(|it| it.music.as_ref()), "music")
    }

    fn subfolder(&self, stated: Option<&Reference>, default: &str) -> ImportResult<PathBuf> {
        let Some(stated) = stated else { return Ok(self.folder.join(default)) };
        let folder = self.path(stated);
        // Only the disk has empty folders; elsewhere one with nothing needed in it is simply absent.
        if self.files.is_disk() && !folder.join(".").is_dir() {
            return Err(stated
                .place
                .note(Severity::Error, format!("there is no folder {}", folder.display())));
        }
        Ok(folder)
    }

    /// The stock tunes, overlaid with the project's.
    pub(crate) fn music(&self) -> Result<Vec<TuneFile>> {
        self.tunes("")
    }

    /// The stock sound effects, overlaid with the project's.
    pub(crate) fn effects(&self) -> Result<Vec<TuneFile>> {
        self.tunes("effects")
    }

    fn tunes(&self, inner: &str) -> Result<Vec<TuneFile>> {
        let mut sources = vec![(Files::embedded(), PathBuf::from("music"))];
        if self.manifest.is_some() {
            sources.push((self.files.clone(), self.music_folder()?));
        }
        let mut tunes = BTreeMap::new();
        for (files, folder) in sources {
            for path in files.list_ending(&folder.join(inner), &["tune"]) {
                let (name, file) = (stem(&path).to_lowercase(), path.display().to_string());
                let text = files.read_text(&path).with_context(|| format!("cannot read {file}"))?;
                tunes.insert(name.clone(), TuneFile { name, file, text });
            }
        }
        Ok(tunes.into_values().collect())
    }

    /// The text of the file beside a map that has its name and another `ending`, such as `replay`.
    pub(crate) fn side_file(&self, entry: &Entry, ending: &str) -> Result<Option<String>> {
        let path = entry.path.with_extension(ending);
        self.files.read_optional(&path).with_context(|| format!("cannot read {}", path.display()))
    }
}

/// The nearest folder with a manifest that holds `file`.
fn home_of(files: &Files, file: &Path) -> Option<PathBuf> {
    files.upward_from(folder_of(file)).find(|folder| files.is_file(&folder.join(MANIFEST)))
}

/// The same, if `file` is one that Tiled can have open but is not a map.
fn home_of_part(files: &Files, file: &Path) -> Option<PathBuf> {
    (has_ending(file, &PART_ENDINGS) && files.is_file(file)).then(|| home_of(files, file))?
}

impl Level {
    /// Reads a bundled level by its name, or a Tiled map by its path. A map inside a project gets that
    /// project's art and tuning.
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<Level> {
        let (project, entry) = Project::holding(name_or_path.as_ref())?;
        project.load_entry(&entry)
    }

    /// Reads a map from its TMX or JSON text. Paths in it start from the bundled `levels` folder.
    ///
    /// ```
    /// let text = r#"<map width="16" height="15" tilewidth="16" tileheight="16"/>"#;
    /// let level = vblank::Level::from_tmx("empty", text)?;
    /// assert_eq!(level.bounds(), vblank::Aabb::int(0, 0, 256, 240));
    /// # anyhow::Ok(())
    /// ```
    pub fn from_tmx(name: &str, text: &str) -> Result<Level> {
        let folder = Path::new(BUNDLED_FOLDER);
        let text = crate::io::text::decode(text.as_bytes());
        let level = Project::bare(Files::embedded(), folder).load_from(&folder.join("_.tmx"), |reader| {
            Ok(reader.prepared(document::parse(&name.into(), &text, "map")?))
        })?;
        Ok(Level { name: name.into(), ..level })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_that_goes_missing_is_an_error_until_it_is_back() {
        let folder = tempfile::tempdir().unwrap();
        let manifest = folder.path().join(MANIFEST);
        std::fs::write(&manifest, "title = 'Before'").unwrap();
        let project = Project::open(folder.path()).unwrap();
        std::fs::remove_file(&manifest).unwrap();
        assert!(project.reopened().unwrap_err().to_string().contains("vblank.toml: cannot read it"));
        std::fs::write(&manifest, "title = 'After'").unwrap();
        assert_eq!(project.reopened().unwrap().title(), "After");
    }

    #[test]
    fn an_id_must_be_safe_as_a_folders_name() {
        let open = |id: &str| {
            let files = Files::memory([(MANIFEST.into(), format!("id = '{id}'").into_bytes())]);
            Project::open_in(files, Path::new(""))
        };
        for id in ["org.example.game", "\u{e9}tang 2", "console"] {
            assert_eq!(open(id).unwrap().id(), Some(id));
        }
        for id in ["", "..", "../up", "a/b", "a\\b", "c:", "dot.", "NUL", "com1.x", &"x".repeat(65)] {
            assert!(open(id).unwrap_err().to_string().starts_with("vblank.toml:1: `id`"), "{id}");
        }
    }
}
