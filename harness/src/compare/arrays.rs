//! NumPy's `.npy` and `.npz` files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use npyz::{DType, Endianness, NpyHeader, Order, Serialize, TypeChar, WriteOptions, WriterBuilder};

use super::tensor::count_elements;
use super::{ElementType, Tensor};
use crate::run::is_untouched;

/// The array files that a run wrote in its folder, with `out2` before `out10`. The rest mirror the user's.
pub fn written_in(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.file_type().is_file() && !is_untouched(entry.path()))
        .map(walkdir::DirEntry::into_path)
        .filter(|file| file.extension().is_some_and(|extension| extension == "npy" || extension == "npz"))
        .collect();
    files.sort_by_cached_key(|file| in_natural_order(file));
    files
}

fn in_natural_order(file: &Path) -> Vec<(usize, Vec<u8>)> {
    let pieces =
        file.as_os_str().as_encoded_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    pieces.map(|piece| (if piece[0].is_ascii_digit() { piece.len() } else { 0 }, piece.to_vec())).collect()
}

pub fn read(path: &Path) -> io::Result<Vec<Tensor>> {
    let mut file = BufReader::new(File::open(path)?);
    if path.extension().is_some_and(|extension| extension == "npz") {
        let mut archive = zip::ZipArchive::new(file)?;
        return (0..archive.len()).map(|index| read_array(&mut archive.by_index(index)?)).collect();
    }
    let mut tensors = vec![read_array(&mut file)?];
    while !file.fill_buf()?.is_empty() {
        tensors.push(read_array(&mut file)?);
    }
    Ok(tensors)
}

impl Tensor {
    /// As NumPy's `.npy`.
    pub fn to_npy(&self) -> io::Result<Vec<u8>> {
        let mut contents = Vec::new();
        self.write_npy(&mut contents)?;
        // IREE reads a shape only as NumPy itself spells it: `(2,)` and `(2, 3)`.
        let header = contents.split_mut(|&byte| byte == b'}').next().unwrap_or_default();
        if let Some(end) = memchr::memmem::find(header, b", ),") {
            header[end..end + 4].copy_from_slice(if self.shape().len() == 1 { b",), " } else { b"),  " });
        }
        Ok(contents)
    }

    fn write_npy(&self, file: impl Write) -> io::Result<()> {
        fn write<T: Serialize, const N: usize>(
            tensor: &Tensor,
            file: impl Write,
            stored: &str,
            decode: fn([u8; N]) -> T,
        ) -> io::Result<()> {
            let shape: Vec<_> = tensor.shape().iter().map(|&size| size as u64).collect();
            let stored = DType::Plain(stored.parse().map_err(io::Error::other)?);
            let mut writer = WriteOptions::new().dtype(stored).shape(&shape).writer(file).begin_nd()?;
            writer.extend(tensor.bytes().as_chunks().0.iter().copied().map(decode))?;
            writer.finish()
        }
        match self.element_type() {
            ElementType::I1 => write(self, file, "|b1", |[byte]| byte != 0),
            ElementType::I8 => write(self, file, "|i1", i8::from_le_bytes),
            ElementType::I16 => write(self, file, "<i2", i16::from_le_bytes),
            ElementType::I32 => write(self, file, "<i4", i32::from_le_bytes),
            ElementType::I64 => write(self, file, "<i8", i64::from_le_bytes),
            ElementType::Ui8 => write(self, file, "|u1", u8::from_le_bytes),
            ElementType::Ui16 => write(self, file, "<u2", u16::from_le_bytes),
            ElementType::Ui32 => write(self, file, "<u4", u32::from_le_bytes),
            ElementType::Ui64 => write(self, file, "<u8", u64::from_le_bytes),
            ElementType::Bf16 => write(self, file, "|V2", |bytes: [u8; 2]| bytes.to_vec()),
            ElementType::F16 => write(self, file, "<f2", half::f16::from_le_bytes),
            ElementType::F32 => write(self, file, "<f4", f32::from_le_bytes),
            ElementType::F64 => write(self, file, "<f8", f64::from_le_bytes),
        }
    }
}

fn read_array(file: &mut impl Read) -> io::Result<Tensor> {
    let header = NpyHeader::from_reader(&mut *file)?;
    let unknown = || io::Error::other(format!("its elements, {}, are no numbers", header.dtype().descr()));
    let DType::Plain(stored) = header.dtype() else { return Err(unknown()) };
    let bits = stored.size_field().saturating_mul(8);
    let name = match stored.type_char() {
        TypeChar::Bool => "i1".into(),
        TypeChar::Int => format!("i{bits}"),
        TypeChar::Uint => format!("ui{bits}"),
        TypeChar::Float => format!("f{bits}"),
        TypeChar::Complex => format!("f{}", bits / 2),
        // NumPy has no bf16, so JAX saves it as raw bytes.
        TypeChar::RawData if bits == 16 => "bf16".into(),
        _ => return Err(unknown()),
    };
    let element_type = ElementType::named(&name).ok_or_else(unknown)?;
    let mut shape: Vec<_> = header.shape().iter().map(|&size| size as usize).collect();

    let cut_short = || io::Error::other("it is cut short");
    let size = stored.size_field() as usize;
    let length = count_elements(&shape).and_then(|count| count.checked_mul(size)).ok_or_else(cut_short)?;
    let mut bytes = Vec::new();
    if file.take(length as u64).read_to_end(&mut bytes)? < length {
        return Err(cut_short());
    }
    if stored.endianness() == Endianness::Big {
        bytes.chunks_mut(element_type.size()).for_each(<[u8]>::reverse);
    }
    if header.order() == Order::Fortran {
        bytes = in_row_major_order(&bytes, size, &shape, header.strides());
    }
    shape.extend((stored.type_char() == TypeChar::Complex).then_some(2));
    Tensor::from_bytes(shape, element_type, bytes).ok_or_else(cut_short)
}

fn in_row_major_order(bytes: &[u8], size: usize, shape: &[usize], strides: &[u64]) -> Vec<u8> {
    let stored_at = |mut position: usize| {
        let mut offset = 0;
        for (dimension, &stride) in shape.iter().zip(strides).rev() {
            offset += position % dimension * stride as usize;
            position /= dimension;
        }
        offset * size
    };
    (0..bytes.len() / size).flat_map(|position| &bytes[stored_at(position)..][..size]).copied().collect()
}
