//! A folder of files, and the program run in it.

pub use crate::common::repository;
use image::{Rgba, RgbaImage};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn succeeded(self) -> Ran {
        assert_eq!(self.status, Some(0), "{self:?}");
        self
    }

    #[track_caller]
    pub fn assert_says(&self, status: i32, parts: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:?}");
        for part in parts {
            assert!(self.err.contains(part), "{part:?} is not in {self:?}");
        }
    }
}

impl Folder {
    /// It holds `sheet.png`: four tiles of 16x16 in which no two pixels are alike.
    pub fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        sheet().save(folder.path("sheet.png")).unwrap();
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Folder {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn vblank(&self, arguments: &[&str]) -> Ran {
        self.run(env!("CARGO_BIN_EXE_vblank"), arguments)
    }

    /// With no display, and with settings of its own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("QT_QPA_PLATFORM", "offscreen");
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"] {
            command.env(name, self.path(".home"));
        }
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Ran {
        let output = self.command(program).args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    pub fn render(&self, map: &str) -> RgbaImage {
        self.vblank(&["render", map, "-o", "out.png"]).succeeded();
        self.picture("out.png")
    }

    /// The warnings of a check that finds no error.
    #[track_caller]
    pub fn warnings(&self, path: &str) -> Vec<String> {
        let ran = self.vblank(&["check", path]).succeeded();
        ran.err.lines().filter_map(|line| line.strip_prefix("warning: ")).map(Into::into).collect()
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// The summary of a run.
    pub fn play(&self, map: &str, input: &str) -> Value {
        self.vblank(&["run", map, "--input", input, "--json"]).succeeded().json()
    }
}

pub fn sheet() -> RgbaImage {
    RgbaImage::from_fn(32, 32, |x, y| Rgba([x as u8 * 8, y as u8 * 8, 100, 255]))
}

pub const TILESET: &str = r#"<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="4" columns="2"><image source="sheet.png" width="32" height="32"/></tileset>"#;

/// [`TILESET`] with some `<tile>` elements.
pub fn tileset_with(tiles: &str) -> String {
    TILESET.replace("</tileset>", &format!("{tiles}</tileset>"))
}

/// A map of 16 px cells, with each of `parts` on a line of its own from line 2.
pub fn map([columns, rows]: [usize; 2], parts: &[&str]) -> String {
    format!(
        "<map version=\"1.8\" orientation=\"orthogonal\" width=\"{columns}\" height=\"{rows}\" tilewidth=\"16\" tileheight=\"16\">\n{}\n</map>\n",
        parts.join("\n")
    )
}

/// A tile layer from rows of digits, with `.` for an empty cell.
pub fn layer(name: &str, rows: &[&str]) -> String {
    let cells: Vec<String> =
        rows.concat().chars().map(|it| it.to_digit(10).unwrap_or(0).to_string()).collect();
    format!(
        r#"<layer name="{name}" width="{}" height="{}"><data encoding="csv">{}</data></layer>"#,
        rows[0].len(),
        rows.len(),
        cells.join(",")
    )
}

pub fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

/// Each is a name, a type and a value.
pub fn properties(all: &[(&str, &str, &str)]) -> String {
    let property = |(name, kind, value): &(_, _, _)| {
        format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#)
    };
    format!("<properties>{}</properties>", all.iter().map(property).collect::<String>())
}

pub fn actor<'a>(summary: &'a Value, class: &str) -> &'a Value {
    let mut actors = summary["actors"].as_array().unwrap().iter();
    actors.find(|actor| actor["class"] == class).unwrap_or_else(|| panic!("no {class} in {summary}"))
}

/// The bottom centre of an actor.
pub fn foot(actor: &Value) -> [f64; 2] {
    let [x, y, width, height] = ["x", "y", "w", "h"].map(|key| actor[key].as_f64().unwrap());
    [x + width / 2.0, y + height]
}

/// How many pixels differ by more than rounding. Tiled blends with premultiplied colours.
pub fn differing(ours: &RgbaImage, theirs: &RgbaImage) -> usize {
    assert_eq!(ours.dimensions(), theirs.dimensions());
    let shown = |Rgba([red, green, blue, alpha]): Rgba<u8>| {
        [red, green, blue, 255].map(|part| i32::from(part) * i32::from(alpha) / 255)
    };
    let differs =
        |(a, b): &(&Rgba<u8>, &Rgba<u8>)| shown(**a).iter().zip(shown(**b)).any(|(a, b)| (a - b).abs() > 3);
    ours.pixels().zip(theirs.pixels()).filter(differs).count()
}

/// Every file under `folder`, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.into_iter().flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
