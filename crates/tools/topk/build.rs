//! Lists the project's files that the tools read, so that they travel inside the command.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../..").canonicalize()?;
    let mut folders = vec![root.join("fixtures"), root.join("crates/tools/problems/src")];
    for package in root.join("crates").read_dir()? {
        folders.extend(Some(package?.path().join("src")).filter(|folder| folder.exists()));
    }
    folders.sort();
    let mut list = String::new();
    let mut checksum = crc32fast::Hasher::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(&root)?;
                list += &format!("({name:?}, include_bytes!({path:?})),\n");
                checksum.update(&[name.as_os_str().as_encoded_bytes(), &fs::read(&path)?].concat());
            }
        }
    }
    println!("cargo::rustc-env=FILES_CHECKSUM={:08x}", checksum.finalize());
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("files.rs"), format!("&[{list}]"))?)
}
