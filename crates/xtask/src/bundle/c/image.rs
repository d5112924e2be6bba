//! Laying an object file's sections out as two runs of bytes: code and data.
//!
//! References within the code are settled here. The rest stay as fixups, for the judge's linker.

use anyhow::{Context, Result, bail, ensure};
use object::{
    File, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionIndex,
    SectionKind, elf,
};
use std::collections::{BTreeMap, HashMap};

pub const ALIGNMENT: u64 = 64;
/// Only unwinding gets here, and with `panic = "abort"` nothing unwinds.
const NEVER_CALLED: [&str; 2] = ["_Unwind_Resume", "rust_eh_personality"];

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Address {
    Code(i64),
    Data(i64),
    /// A function of the C library.
    External(String),
}

pub enum Fixup {
    /// Four bytes: the address less the fixup's own.
    Relative(Address),
    /// Eight bytes.
    Absolute(Address),
}

#[derive(Default)]
pub struct Part {
    pub bytes: Vec<u8>,
    pub fixups: BTreeMap<usize, Fixup>,
}

/// `code` holds the constants too. All that is written, or holds an address, is in `data`.
#[derive(Default)]
pub struct Image {
    pub code: Part,
    pub data: Part,
}

/// Links what `entry` can reach. It is the first byte of the code.
pub fn link(object: &[u8], entry: &str) -> Result<Image> {
    let file = File::parse(object)?;
    let symbol = file.symbol_by_name(entry).context("the entry point is missing")?;
    ensure!(symbol.address() == 0, "the entry point has no section of its own");
    let mut linker = Linker {
        file: &file,
        image: Image::default(),
        placed: HashMap::new(),
        slots: HashMap::new(),
    };
    linker.place(symbol.section_index().context("the entry point is undefined")?)?;
    Ok(linker.image)
}

impl Address {
    fn plus(self, offset: i64) -> Result<Self> {
        Ok(match self {
            Self::Code(start) => Self::Code(start + offset),
            Self::Data(start) => Self::Data(start + offset),
            Self::External(name) if offset != 0 => bail!("an offset into {name}"),
            external => external,
        })
    }
}

struct Linker<'a> {
    file: &'a File<'a>,
    image: Image,
    placed: HashMap<SectionIndex, Address>,
    /// Our own global offset table: where in the data each address is held.
    slots: HashMap<Address, Address>,
}

impl Linker<'_> {
    /// Adds a section, and all that it refers to, unless it is there already.
    fn place(&mut self, index: SectionIndex) -> Result<Address> {
        if let Some(start) = self.placed.get(&index) {
            return Ok(start.clone());
        }
        let section = self.file.section_by_index(index)?;
        ensure!(section.align() <= ALIGNMENT, "{} is aligned too strictly", section.name()?);
        let is_code = match section.kind() {
            SectionKind::Text | SectionKind::ReadOnlyData | SectionKind::ReadOnlyString => true,
            SectionKind::Data
            | SectionKind::ReadOnlyDataWithRel
            | SectionKind::UninitializedData => false,
            kind => bail!("{} is of the unsupported kind {kind:?}", section.name()?),
        };
        let mut bytes = section.data()?.to_vec();
        bytes.resize(section.size() as usize, 0);
        let start = self.part(is_code).append(&bytes, section.align().max(1) as usize);
        let address =
            if is_code { Address::Code(start as i64) } else { Address::Data(start as i64) };
        self.placed.insert(index, address.clone());

        for (offset, relocation) in section.relocations() {
            let (at, addend) = (start + offset as usize, relocation.addend());
            let target = self.resolve(relocation.target())?;
            let RelocationFlags::Elf { r_type } = relocation.flags() else {
                bail!("the object is not ELF")
            };
            let fixup = match r_type {
                elf::R_X86_64_64 if !is_code => Fixup::Absolute(target.plus(addend)?),
                elf::R_X86_64_PC32 | elf::R_X86_64_PLT32 => {
                    Fixup::Relative(self.local(target).plus(addend)?)
                }
                elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX => {
                    Fixup::Relative(self.slot(target).plus(addend)?)
                }
                _ => bail!("{} has the unsupported relocation {r_type:?}", section.name()?),
            };
            match fixup {
                Fixup::Relative(Address::Code(target)) if is_code => {
                    let distance = i32::try_from(target - at as i64)?;
                    self.image.code.bytes[at..at + 4].copy_from_slice(&distance.to_le_bytes());
                }
                _ => drop(self.part(is_code).fixups.insert(at, fixup)),
            }
        }
        Ok(address)
    }

    fn resolve(&mut self, target: RelocationTarget) -> Result<Address> {
        let RelocationTarget::Symbol(index) = target else { bail!("a relocation names no symbol") };
        let symbol = self.file.symbol_by_index(index)?;
        match (symbol.section_index(), symbol.name()?) {
            (Some(section), _) => self.place(section)?.plus(symbol.address() as i64),
            (None, name) => Ok(Address::External(
                if NEVER_CALLED.contains(&name) { "abort" } else { name }.into(),
            )),
        }
    }

    /// An address within reach of a direct call: for an external function, a jump through its slot.
    fn local(&mut self, target: Address) -> Address {
        let Address::External(_) = target else { return target };
        let Address::Data(slot) = self.slot(target) else { unreachable!("slots are data") };
        let jump = self.image.code.append(&[0xFF, 0x25, 0, 0, 0, 0], 1);
        self.image.code.fixups.insert(jump + 2, Fixup::Relative(Address::Data(slot - 4)));
        Address::Code(jump as i64)
    }

    fn slot(&mut self, target: Address) -> Address {
        let data = &mut self.image.data;
        let add = |target: &Address| {
            let at = data.append(&[0; 8], 8);
            data.fixups.insert(at, Fixup::Absolute(target.clone()));
            Address::Data(at as i64)
        };
        self.slots.entry(target).or_insert_with_key(add).clone()
    }

    fn part(&mut self, is_code: bool) -> &mut Part {
        if is_code { &mut self.image.code } else { &mut self.image.data }
    }
}

impl Part {
    fn append(&mut self, bytes: &[u8], alignment: usize) -> usize {
        let start = self.bytes.len().next_multiple_of(alignment);
        self.bytes.resize(start, 0);
        self.bytes.extend(bytes);
        start
    }
}
