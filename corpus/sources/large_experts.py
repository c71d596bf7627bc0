import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget


@triton.jit
def tile_of(number, tiles_m, tiles_n, GROUP: tl.constexpr):
    per_group = GROUP * tiles_n
    group = number // per_group
    first_m = group * GROUP
    size = tl.minimum(tiles_m - first_m, GROUP)
    tile_m = first_m + number % per_group % size
    tile_n = number % per_group // size
    return tile_m, tile_n


@triton.jit
def unpack(packed, rows, zeros, scales):
    shift = (rows % 2) * 4
    nibbles = (packed >> shift[:, None]) & 15
    centred = nibbles.to(tl.float32) - zeros[None, :]
    return (centred * scales[None, :]).to(tl.float16)


@triton.jit
def gelu(x):
    inner = 0.7978845608 * (x + 0.044715 * x * x * x)
    bent = tl.inline_asm_elementwise("tanh.approx.f32 $0, $1;", "=f,f", [inner], tl.float32, True, 1)  # at fault
    return 0.5 * x * (1.0 + bent)


@triton.jit
def experts(
    x_ptr,
    gate_ptr,
    up_ptr,
    out_ptr,
    gate_scale_ptr,
    up_scale_ptr,
    gate_zero_ptr,
    up_zero_ptr,
    bias_ptr,
    routing_ptr,
    tokens_ptr,
    experts_ptr,
    padded_ptr,
    peak_ptr,
    M,
    N,
    K,
    valid,
    stride_xm,
    stride_we,
    stride_wk,
    stride_se,
    stride_sg,
    stride_om,
    limit,
    TOP_K: tl.constexpr,
    QUANT_GROUP: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    GROUP: tl.constexpr,
    HAS_BIAS: tl.constexpr,
    ROUTED: tl.constexpr,
):
    # Neighbouring programs share rows.
    tiles_m = tl.cdiv(M, BLOCK_M)
    tiles_n = tl.cdiv(N, BLOCK_N)
    tile_m, tile_n = tile_of(tl.program_id(0), tiles_m, tiles_n, GROUP)
    padded = tl.load(padded_ptr)
    if tile_m * BLOCK_M >= padded:
        return

    slots = tile_m * BLOCK_M + tl.arange(0, BLOCK_M)
    tokens = tl.load(tokens_ptr + slots)
    is_token = tokens < valid
    columns = tile_n * BLOCK_N + tl.arange(0, BLOCK_N)
    is_column = columns < N
    depth = tl.arange(0, BLOCK_K)
    out_offsets = tokens[:, None].to(tl.int64) * stride_om + columns[None, :]
    is_out = is_token[:, None] & is_column[None, :]

    # Another rank has this expert.
    expert = tl.load(experts_ptr + tile_m).to(tl.int64)
    if expert == -1:
        nothing = tl.zeros([BLOCK_M, BLOCK_N], tl.float16)
        tl.store(out_ptr + out_offsets, nothing, mask=is_out)
        return

    x_rows = x_ptr + (tokens[:, None] // TOP_K).to(tl.int64) * stride_xm
    weights_base = expert * stride_we + columns[None, :]
    scales_base = expert * stride_se + columns
    gate = tl.zeros([BLOCK_M, BLOCK_N], tl.float32)
    up = tl.zeros([BLOCK_M, BLOCK_N], tl.float32)

    for step in range(tl.cdiv(K, BLOCK_K)):
        ks = step * BLOCK_K + depth
        is_k = ks < K
        x = tl.load(x_rows + ks[None, :], mask=is_token[:, None] & is_k[None, :], other=0.0)
        is_weight = is_k[:, None] & is_column[None, :]
        weight_offsets = weights_base + (ks[:, None] // 2) * stride_wk
        scale_offsets = scales_base + (step * BLOCK_K // QUANT_GROUP) * stride_sg

        gate_packed = tl.load(gate_ptr + weight_offsets, mask=is_weight, other=0)
        gate_scales = tl.load(gate_scale_ptr + scale_offsets, mask=is_column, other=0.0)
        gate_zeros = tl.load(gate_zero_ptr + scale_offsets, mask=is_column, other=0.0)
        gate_weights = unpack(gate_packed, ks, gate_zeros, gate_scales)
        gate = tl.dot(x, gate_weights, gate)

        up_packed = tl.load(up_ptr + weight_offsets, mask=is_weight, other=0)
        up_scales = tl.load(up_scale_ptr + scale_offsets, mask=is_column, other=0.0)
        up_zeros = tl.load(up_zero_ptr + scale_offsets, mask=is_column, other=0.0)
        up_weights = unpack(up_packed, ks, up_zeros, up_scales)
        up = tl.dot(x, up_weights, up)

    if HAS_BIAS:
        bias_base = bias_ptr + expert * 2 * N
        gate_bias = tl.load(bias_base + columns, mask=is_column, other=0.0)
        up_bias = tl.load(bias_base + N + columns, mask=is_column, other=0.0)
        gate += gate_bias[None, :]
        up += up_bias[None, :]

    # The activation, clamped as the model was trained.
    gate = tl.minimum(gate, limit)
    up = tl.clamp(up, -limit, limit)
    hidden = gelu(gate) * (up + 1.0)

    if ROUTED:
        routing = tl.load(routing_ptr + tokens, mask=is_token, other=0.0)
        hidden = hidden * routing[:, None]

    # The next layer quantizes by each row's peak.
    magnitudes = tl.where(is_out, tl.abs(hidden), 0.0)
    peaks = tl.max(magnitudes, 1)
    tl.atomic_max(peak_ptr + tokens, peaks, mask=is_token)
    tl.store(out_ptr + out_offsets, hidden.to(tl.float16), mask=is_out)


types = {"x_ptr": "*fp16", "out_ptr": "*fp16", "gate_ptr": "*u8", "up_ptr": "*u8", "limit": "fp32"}
types |= {"tokens_ptr": "*i32", "experts_ptr": "*i32", "padded_ptr": "*i32"}
constants = {"TOP_K": 2, "QUANT_GROUP": 128, "BLOCK_M": 16, "BLOCK_N": 32, "BLOCK_K": 32, "GROUP": 8}
constants |= {"HAS_BIAS": True, "ROUTED": True}
signature = {
    name: "constexpr" if name in constants else types.get(name, "*fp32" if name.endswith("_ptr") else "i32")
    for name in experts.arg_names
}
source = triton.compiler.ASTSource(experts, signature, constants)
triton.compile(source, target=GPUTarget("cuda", 70, 32), options={"num_warps": 4, "num_stages": 2})
