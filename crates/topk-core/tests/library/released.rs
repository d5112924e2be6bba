//! Every item of the manual, with the types that callers may lean on. If this file stops compiling, or
//! warns, a user's program does too. A change to what is here needs its step in `CHANGELOG.md`.

#![deny(warnings)]

use std::fmt::{Debug, Display};
use std::process::ExitCode;
use std::str::FromStr;
use topk_core::{
    Answer, Distinct, Error, Field, Frequencies, Kernel, Number, OneBased, Pattern, Readable,
    Rounded, Rows, Scanner, Solver, Source, TopK, Writable, judge, kth_smallest, quote, stdio,
};

const PLAIN: Field = Field::new("n").at_most(9);
const SIGNED: Field<i64> = Field::new("n").within(-9, 9);

#[test]
fn the_entry_points_keep_their_signatures() {
    type Streaming = fn(&mut Scanner, &mut stdio::Output) -> Result<Answer, Error>;
    let _: fn(Solver) -> ExitCode = stdio::run;
    let _: fn(Streaming) -> ExitCode = stdio::stream;
    let _: fn(&str, Solver) -> ExitCode = judge::run;
    let _: fn(&str, Streaming) -> ExitCode = judge::stream;
    let _: fn(&mut judge::Output, &mut Answer) = stdio::Output::send;
    #[cfg(feature = "cli")]
    let _: fn(&str, &str, Solver) -> ExitCode = topk_core::cli::run;
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    let _: unsafe fn() -> Kernel = Kernel::avx2_unchecked;

    let solve: Solver = |_: &mut Scanner| Ok::<Answer, Error>(Answer::new());
    assert!(solve(&mut Scanner::new(&mut &b""[..], Kernel::PORTABLE)).is_ok());
}

#[test]
fn the_features_keep_their_names() {
    let manifest = include_str!("../../Cargo.toml");
    let kernels = ["kernels", "avx2", "avx512", "short-numbers", "long-numbers", "read-ahead"];
    for feature in ["default", "std", "cli", "itoa", "memchr"].into_iter().chain(kernels) {
        assert!(manifest.contains(&format!("\n{feature} = ")), "{feature}");
    }
}

#[test]
fn the_named_calls_read_what_they_did() -> Result<(), Error> {
    let mut text = &b"1 -2 x 3 4 5 6 7 8 9 ann b c\n1 2"[..];
    let mut input = Scanner::new(&mut text, Kernel::detect());
    let mut seen = Vec::<i64>::new();
    seen.push(input.number(PLAIN.nth(1_u32, 2_u32))?.into());
    seen.push(input.number(SIGNED)?);
    seen.push(input.number_or_word(PLAIN, |_: &[u8]| Some(0_u32))?.into());
    input.numbers(SIGNED, 1_u32, |some: &[i64]| seen.extend(some))?;
    input.skip_numbers(PLAIN, 1_u32)?;
    input.rows_of::<3, u32>(PLAIN, 1_usize, |rows: Rows<3>| {
        let positions: Vec<u32> = rows.kth_smallest_positions::<2>();
        seen.push(positions[0].into());
    })?;
    input.rows_of::<2, i64>(SIGNED, 1_usize, |rows: Rows<'_, 2, i64>| {
        seen.extend(rows.iter().flatten());
    })?;
    let word: Vec<u8> = input.word(PLAIN)?;
    assert_eq!(word, b"ann");
    assert_eq!(input.long_token(PLAIN, 255_usize)?, b"b");
    assert_eq!(input.long_token("a token", 1_usize)?, b"c");
    input.numbers_to_end(SIGNED, |some: &[i64]| seen.extend(some))?;
    input.lines_to_end(Field::from("a line"), 9_usize, |_: &[u8]| seen.clear())?;
    assert_eq!(seen, [1, -2, 0, 3, 1, 8, 9, 1, 2]);

    let error: Error = input.error("a", 1).with_note("b");
    let error: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert_eq!(error.to_string(), "2:4: expected a, found 1 (b)");
    assert_eq!(format!("{error:?}"), r#"Error("2:4: expected a, found 1 (b)")"#);
    Ok(())
}

