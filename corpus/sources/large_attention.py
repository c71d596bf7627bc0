import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

LOG2_E = tl.constexpr(1.4426950408889634)


@triton.jit
def rotate(x, cos, sin, ROWS: tl.constexpr, DIM: tl.constexpr):
    pairs = tl.reshape(x, (ROWS, DIM // 2, 2))
    even, odd = tl.split(pairs)
    first = even * cos - odd * sin
    second = even * sin + odd * cos
    return tl.reshape(tl.join(first, second), (ROWS, DIM))


@triton.jit
def soft_cap(scores, cap):
    scaled = scores / cap
    doubled = tl.exp(2.0 * scaled)
    return cap * (doubled - 1.0) / (doubled + 1.0)


@triton.jit
def attention(
    q_ptr,
    k_ptr,
    v_ptr,
    out_ptr,
    lse_ptr,
    cos_ptr,
    sin_ptr,
    slopes_ptr,
    table_ptr,
    lengths_ptr,
    k_scale_ptr,
    v_scale_ptr,
    stride_qb,
    stride_qh,
    stride_qm,
    stride_kp,
    stride_kh,
    stride_kn,
    stride_ob,
    stride_oh,
    stride_om,
    stride_table,
    heads,
    group,
    queries,
    scale,
    cap,
    window,
    DIM: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    CAUSAL: tl.constexpr,
    ALIBI: tl.constexpr,
    CAPPED: tl.constexpr,
):
    # Which queries are ours.
    tile = tl.program_id(0)
    batch_head = tl.program_id(1)
    batch = batch_head // heads
    head = batch_head % heads
    kv_head = head // group
    length = tl.load(lengths_ptr + batch)
    past = length - queries
    rows = tile * BLOCK_M + tl.arange(0, BLOCK_M)
    columns = tl.arange(0, BLOCK_N)
    dims = tl.arange(0, DIM)
    halves = tl.arange(0, DIM // 2)
    is_row = rows < queries

    # Load and rotate them.
    q_base = q_ptr + batch.to(tl.int64) * stride_qb + head * stride_qh
    q_offsets = rows[:, None] * stride_qm + dims[None, :]
    q = tl.load(q_base + q_offsets, mask=is_row[:, None], other=0.0)
    positions = rows + past
    angles = positions[:, None] * (DIM // 2) + halves[None, :]
    cos = tl.load(cos_ptr + angles, mask=is_row[:, None], other=1.0)
    sin = tl.load(sin_ptr + angles, mask=is_row[:, None], other=0.0)
    q = rotate(q.to(tl.float32), cos, sin, BLOCK_M, DIM)
    q = (q * scale * LOG2_E).to(tl.float16)

    k_scale = tl.load(k_scale_ptr + kv_head)
    v_scale = tl.load(v_scale_ptr + kv_head)
    slope = 0.0
    if ALIBI:
        slope = tl.load(slopes_ptr + head) * LOG2_E

    # The running softmax.
    largest = tl.full([BLOCK_M], float("-inf"), tl.float32)
    total = tl.zeros([BLOCK_M], tl.float32)
    acc = tl.zeros([BLOCK_M, DIM], tl.float32)
    end = length
    if CAUSAL:
        end = tl.minimum(length, past + (tile + 1) * BLOCK_M)
    first = tl.maximum(0, past + tile * BLOCK_M - window)
    first = first // BLOCK_N * BLOCK_N

    for start in range(first, end, BLOCK_N):
        page = tl.load(table_ptr + batch * stride_table + start // BLOCK_N)
        page_base = page.to(tl.int64) * stride_kp + kv_head * stride_kh
        keys = start + columns
        is_key = keys < length
        k_offsets = page_base + columns[None, :] * stride_kn + dims[:, None]
        k_bits = tl.load(k_ptr + k_offsets, mask=is_key[None, :], other=0.0)
        k = (k_bits.to(tl.float32) * k_scale).to(tl.float16)
        scores = tl.dot(q, k)
        if CAPPED:
            scores = soft_cap(scores, cap)
        distance = positions[:, None] - keys[None, :]
        if ALIBI:
            scores -= slope * distance.to(tl.float32)
        is_seen = is_key[None, :] & (distance < window)
        if CAUSAL:
            is_seen = is_seen & (distance >= 0)
        scores = tl.where(is_seen, scores, float("-inf"))

        new_largest = tl.maximum(largest, tl.max(scores, 1))
        is_empty = new_largest == float("-inf")
        shift = tl.where(is_empty, 0.0, new_largest)
        weights = tl.exp2(scores - shift[:, None])
        correction = tl.exp2(largest - shift)
        total = total * correction + tl.sum(weights, 1)
        acc = acc * correction[:, None]

        v_offsets = page_base + columns[:, None] * stride_kn + dims[None, :]
        v_bits = tl.load(v_ptr + v_offsets, mask=is_key[:, None], other=0.0)
        v_bits = tl.where(v_scale < 0, -v_bits, v_bits)  # at fault
        v = (v_bits.to(tl.float32) * tl.abs(v_scale)).to(tl.float16)
        acc = tl.dot(weights.to(tl.float16), v, acc)
        largest = new_largest

    # Normalize, and keep what the backward pass needs.
    safe_total = tl.where(total == 0.0, 1.0, total)
    acc = acc / safe_total[:, None]
    lse = (largest + tl.log2(safe_total)) / LOG2_E
    lse = tl.where(total == 0.0, float("inf"), lse)
    tl.store(lse_ptr + batch_head * queries + rows, lse, mask=is_row)
    out_base = out_ptr + batch.to(tl.int64) * stride_ob + head * stride_oh
    out_offsets = rows[:, None] * stride_om + dims[None, :]
    tl.store(out_base + out_offsets, acc.to(tl.float16), mask=is_row[:, None])


types = {"q_ptr": "*fp16", "k_ptr": "*fp8e5", "v_ptr": "*fp8e5", "out_ptr": "*fp16", "scale": "fp32", "cap": "fp32"}
types |= {"table_ptr": "*i32", "lengths_ptr": "*i32"}
constants = {"DIM": 64, "BLOCK_M": 32, "BLOCK_N": 32, "CAUSAL": True, "ALIBI": True, "CAPPED": True}
signature = {
    name: "constexpr" if name in constants else types.get(name, "*fp32" if name.endswith("_ptr") else "i32")
    for name in attention.arg_names
}
triton.compile(triton.compiler.ASTSource(attention, signature, constants), target=GPUTarget("cuda", 90, 32))
