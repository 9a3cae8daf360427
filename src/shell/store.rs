//! Where saved files live.

use std::io;

/// A few small named files that outlast the program.
pub trait SaveStore {
    /// The file's contents, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file whole, or not at all.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// Gives a file a name that is not in use.
    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()>;

    /// Where a person would find the file.
    fn place(&self, name: &str) -> String;
}