#[test]
fn the_everyday_calls_read_what_they_did() -> Result<(), Error> {
    fn read<T>(input: &mut Scanner, pattern: impl Pattern<T>) -> Result<T, Error> {
        input.read::<T>(pattern)
    }
    fn read_any<T: Readable>(input: &mut Scanner) -> Result<T, Error> {
        input.read(..)
    }
    let mut text = &b"1 2 3 4 0.5 5 0.5 0.5 a b c d 6 7 8 9 true\nx y"[..];
    let mut input = Scanner::new(&mut text, Kernel::detect());
    let numbers = read(&mut input, (1..=9, 0..9, 1.., PLAIN, 0.0..=1.0, OneBased(5)))?;
    assert_eq!(numbers, (1, 2, 3, 4, 0.5, 4));
    let values: (f64, f32, char, String, Vec<char>, Vec<u8>) = read_any(&mut input)?;
    assert_eq!(values, (0.5, 0.5, 'a', "b".into(), vec!['c'], vec![b'd']));
    assert_eq!(input.list::<[u8; 2]>(.., 1_usize)?, [[6, 7]]);
    assert_eq!(input.matrix::<u8>(.., 2_usize, 1_usize)?, [[8], [9]]);
    assert!(input.parse::<bool>("a flag")?);
    assert_eq!(input.line("a line", 3_usize)?, b"x y");
    assert!(input.at_end()?);
    let error = input.read::<u8>(..).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2_u64), Some(4_u64)));
    Ok(())
}

#[test]
fn an_answer_prints_what_it_did() -> Result<(), Error> {
    fn push_line(answer: &mut Answer, item: impl Writable) {
        answer.push_line(item);
    }
    let mut answer = Answer::separated_by(b',');
    answer.push_word(&[97]);
    answer.push(-1);
    answer.extend([4_000_000_000_u32]);
    answer.extend([2_i8]);
    answer.push("b");
    answer.push(String::from("c"));
    answer.push(b"d");
    answer.push(&b"e"[..]);
    let borrowed: &mut Vec<u8> = &mut vec![b'f'];
    answer.push(borrowed);
    answer.push('g');
    answer.push(vec!['h']);
    answer.push(&['i'][..]);
    write!(answer, "j")?;
    answer.write_fmt(format_args!("k"))?;
    answer.end_line();
    push_line(&mut answer, (Rounded(0.5_f64, 1_usize), [1, 2]));
    assert_eq!(answer.as_bytes(), b"a,-1,4000000000,2,b,c,d,e,f,g,h,i,j,k\n0.5,1,2\n");
    Ok(())
}

#[test]
fn the_primitives_give_what_they_did() {
    let mut frequencies = Frequencies::up_to(9_u32);
    frequencies.add(&[7_u32]);
    assert!(frequencies.iter().eq([(7_u32, 1_u32)]));

    let mut distinct = Distinct::default();
    distinct.add(&[7_u32, 7]);
    assert_eq!((distinct.count(), distinct.known_repeats()), (1_usize, 1_usize));
    distinct.clear();

    let mut best = TopK::<u8, char>::new(1_usize);
    best.offer(5, 'a');
    assert!(!best.admits(&5));
    assert_eq!(best.into_items(), vec!['a']);
    assert_eq!(kth_smallest::<1>(&[7]), Some(7_u32));
    assert_eq!(quote(&[97]), String::from("\"a\""));
}

#[test]
fn the_traits_keep_their_bounds_and_their_types() {
    struct Silent;
    impl Source for Silent {
        fn read_into(&mut self, _: &mut [u8]) -> Result<usize, String> {
            Ok(0)
        }
    }
    fn is_number<T: Number>() {
        fn has<T: Copy + Ord + Display + FromStr>() {}
        has::<T>();
    }
    fn is_plain<T: Debug + Clone + Send + Sync>() {}
    fn is_copy<T: Debug + Copy + Send + Sync>() {}
    fn is_debug<T: Debug>() {}
    macro_rules! each {
        ($check:ident: $($kind:ty),*) => { $($check::<$kind>();)* };
    }
    each!(is_number: u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
    each!(is_plain: Answer, Distinct, Error, Frequencies, TopK<u8, u8>);
    each!(is_copy: Field, Field<i64>, Kernel, Rows<2>, OneBased, Rounded);
    each!(is_debug: Scanner, stdio::Output);
    assert!(Kernel::available().all(|kernel| Scanner::new(&mut Silent, kernel).at_end().unwrap()));
}
