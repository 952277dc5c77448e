"""The network's layer as WebAssembly has it, in place of ``intrinsics.dense_layer``.

Its vectors hold only four numbers, so a row costs several times what it does natively, and most
inputs are 0. It pays to list the others first, and add up only their rows.
"""

from typing import Any, Final

from llvmlite import ir
from numba.core.cgutils import for_range, for_range_slice, global_constant

from citywright.jit.intrinsics import LAYER_TYPE, layer_width, repeated

COLUMNS: Final = 32
"""How many sums fit in the registers of the processor that runs the WebAssembly."""
GROUP: Final = 8
"""How many inputs are compared with 0 at once."""

_INDEX, _PLACE, _MASK = ir.IntType(32), ir.IntType(16), ir.IntType(GROUP)
_PLACES = ir.VectorType(_PLACE, GROUP)


def code(name: str) -> str:
    """The function of that name, in LLVM's language."""
    module, width = ir.Module(), layer_width(name)
    function = ir.Function(module, LAYER_TYPE, name)
    builder = ir.IRBuilder(function.append_basic_block())
    out, start, rows, inputs = function.args[:4]
    first, count = (builder.trunc(each, _INDEX) for each in function.args[4:])
    places, listed = _not_zero(builder, inputs, count)
    for column in range(0, width, COLUMNS):
        vector = ir.VectorType(ir.FloatType(), min(COLUMNS, width - column))
        with builder.goto_entry_block():
            sums = builder.alloca(vector)
        builder.store(builder.load(_at(builder, start, _INDEX(column), vector), align=4), sums)
        top = builder.gep(rows, [builder.add(builder.mul(first, _INDEX(width)), _INDEX(column))])
        with for_range(builder, listed) as loop:
            place = builder.zext(builder.load(builder.gep(places, [loop.index])), _INDEX)
            factor = repeated(builder, builder.load(builder.gep(inputs, [place])), vector)
            row = _at(builder, top, builder.mul(place, _INDEX(width)), vector)
            product = builder.fmul(builder.load(row, align=4), factor)
            builder.store(builder.fadd(builder.load(sums), product), sums)
        builder.store(builder.load(sums), _at(builder, out, _INDEX(column), vector), align=4)
    builder.ret_void()
    return str(module)


def _not_zero(builder: Any, inputs: Any, count: Any) -> tuple[Any, Any]:
    """The places of the inputs that are not 0, and their number. A branch would be mispredicted.

    The last group may reach past ``count``, and what it reads there is ignored.
    """
    group, lanes = ir.VectorType(ir.FloatType(), GROUP), range(GROUP)
    by_mask = [sorted(lanes, key=lambda lane: ~mask >> lane & 1) for mask in range(1 << GROUP)]
    table = ir.ArrayType(_PLACES, len(by_mask))([_PLACES(row) for row in by_mask])
    set_lanes = global_constant(builder, "set_lanes", table, linkage="linkonce_odr")
    listed, places = (
        builder.alloca(_INDEX),
        builder.alloca(_PLACE, builder.add(count, _INDEX(GROUP))),
    )
    builder.store(_INDEX(0), listed)
    with for_range_slice(builder, _INDEX(0), count, _INDEX(GROUP), intp=_INDEX) as (done, _):
        values = builder.load(_at(builder, inputs, done, group), align=4)
        flags = builder.fcmp_unordered("!=", values, group(None))
        mask, left = builder.zext(builder.bitcast(flags, _MASK), _INDEX), builder.sub(count, done)
        short = builder.and_(mask, builder.sub(builder.shl(_INDEX(1), left), _INDEX(1)))
        mask = builder.select(builder.icmp_signed("<", left, _INDEX(GROUP)), short, mask)
        found = builder.load(builder.gep(set_lanes, [_INDEX(0), mask]))
        found = builder.add(found, repeated(builder, builder.trunc(done, _PLACE), _PLACES))
        builder.store(found, _at(builder, places, builder.load(listed), _PLACES), align=2)
        builder.store(builder.add(builder.load(listed), builder.ctpop(mask)), listed)
    return places, builder.load(listed)


def _at(builder: Any, items: Any, index: Any, vector: Any) -> Any:
    """The address of the vector that starts at an item."""
    return builder.bitcast(builder.gep(items, [index]), vector.as_pointer())
