//! A project that is being generated: the crate `base`, the crate `algo` on it, and a program on both.

use fastrand::Rng;

/// The name of a function in `algo` that nothing calls.
pub const UNUSED: &str = "never_called";

/// A crate may use those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Crate {
    Base,
    Algo,
    Program,
}

/// A module, an enum or a module of `std`, by its path.
#[derive(Clone)]
pub struct Scope {
    /// The crate that the path starts in. There is none for `std`.
    pub owner: Option<Crate>,
    pub path: String,
}

impl Scope {
    /// Its path as the code of this crate writes it.
    pub fn seen_from(&self, user: Crate) -> String {
        let start = match self.owner {
            None => "std",
            Some(owner) if owner == user => "crate",
            Some(Crate::Base) => "base",
            Some(_) => "algo",
        };
        format!("{start}::{}", self.path)
    }
}

pub struct Project {
    pub rng: Rng,
    texts: [String; 3],
    /// The statements of `main`.
    main: String,
    names_made: usize,
}

impl Project {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            texts: Default::default(),
            main: String::new(),
            names_made: 0,
        }
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    /// A crate that may use this scope, and is no later than `last`.
    pub fn user_of(&mut self, scope: &Scope, last: Crate) -> Crate {
        let crates = [Crate::Base, Crate::Algo, Crate::Program].into_iter();
        self.pick(&Vec::from_iter(crates.filter(|&one| Some(one) >= scope.owner && one <= last)))
    }

    pub fn new_name(&mut self, start: &str) -> String {
        self.names_made += 1;
        format!("{start}{}", self.names_made)
    }

    /// Adds a module with this code.
    pub fn add_module(&mut self, owner: Crate, code: &str) -> Scope {
        let name = self.new_name("m");
        self.texts[owner as usize] += &format!("pub mod {name} {{ {code} }}\n");
        Scope { owner: Some(owner), path: name }
    }

    /// Makes the program print the value of an expression.
    pub fn print(&mut self, value: &str) {
        self.main += &format!("    println!(\"{{:?}}\", {value});\n");
    }

    /// Returns the definitions of some macros, and a call that expands to this code. Some of the calls
    /// match a rule for a reason that is easy to get wrong.
    pub fn in_macro(&mut self, code: &str) -> (String, String) {
        let name = self.new_name("make");
        let (rules, arguments) = self.pick(&[
            ("() => { CODE }", ""),
            ("($($token:tt)*) => { $($token)* }", code),
            ("($s:stmt) => { CODE }; ($($other:tt)*) => { 0 }", "let _y: i32 = 1"),
            ("(@ 1) => { 0 }; (@ $e:expr) => { CODE }; ($e:expr) => { NAME! { @ $e } }", "1"),
            ("(@ $t:ty) => { 0 }; (@ $e:expr) => { CODE }; ($e:expr) => { NAME! { @ $e } }", "x"),
            ("($($a:ident)* ; $b:literal) => { CODE }; ($($other:tt)*) => { 0 }", "a b; -1"),
        ]);
        // A rule that is not taken must be a valid item too, or the bundler would give up on the call.
        let rules = rules.replace("{ 0 }", "{}").replace("NAME", &name).replace("CODE", code);
        (format!("macro_rules! {name} {{ {rules} }}"), format!("{name}! {{ {arguments} }}"))
    }

    /// These items as they are, or made by a macro, or under a condition that holds.
    pub fn disguised(&mut self, item: &str) -> String {
        match self.rng.u8(..4) {
            0 => {
                let (definition, call) = self.in_macro(item);
                format!("{definition} {call}")
            }
            1 => format!("#[cfg(unix)] {item}"),
            _ => item.into(),
        }
    }

    pub fn sources(self) -> [String; 3] {
        let [base, algo, program] = self.texts;
        let algo = format!("{algo}pub fn {UNUSED}() {{}}\n");
        let program = format!("use algo as _;\n{program}fn main() {{\n{}}}\n", self.main);
        [base, algo, program]
    }
}
