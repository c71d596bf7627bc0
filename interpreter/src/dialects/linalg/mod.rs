//! `linalg`. The generic form shows the body of a named operation, and its indexing maps, so one function
//! runs them all.

mod packing;
mod softmax;
mod structured;

pub use packing::{pack, unpack};

use super::{Dialect, common};
use crate::Scalar;
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Needed, Result};

const STRUCTURED: &str = "generic map reduce transpose broadcast copy fill fill_rng_2d
    elementwise elemwise_unary elemwise_binary abs add ceil div div_unsigned erf exp floor log max min mul negf
    powf reciprocal round rsqrt select sqrt square sub tanh
    contract dot matvec vecmat matmul matmul_unsigned matmul_transpose_a matmul_transpose_b mmt4d quantized_matmul
    batch_matvec batch_vecmat batch_matmul batch_matmul_transpose_a batch_matmul_transpose_b batch_mmt4d
    batch_reduce_matmul quantized_batch_matmul
    conv_1d conv_1d_ncw_fcw conv_1d_nwc_wcf conv_2d conv_2d_nchw_fchw conv_2d_nchw_fchw_q conv_2d_ngchw_fgchw
    conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q conv_2d_nhwc_hwcf
    conv_2d_nhwc_hwcf_q conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q conv_3d conv_3d_ncdhw_fcdhw conv_3d_ndhwc_dhwcf
    conv_3d_ndhwc_dhwcf_q
    depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wc depthwise_conv_1d_nwc_wcm depthwise_conv_2d_nchw_chw
    depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwc_q depthwise_conv_2d_nhwc_hwcm
    depthwise_conv_2d_nhwc_hwcm_q depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwc
    depthwise_conv_3d_ndhwc_dhwcm
    pooling_nchw_max pooling_nchw_sum pooling_ncw_max pooling_ncw_sum pooling_ndhwc_max pooling_ndhwc_min
    pooling_ndhwc_sum pooling_nhwc_max pooling_nhwc_max_unsigned pooling_nhwc_min pooling_nhwc_min_unsigned
    pooling_nhwc_sum pooling_nwc_max pooling_nwc_max_unsigned pooling_nwc_min pooling_nwc_min_unsigned
    pooling_nwc_sum";

pub const DIALECT: Dialect = Dialect {
    name: "linalg",
    operations: &[&[
        (STRUCTURED, structured::decode),
        ("yield", common::yields),
        ("index", index),
        ("pack", pack),
        ("unpack", unpack),
        ("softmax", softmax::decode),
    ]],
    left_out: &[("winograd_*", "only their decomposition defines them")],
};

fn index(op: &Op) -> Result<Meaning> {
    let (dimension, result) = (op.natural("dim")?, op.result()?);
    step(move |m| m.give(result, Scalar::index(*m.iteration.get(dimension).needed()?)))
}
