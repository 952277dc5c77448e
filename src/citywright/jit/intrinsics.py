"""What kernels need and Numba's Python cannot say, written in LLVM's language."""

from functools import reduce
from typing import Any, Final

from llvmlite import ir
from numba import types
from numba.core.cgutils import alloca_once_value, for_range
from numba.extending import intrinsic

DENSE_LAYER: Final = "dense_layer."
"""How the name of a layer's function starts. Its width and its chains follow."""
_WORD, _LANE = ir.IntType(64), ir.IntType(32)
_FIRST = _WORD(0)
LAYER_TYPE: Final = ir.FunctionType(ir.VoidType(), [ir.FloatType().as_pointer()] * 4 + [_WORD] * 2)


def _copy(_typing: Any, source: Any, target: Any) -> Any:
    """``copy(source, target)``. Numba's own assignment would compile a move for every byte."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        origin, goal = (builder.bitcast(each, ir.IntType(8).as_pointer()) for each in arguments)
        operands = [goal, origin, ir.IntType(64)(source.size)]
        memcpy = builder.module.declare_intrinsic("llvm.memcpy", [each.type for each in operands])
        builder.call(memcpy, [*operands, ir.IntType(1)(0)])

    return (types.void(source, target), generate) if source == target else None


def _trailing_zeros(_typing: Any, bits: Any) -> Any:
    """``trailing_zeros(bits)``: the place of the lowest bit that is set."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return bits(bits), generate


copy = intrinsic(_copy)
trailing_zeros = intrinsic(_trailing_zeros)


def dense_layer(width: int, chains: int) -> Any:
    """``out = start + inputs[:count] @ rows[first : first + count]``, with the sums in registers.

    Numba's own loops write each sum back to memory for every row. A narrow layer runs several
    ``chains`` of sums so as not to wait on each multiply-add, and its ``count`` must be a multiple
    of theirs. It is a function with a name, so that WebAssembly can have another in its place.
    """
    name = f"{DENSE_LAYER}{width}.{chains}"

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        arrays = [
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:4], arguments[:4], strict=True)
        ]
        if name not in builder.module.globals:
            _define_layer(ir.Function(builder.module, LAYER_TYPE, name), width, chains)
        builder.call(builder.module.globals[name], [*arrays, *arguments[4:]])

    def dense(
        _typing: Any, out: Any, start: Any, rows: Any, inputs: Any, first: Any, count: Any
    ) -> Any:
        return types.void(out, start, rows, inputs, types.int64, types.int64), generate

    return intrinsic(dense)


def sparse_rows(width: int) -> Any:
    """``out = start + factors[:count] @ rows[indices[:count]]``, with the sums in registers."""
    vector = ir.VectorType(ir.FloatType(), width)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        out, start, rows, indices, factors = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:5], arguments[:5], strict=True)
        )
        sums = alloca_once_value(builder, builder.load(_row(builder, start, vector), align=4))
        with for_range(builder, arguments[5]) as loop:
            index = builder.zext(builder.load(builder.gep(indices, [loop.index])), _WORD)
            factor = repeated(builder, builder.load(builder.gep(factors, [loop.index])), vector)
            row = builder.load(_row(builder, rows, vector, index), align=4)
            product = builder.fmul(row, factor, flags=["contract"])
            builder.store(builder.fadd(builder.load(sums), product, flags=["contract"]), sums)
        builder.store(builder.load(sums), _row(builder, out, vector), align=4)

    def add(
        _typing: Any, out: Any, start: Any, rows: Any, indices: Any, factors: Any, count: Any
    ) -> Any:
        return types.void(out, start, rows, indices, factors, types.int64), generate

    return intrinsic(add)


def repeated(builder: Any, value: Any, vector: Any) -> Any:
    single = builder.insert_element(vector(None), value, _LANE(0))
    return builder.shuffle_vector(single, single, ir.VectorType(_LANE, vector.count)(None))


def _row(builder: Any, items: Any, vector: Any, index: Any = _FIRST) -> Any:
    first = builder.gep(items, [builder.mul(index, _WORD(vector.count))])
    return builder.bitcast(first, vector.as_pointer())


def layer_width(name: str) -> int:
    return int(name.split(".")[1])


def _define_layer(function: Any, width: int, chains: int) -> None:
    function.linkage = "linkonce_odr"
    function.attributes.add("alwaysinline")
    builder = ir.IRBuilder(function.append_basic_block())
    out, start, rows, inputs, first, count = function.args
    vector = ir.VectorType(ir.FloatType(), width)
    initial = [_WORD(0), builder.load(_row(builder, start, vector), align=4)]
    initial += [vector(None)] * (chains - 1)
    entry, head = builder.block, builder.append_basic_block()
    builder.branch(head)
    builder.position_at_end(head)
    done, *sums = variables = [builder.phi(value.type) for value in initial]
    body, end = builder.append_basic_block(), builder.append_basic_block()
    builder.cbranch(builder.icmp_signed("<", done, count), body, end)

    builder.position_at_end(body)
    updated = [builder.add(done, _WORD(chains), flags=["nsw"])]
    for chain, total in enumerate(sums):
        index = builder.add(done, _WORD(chain))
        spread = repeated(builder, builder.load(builder.gep(inputs, [index])), vector)
        weights = builder.load(_row(builder, rows, vector, builder.add(first, index)), align=4)
        product = builder.fmul(weights, spread, flags=["contract"])
        updated.append(builder.fadd(total, product, flags=["contract"]))
    builder.branch(head)
    for variable, before, after in zip(variables, initial, updated, strict=True):
        variable.add_incoming(before, entry)
        variable.add_incoming(after, body)

    builder.position_at_end(end)
    builder.store(reduce(builder.fadd, sums), _row(builder, out, vector), align=4)
    builder.ret_void()
