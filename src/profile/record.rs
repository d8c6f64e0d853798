//! Stored structs. Their reader fills in missing fields and keeps unknown ones, so a new field needs no new format.

use nanoserde::{DeRon, DeRonErr, DeRonState, DeRonTok, SerRon, SerRonState};
use std::collections::BTreeMap;
use std::str::Chars;

/// Declares a stored struct. A field's default follows its type, and a field that has it is not written.
macro_rules! record {
    ($(#[$about:meta])* $reach:vis struct $name:ident {
        $($(#[$field_about:meta])* $field_reach:vis $field:ident: $kind:ty $(= $default:expr)?,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        $reach struct $name {
            $($(#[$field_about])* $field_reach $field: $kind,)*
            pub(in $crate::profile) unknown: $crate::profile::record::Fields,
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: record!(@default $($default)?),)* unknown: Default::default() }
            }
        }

        impl nanoserde::DeRon for $name {
            fn de_ron(state: &mut nanoserde::DeRonState, input: &mut std::str::Chars) -> Result<Self, nanoserde::DeRonErr> {
                let mut record = Self::default();
                $crate::profile::record::read_fields(state, input, &mut |name, state, input| {
                    match name {
                        $(stringify!($field) => record.$field = nanoserde::DeRon::de_ron(state, input)?,)*
                        _ => record.unknown.read_one(name, state, input)?,
                    }
                    Ok(())
                })?;
                Ok(record)
            }
        }

        impl nanoserde::SerRon for $name {
            fn ser_ron(&self, _depth: usize, state: &mut nanoserde::SerRonState) {
                let usual = Self::default();
                state.out.push('(');
                $(if self.$field != usual.$field {
                    $crate::profile::record::write_field(stringify!($field), &self.$field, state);
                })*
                self.unknown.write_each(state);
                state.out.push(')');
            }
        }
    };
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
}
pub(super) use record;

type FieldReader<'a> = dyn FnMut(&str, &mut DeRonState, &mut Chars) -> Result<(), DeRonErr> + 'a;

pub fn read_fields(state: &mut DeRonState, input: &mut Chars, read_value: &mut FieldReader) -> Result<(), DeRonErr> {
    state.paren_open(input)?;
    while state.next_ident().is_some() {
        let name = std::mem::take(&mut state.identbuf);
        state.next_colon(input)?;
        read_value(&name, state, input)?;
        state.eat_comma_paren(input)?;
    }
    state.paren_close(input)
}

pub fn write_field(name: &str, value: &dyn SerRon, state: &mut SerRonState) {
    state.out.extend([name, ":"]);
    value.ser_ron(0, state);
    state.out.push(',');
}

/// Fields by name, each with its value as RON.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub BTreeMap<String, String>);

impl Fields {
    pub fn read_one(&mut self, name: &str, state: &mut DeRonState, input: &mut Chars) -> Result<(), DeRonErr> {
        let mut value = String::new();
        let mut depth = 0_usize;
        while depth > 0 || !matches!(state.tok, DeRonTok::Comma | DeRonTok::ParenClose) {
            match state.tok {
                DeRonTok::ParenOpen | DeRonTok::BlockOpen | DeRonTok::CurlyOpen => depth += 1,
                DeRonTok::ParenClose | DeRonTok::BlockClose | DeRonTok::CurlyClose if depth > 0 => depth -= 1,
                DeRonTok::BlockClose | DeRonTok::CurlyClose | DeRonTok::Eof => return Err(state.err_token("a value")),
                _ => {}
            }
            write_token(state, &mut value);
            state.next_tok(input)?;
        }
        self.0.insert(name.to_owned(), value);
        Ok(())
    }

    pub fn write_each(&self, state: &mut SerRonState) {
        for (name, value) in &self.0 {
            state.out.extend([name, ":", value, ","]);
        }
    }
}

fn write_token(state: &DeRonState, out: &mut String) {
    // Two words or numbers in a row would run together.
    let space = if out.ends_with(|last: char| !"([{:,".contains(last)) { " " } else { "" };
    match state.tok {
        DeRonTok::Ident | DeRonTok::Bool(_) => out.extend([space, &state.identbuf]),
        DeRonTok::U64(_) | DeRonTok::I64(_) | DeRonTok::F64(_) => out.extend([space, &state.numbuf]),
        DeRonTok::Str => out.push_str(&state.strbuf.serialize_ron()),
        DeRonTok::Colon => out.push(':'),
        DeRonTok::Comma => out.push(','),
        DeRonTok::ParenOpen => out.push('('),
        DeRonTok::ParenClose => out.push(')'),
        DeRonTok::BlockOpen => out.push('['),
        DeRonTok::BlockClose => out.push(']'),
        DeRonTok::CurlyOpen => out.push('{'),
        DeRonTok::CurlyClose => out.push('}'),
        DeRonTok::Char(_) | DeRonTok::Bof | DeRonTok::Eof => {}
    }
}

impl DeRon for Fields {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Self, DeRonErr> {
        let mut fields = Self::default();
        read_fields(state, input, &mut |name, state, input| fields.read_one(name, state, input))?;
        Ok(fields)
    }
}

impl SerRon for Fields {
    fn ser_ron(&self, _depth: usize, state: &mut SerRonState) {
        state.out.push('(');
        self.write_each(state);
        state.out.push(')');
    }
}
