import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget


@triton.jit
def softplus(x):
    gentle = tl.log(1.0 + tl.exp(tl.minimum(x, 20.0)))
    return tl.where(x > 20.0, x, gentle)


@triton.jit
def compose(decay_a, value_a, decay_b, value_b):
    return decay_a * decay_b, value_a * decay_b + value_b


@triton.jit
def normalized(x, weight, is_channel, channels, epsilon):
    squares = tl.where(is_channel[None, :], x * x, 0.0)
    variance = tl.sum(squares, 1) / channels
    return x * tl.rsqrt(variance + epsilon)[:, None] * weight[None, :]


@triton.jit
def selective_scan(
    x_ptr,
    dt_ptr,
    gate_ptr,
    a_ptr,
    b_ptr,
    c_ptr,
    skip_ptr,
    dt_bias_ptr,
    conv_ptr,
    norm_ptr,
    state_ptr,
    starts_ptr,
    out_ptr,
    cache_ptr,
    cache_scale_ptr,
    stats_ptr,
    channels,
    stride_xt,
    stride_bt,
    stride_state,
    stride_cache,
    epsilon,
    dt_min,
    dt_max,
    CHUNK: tl.constexpr,
    BLOCK: tl.constexpr,
    TAPS: tl.constexpr,
    GATED: tl.constexpr,
    RESUMES: tl.constexpr,
    CACHES: tl.constexpr,
):
    # One sequence, and a block of its channels.
    sequence = tl.program_id(0)
    block = tl.program_id(1)
    begin = tl.load(starts_ptr + sequence)
    end = tl.load(starts_ptr + sequence + 1)
    length = end - begin
    lanes = block * BLOCK + tl.arange(0, BLOCK)
    is_channel = lanes < channels
    steps = tl.arange(0, CHUNK)

    # What does not change along the sequence.
    log_a = tl.load(a_ptr + lanes, mask=is_channel, other=0.0)
    a = -tl.exp(log_a)
    skip = tl.load(skip_ptr + lanes, mask=is_channel, other=0.0)
    dt_bias = tl.load(dt_bias_ptr + lanes, mask=is_channel, other=0.0)
    weight = tl.load(norm_ptr + lanes, mask=is_channel, other=1.0)
    state_offsets = sequence.to(tl.int64) * stride_state + lanes
    state = tl.zeros([BLOCK], tl.float32)
    if RESUMES:
        state = tl.load(state_ptr + state_offsets, mask=is_channel, other=0.0)
    energy = tl.zeros([BLOCK], tl.float64)
    peak = tl.zeros([BLOCK], tl.float32)

    for chunk in range(tl.cdiv(length, CHUNK)):
        times = chunk * CHUNK + steps
        is_time = times < length
        is_live = is_time[:, None] & is_channel[None, :]
        offsets = (begin + times[:, None]).to(tl.int64) * stride_xt + lanes[None, :]

        # A short causal convolution.
        x = tl.zeros([CHUNK, BLOCK], tl.float32)
        for tap in tl.static_range(TAPS):
            is_inside = is_live & (times[:, None] >= tap)
            earlier = tl.load(x_ptr + offsets - tap * stride_xt, mask=is_inside, other=0.0)
            factor = tl.load(conv_ptr + lanes * TAPS + tap, mask=is_channel, other=0.0)
            x += earlier.to(tl.float32) * factor[None, :]
        x = x * tl.sigmoid(x)

        # The step sizes.
        dt = tl.load(dt_ptr + offsets, mask=is_live, other=0.0).to(tl.float32)
        dt = softplus(dt + dt_bias[None, :])
        dt = tl.clamp(dt, dt_min, dt_max)
        dt = tl.where(is_live, dt, 0.0)

        # The recurrence, as a scan.
        shared = (begin + times).to(tl.int64) * stride_bt
        b = tl.load(b_ptr + shared, mask=is_time, other=0.0)
        c = tl.load(c_ptr + shared, mask=is_time, other=0.0)
        decay = tl.exp(dt * a[None, :])
        drive = dt * b[:, None] * x
        decays, driven = tl.associative_scan((decay, drive), 0, compose)
        states = driven + decays * state[None, :]
        is_last = steps[:, None] == CHUNK - 1
        state = tl.sum(tl.where(is_last, states, 0.0), 0)

        y = states * c[:, None] + skip[None, :] * x
        if GATED:
            gate = tl.load(gate_ptr + offsets, mask=is_live, other=0.0).to(tl.float32)
            y = y * gate * tl.sigmoid(gate)
        y = normalized(y, weight, is_channel, channels, epsilon)
        tl.store(out_ptr + offsets, y.to(tl.float16), mask=is_live)

        wide = y.to(tl.float64)
        energy += tl.sum(wide * wide, 0)
        peak = tl.maximum(peak, tl.max(tl.abs(states), 0))

    tl.store(state_ptr + state_offsets, state, mask=is_channel)
    mean_energy = energy / tl.maximum(length, 1)
    tl.store(stats_ptr + state_offsets * 2, mean_energy.to(tl.float32), mask=is_channel)
    tl.store(stats_ptr + state_offsets * 2 + 1, peak, mask=is_channel)

    # A small copy of the state, for the prefix cache.
    if CACHES:
        largest = tl.max(peak, 0)
        cache_scale = tl.maximum(largest, 1e-12).to(tl.float64) / 448.0
        scaled = state / cache_scale
        scaled = tl.minimum(tl.maximum(scaled, -448.0), 448.0)
        small = scaled.to(tl.float8e4nv)  # at fault
        cache_start = sequence.to(tl.int64) * stride_cache
        cache_offsets = cache_start + lanes
        tl.store(cache_ptr + cache_offsets, small, mask=is_channel)
        tl.store(cache_scale_ptr + sequence * tl.num_programs(1) + block, cache_scale.to(tl.float32))


types = {"x_ptr": "*fp16", "dt_ptr": "*fp16", "gate_ptr": "*fp16", "out_ptr": "*fp16", "cache_ptr": "*fp8e4nv"}
types |= {"starts_ptr": "*i32", "epsilon": "fp32", "dt_min": "fp32", "dt_max": "fp32"}
constants = {"CHUNK": 16, "BLOCK": 32, "TAPS": 4, "GATED": True, "RESUMES": True, "CACHES": True}
signature = {
    name: "constexpr" if name in constants else types.get(name, "*fp32" if name.endswith("_ptr") else "i32")
    for name in selective_scan.arg_names
}
source = triton.compiler.ASTSource(selective_scan, signature, constants)

triton.compile(source, target=GPUTarget("cuda", 90, 32), options={"num_warps": 4})
