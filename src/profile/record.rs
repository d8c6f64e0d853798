//! Stored structs. Their reader fills in missing fields and keeps unknown ones, so a new field needs no new format.

use nanoserde::{SerRon, SerRonState};

/// Declares a stored struct. A field's default follows its type, and a field that has it is not written.
macro_rules! record {
    ($(#[$about:meta])* $reach:vis struct $name:ident {
        $($(#[$field_about:meta])* $field_reach:vis $field:ident: $kind:ty $(= $default:expr)?,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        $reach struct $name {
            $($(#[$field_about])* $field_reach $field: $kind,)*
            pub(in $crate::profile) unknown: $crate::engine::ron::Fields,
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: record!(@default $($default)?),)* unknown: Default::default() }
            }
        }

        impl nanoserde::DeRon for $name {
            fn de_ron(state: &mut nanoserde::DeRonState, input: &mut std::str::Chars) -> Result<Self, nanoserde::DeRonErr> {
                let mut record = Self::default();
                $crate::engine::ron::read_fields(state, input, &mut |name, state, input| {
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

pub fn write_field(name: &str, value: &dyn SerRon, state: &mut SerRonState) {
    state.out.extend([name, ":"]);
    value.ser_ron(0, state);
    state.out.push(',');
}
