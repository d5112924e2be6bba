//! The home folder that Cargo gets for a hand-in.
//!
//! It has the crates that the user has fetched, and only those of the user's settings that say where
//! crates come from. Cargo needs them to find the crates of a mirror or a vendored folder. Any other
//! setting may be private, as a token is.

use crate::model::show;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};
use toml::de::DeTable;

/// The parts of the user's own home that hold fetched crates.
const CACHES: [&str; 2] = ["registry", "git"];
/// Cargo reads the first of these files that a folder of settings has.
const FILES: [&str; 2] = ["config", "config.toml"];
/// The keys of a `[source.NAME]` whose value is a folder.
const FOLDER_KEYS: [&str; 2] = ["directory", "local-registry"];
const SOURCE_KEYS: [&str; 6] = ["replace-with", "registry", "git", "branch", "tag", "rev"];
const REGISTRY_KEYS: [&str; 2] = ["index", "protocol"];
const GIT_SETTINGS: &str = "/etc/gitconfig";
/// A line of git's settings that has one of these words may hold a secret.
const PRIVATE_WORDS: [&str; 4] = ["extraheader", "password", "secret", "token"];

/// A setting's table, entry and key, as in `source.mirror.registry`.
type Key = [String; 3];

/// Makes the folder `home`, and returns the paths that Cargo must be allowed to read.
pub fn make(home: &Path) -> Result<Vec<PathBuf>> {
    let usual = || env::home_dir().unwrap_or_default().join(".cargo");
    let users = std::path::absolute(env::var_os("CARGO_HOME").map_or_else(usual, PathBuf::from))?;
    fs::create_dir(home)?;
    let mut readable = Vec::new();
    for cache in CACHES.iter().filter(|cache| users.join(cache).exists()) {
        std::os::unix::fs::symlink(users.join(cache), home.join(cache))?;
        readable.push(users.join(cache));
    }
    readable.extend(needs_git_settings(&users).then(|| GIT_SETTINGS.into()));
    let mut text = String::new();
    for (key, value) in users_settings(&users)? {
        let [_, _, name] = &key;
        readable.extend(FOLDER_KEYS.contains(&name.as_str()).then(|| PathBuf::from(&value)));
        // A string in JSON is one in TOML too.
        let quoted = |text: &String| serde_json::Value::from(text.as_str());
        text += &format!("{} = {}\n", key.iter().map(quoted).join("."), quoted(&value));
    }
    fs::write(home.join("config.toml"), text)?;
    Ok(readable)
}

/// Cargo cannot open a git repository if the system's settings for git exist and cannot be read. So a
/// hand-in may read them if the user has fetched crates through git, and they hold no secret.
fn needs_git_settings(users_home: &Path) -> bool {
    let mut indexes = users_home.join("registry/index").read_dir().into_iter().flatten().flatten();
    let uses_git =
        users_home.join("git").exists() || indexes.any(|index| index.path().join(".git").exists());
    uses_git && fs::read_to_string(GIT_SETTINGS).is_ok_and(|text| !may_hold_secret(&text))
}

fn may_hold_secret(git_settings: &str) -> bool {
    let text = git_settings.to_lowercase();
    text.lines().any(has_credentials) || PRIVATE_WORDS.iter().any(|word| text.contains(word))
}

/// The settings that hold in the user's shell. Those of a nearer folder win, and variables win over all.
fn users_settings(users_home: &Path) -> Result<BTreeMap<Key, String>> {
    let here = env::current_dir()?;
    let nearest_first = here.ancestors().map(|folder| folder.join(".cargo"));
    let folders = nearest_first.chain([users_home.into()]).collect_vec();
    let mut settings = BTreeMap::new();
    for folder in folders.iter().rev() {
        let Some(file) = FILES.iter().map(|name| folder.join(name)).find(|file| file.is_file())
        else {
            continue;
        };
        let own = sources_in(&common::read_text(&file)?, folder.parent().unwrap_or(folder));
        settings.extend(own.with_context(|| format!("{} is not TOML", show::path(&file)))?);
    }
    settings.extend(env::vars_os().filter_map(|(name, value)| {
        Some((key_of_variable(name.to_str()?)?, value.into_string().ok()?))
    }));
    settings.retain(|_, value| !has_credentials(value));
    Ok(settings)
}

/// The settings of one file that say where crates come from. A relative folder starts at `base`.
fn sources_in(text: &str, base: &Path) -> Option<Vec<(Key, String)>> {
    let document = DeTable::parse(text).ok()?.into_inner();
    let source_keys = [&FOLDER_KEYS[..], &SOURCE_KEYS].concat();
    let mut settings = Vec::new();
    for (table, keys) in [("source", &source_keys[..]), ("registries", &REGISTRY_KEYS)] {
        let entries = document.get(table).and_then(|entries| entries.get_ref().as_table());
        for ((name, entry), &key) in entries.into_iter().flatten().cartesian_product(keys) {
            let Some(value) = entry.get_ref().get(key).and_then(|one| one.get_ref().as_str())
            else {
                continue;
            };
            let is_folder = FOLDER_KEYS.contains(&key);
            let value = if is_folder { base.join(value).to_str()?.into() } else { value.into() };
            settings.push(([table, name.get_ref(), key].map(String::from), value));
        }
    }
    Some(settings)
}

/// The setting that a variable such as `CARGO_REGISTRIES_CRATES_IO_PROTOCOL` stands for.
fn key_of_variable(name: &str) -> Option<Key> {
    let name = name.strip_prefix("CARGO_REGISTRIES_")?.to_lowercase().replace('_', "-");
    let (registry, key) = name.rsplit_once('-').filter(|(_, key)| REGISTRY_KEYS.contains(key))?;
    Some(["registries", registry, key].map(String::from))
}

/// Whether a value is a web address with a user in it, who may have a password or be a token.
fn has_credentials(value: &str) -> bool {
    let Some((scheme, rest)) = value.split_once("://") else { return false };
    scheme.contains("http") && rest.split('/').next().is_some_and(|host| host.contains('@'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sources_of_crates_are_taken() {
        let text = "registry.token = 'a'\nenv.KEY = 'b'\nsource.here.directory = 'vendor'
            [registries]\nmirror = { index = 'sparse+https://example.org/', token = 'c' }";
        let settings = sources_in(text, "/course".as_ref()).unwrap();
        let shown = settings.iter().map(|(key, value)| format!("{}={value}", key.join(".")));
        let expected = [
            "source.here.directory=/course/vendor",
            "registries.mirror.index=sparse+https://example.org/",
        ];
        assert_eq!(shown.collect_vec(), expected);
        assert_eq!(key_of_variable("CARGO_REGISTRIES_A_B_INDEX").unwrap()[1], "a-b");
        assert_eq!(key_of_variable("CARGO_REGISTRIES_A_B_TOKEN"), None);
    }

    #[test]
    fn an_address_with_a_password_is_private() {
        assert!(has_credentials("sparse+https://ann:hunter2@example.org/index/"));
        assert!(!has_credentials("ssh://git@example.org/index"));
        assert!(!has_credentials("https://example.org/a@b"));
        assert!(may_hold_secret("[url \"https://hunter2@example.org\"]\ninsteadOf = a"));
        assert!(may_hold_secret("[http]\nextraHeader = Authorization: hunter2"));
        assert!(!may_hold_secret("[credential \"https://example.org\"]\nhelper = store"));
    }
}
