"""The jax suite's peer: it makes models, and times jaxlib on them without its start-up.

    generate LAYERS OUT     write the training step of a transformer
    number MODEL OUT        copy a model, with an id on each op
    compare MODEL OURS      fail unless the ops with ids in OURS have Shardy's shardings
    propagate MODEL         print the seconds that parsing and propagating take
    compile MODEL           print the seconds that compiling takes
"""
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jax._src import compiler, xla_bridge
from jax._src.interpreters import mlir
from jax.sharding import Mesh, NamedSharding, PartitionSpec as P
from jaxlib import xla_client
from jaxlib.mlir import ir, passmanager

DEVICES = 8
BATCH, LENGTH, WIDTH, HEADS, HEAD = 64, 8, 64, 8, 16
ID = "bench.id"

Layer = dict[str, jax.Array]


def generate(layers: str, out: str) -> None:
    mesh = Mesh(np.array(jax.devices()).reshape(2, 4), ("data", "model"))

    def given(shape: tuple[int, ...], spec: P) -> jax.ShapeDtypeStruct:
        return jax.ShapeDtypeStruct(shape, jnp.float32, sharding=NamedSharding(mesh, spec))

    def held(x: jax.Array, spec: P) -> jax.Array:
        return jax.lax.with_sharding_constraint(x, NamedSharding(mesh, spec))

    def norm(x: jax.Array) -> jax.Array:
        return x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-6)

    def rotate(x: jax.Array) -> jax.Array:
        return jnp.concatenate([-x[..., HEAD // 2:], x[..., :HEAD // 2]], -1)

    def layer(w: Layer, x: jax.Array) -> jax.Array:
        q, k, v = (held((norm(x) @ w[name]).reshape(BATCH, LENGTH, HEADS, HEAD), P("data", None, "model")) for name in "qkv")
        scores = jnp.einsum("bshd,bthd->bhst", rotate(q), rotate(k))
        scores = jax.nn.softmax(jnp.where(jnp.tri(LENGTH, dtype=bool), scores, -1e9))
        x = x + jnp.einsum("bhst,bthd->bshd", scores, v).reshape(BATCH, LENGTH, -1) @ w["out"]
        return held(x + jax.nn.silu(norm(x) @ w["up"]) @ w["down"], P("data"))

    def loss(weights: list[Layer], x: jax.Array) -> jax.Array:
        for w in weights:
            x = layer(w, x)
        return (x * x).mean()

    def step(weights: list[Layer], x: jax.Array) -> list[Layer]:
        return jax.tree.map(lambda w, g: w - 0.1 * g, weights, jax.grad(loss)(weights, x))

    widening = {name: given((WIDTH, HEADS * HEAD), P(None, "model")) for name in ("q", "k", "v", "up")}
    narrowing = {name: given((HEADS * HEAD, WIDTH), P("model")) for name in ("out", "down")}
    lowered = jax.jit(step).lower([widening | narrowing] * int(layers), given((BATCH, LENGTH, WIDTH), P("data")))
    Path(out).write_text(lowered.as_text())


def walk(op: ir.Operation) -> Iterator[ir.Operation]:
    for region in op.regions:
        for block in region:
            for inner in block:
                yield inner.operation
                yield from walk(inner.operation)


def read(path: str) -> ir.Module:
    return ir.Module.parse(Path(path).read_text())


def propagated(path: str) -> ir.Module:
    module = read(path)
    passmanager.PassManager.parse("builtin.module(sdy-propagation-pipeline)").run(module.operation)
    return module


def number(model: str, out: str) -> None:
    module = read(model)
    for i, op in enumerate(walk(module.operation)):
        if len(op.results) > 0 and not op.name.startswith("sdy."):
            op.attributes[ID] = ir.IntegerAttr.get(ir.IntegerType.get_signless(32), i)
    Path(out).write_text(str(module))


def shardings(module: ir.Module) -> dict[int, set[str]]:
    """By id, the dimensions that each copy of an op has, or "" if no axis splits it."""
    found: dict[int, set[str]] = {}
    for op in walk(module.operation):
        if ID in op.attributes:
            text = str(op.attributes["sdy.sharding"]) if "sdy.sharding" in op.attributes else ""
            dimensions = " ".join(re.findall(r"\{.*?\}", text)) if '"' in text else ""
            found.setdefault(int(op.attributes[ID]), set()).add(dimensions)
    return found


def compare(model: str, ours: str) -> None:
    got = shardings(read(ours))
    wanted = {key: want for key, want in shardings(propagated(model)).items() if len(want) == 1}
    wrong = [key for key, want in wanted.items() if got[key] != want]
    if wrong:
        sys.exit(f"{len(wrong)} of {len(wanted)} ops differ; op {wrong[0]} has {got[wrong[0]]}, and Shardy gives {wanted[wrong[0]]}")


def time_propagation(model: str) -> None:
    start = time.perf_counter()
    propagated(model)
    print(time.perf_counter() - start)


def time_compilation(model: str) -> None:
    backend = xla_bridge.get_backend("cpu")
    devices = jax.devices()
    options = compiler.get_compile_options(1, DEVICES, device_assignment=np.array([devices]))
    options.executable_build_options.use_spmd_partitioning = True
    options.executable_build_options.use_shardy_partitioner = True
    module = read(model)
    start = time.perf_counter()
    backend.compile_and_load(module, xla_client.DeviceList(tuple(devices)), options)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_num_cpu_devices", DEVICES)
    jobs = {"generate": generate, "number": number, "compare": compare, "propagate": time_propagation, "compile": time_compilation}
    with mlir.make_ir_context(), ir.Location.unknown():
        jobs[sys.argv[1]](*sys.argv[2:])
