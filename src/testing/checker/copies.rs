//! Every copy opens and verifies.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::world::World;
use crate::record::Record;
use crate::store::{self, GameFile};

/// The files that have been checked, by their content.
#[derive(Default)]
pub struct Copies(HashMap<Vec<u8>, Rc<Record>>);

impl Copies {
    /// The games in a folder, each of them checked.
    pub fn in_folder(&mut self, folder: &Path) -> Vec<Rc<Record>> {
        let entries = fs::read_dir(folder).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
            .map(|path| self.open(&path))
            .collect()
    }

    fn open(&mut self, path: &Path) -> Rc<Record> {
        let check = |bytes: &Vec<u8>| {
            let decoded = GameFile::at(path).decode(bytes);
            let record = decoded.unwrap_or_else(|problem| panic!("{problem}"));
            assert_eq!(record.verify(), Ok(()), "{}", path.display());
            assert!(
                store::encode(&record).unwrap() == *bytes,
                "{} needed mending",
                path.display()
            );
            Rc::new(record)
        };
        self.0
            .entry(fs::read(path).unwrap())
            .or_insert_with_key(check)
            .clone()
    }
}

impl World {
    /// The game and the copies beside it, its backups, and what the user keeps of it.
    pub fn all_copies(&mut self, at: usize) -> Vec<Rc<Record>> {
        let machine = &self.machines[at];
        let folder = machine.folder();
        let folders = [folder, &folder.join("backups"), &machine.home.join("state")];
        folders
            .iter()
            .flat_map(|folder| self.copies.in_folder(folder))
            .collect()
    }

    pub fn check_copies(&mut self) {
        for at in 0..self.machines.len() {
            self.all_copies(at);
        }
    }
}
