//! The fields of a struct, for a reader that must keep those that it does not know.

use nanoserde::{DeRon, DeRonErr, DeRonState, DeRonTok, SerRon, SerRonState};
use std::collections::BTreeMap;
use std::str::Chars;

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
