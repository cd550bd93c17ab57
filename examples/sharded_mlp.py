"""Prints a two-layer perceptron for 8 devices, as in docs/sharding.md. It needs jax, and no accelerator."""
import jax
import jax.numpy as jnp
from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 8)
mesh = jax.make_mesh((2, 4), ("data", "model"), axis_types=(AxisType.Auto, AxisType.Auto))


def mlp(x: jax.Array, up: jax.Array, down: jax.Array) -> jax.Array:
    hidden = jnp.tanh(x @ up)
    hidden = jax.lax.with_sharding_constraint(hidden, NamedSharding(mesh, P("data", None)))
    return hidden @ down


def given(shape: tuple[int, ...], spec: P) -> jax.ShapeDtypeStruct:
    return jax.ShapeDtypeStruct(shape, jnp.float32, sharding=NamedSharding(mesh, spec))


inputs = given((512, 1024), P("data")), given((1024, 4096), P(None, "model")), given((4096, 1024), P("model"))
print(jax.jit(mlp).lower(*inputs).as_text(debug_info=True))
