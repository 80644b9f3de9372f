//! Turns whatever serde can write into plain JavaScript values.
//!
//! It gives what serde-wasm-bindgen would, for the shapes that the engine has. Unlike that, it
//! cannot fail, which spares each field of each type its error handling in the wasm.

use super::host::{Array, Object};
use serde::ser::{self, Impossible, Serialize};
use std::{cell::RefCell, fmt};
use wasm_bindgen::prelude::*;

type Name = &'static str;

/// Structs become objects, sequences and tuples arrays, unit variants strings, and `None` undefined.
pub fn plain(value: &(impl Serialize + ?Sized)) -> JsValue {
    let Ok(value) = value.serialize(Serializer);
    value
}

/// A field's or a variant's name. Decoding one is slow, so each is kept, by its address and length.
fn name(text: Name) -> &'static JsValue {
    thread_local!(static NAMES: RefCell<Vec<(u64, &JsValue)>> = const { RefCell::new(Vec::new()) });
    let id = (text.as_ptr() as u64) << 32 | text.len() as u64;
    NAMES.with_borrow_mut(|names| {
        let place = names.partition_point(|&(known, _)| known < id);
        if names.get(place).is_none_or(|&(known, _)| known != id) {
            names.insert(place, (id, Box::leak(Box::new(text.into()))));
        }
        names[place].1
    })
}

impl Object {
    /// Sets a property whose name is in the source.
    pub fn put(&self, key: Name, value: JsValue) {
        self.set(name(key), value);
    }
}

struct Serializer;

#[derive(Debug, thiserror::Error)]
pub enum Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(_: T) -> Self {
        unsupported()
    }
}

fn unsupported() -> ! {
    wasm_bindgen::throw_str("a result has a shape that Minewise cannot convert")
}

macro_rules! numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, number: $type) -> Result<JsValue, Never> {
            Ok(JsValue::from_f64(number as f64))
        }
    )*};
}

macro_rules! unsupported {
    ($($method:ident($($argument:ty),*) -> $result:ty;)*) => {$(
        fn $method(self, $(_: $argument),*) -> Result<$result, Never> {
            unsupported()
        }
    )*};
}

type Unsupported = Impossible<JsValue, Never>;

impl ser::Serializer for Serializer {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Array;
    type SerializeTuple = Array;
    type SerializeStruct = Object;
    type SerializeTupleStruct = Unsupported;
    type SerializeTupleVariant = Unsupported;
    type SerializeStructVariant = Unsupported;
    type SerializeMap = Unsupported;

    numbers! {
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_f32: f32, serialize_f64: f64
    }

    unsupported! {
        serialize_bytes(&[u8]) -> JsValue;
        serialize_unit_struct(Name) -> JsValue;
        serialize_tuple_struct(Name, usize) -> Unsupported;
        serialize_tuple_variant(Name, u32, Name, usize) -> Unsupported;
        serialize_struct_variant(Name, u32, Name, usize) -> Unsupported;
        serialize_map(Option<usize>) -> Unsupported;
    }

    fn serialize_newtype_variant<T>(self, _: Name, _: u32, _: Name, _: &T) -> Result<JsValue, Never>
    where
        T: Serialize + ?Sized,
    {
        unsupported()
    }

    fn serialize_bool(self, value: bool) -> Result<JsValue, Never> {
        Ok(value.into())
    }

    fn serialize_char(self, value: char) -> Result<JsValue, Never> {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, value: &str) -> Result<JsValue, Never> {
        Ok(value.into())
    }

    fn serialize_unit(self) -> Result<JsValue, Never> {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_none(self) -> Result<JsValue, Never> {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<JsValue, Never> {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<JsValue, Never> {
        Ok(name(variant).clone())
    }

    fn serialize_newtype_struct<T>(self, _: Name, value: &T) -> Result<JsValue, Never>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Array, Never> {
        Ok(Array::new())
    }

    fn serialize_tuple(self, _: usize) -> Result<Array, Never> {
        Ok(Array::new())
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Object, Never> {
        Ok(Object::new())
    }
}

macro_rules! fills_an_array {
    ($($trait:path),*) => {$(
        impl $trait for Array {
            type Ok = JsValue;
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Never> {
                self.push(plain(value));
                Ok(())
            }

            fn end(self) -> Result<JsValue, Never> {
                Ok(self.into())
            }
        }
    )*};
}

fills_an_array!(ser::SerializeSeq, ser::SerializeTuple);

impl ser::SerializeStruct for Object {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T>(&mut self, key: Name, value: &T) -> Result<(), Never>
    where
        T: Serialize + ?Sized,
    {
        self.put(key, plain(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(self.into())
    }
}
