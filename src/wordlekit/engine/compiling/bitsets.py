"""Sets of 512 things, one to a bit, that stay in the processor's registers.

In memory a set is a row of PARTS 64-bit numbers. See `vectors.py` for how such operations are made.
"""

from typing import Any

from llvmlite import ir
from numba import types

from wordlekit.engine.compiling.vectors import LANES, Vector, intrinsic

PARTS = 8
Bitset = Any
_SET = Vector(PARTS)
_PART = ir.IntType(LANES)


@intrinsic
def load_set(_: Any, sets: Any, row: Any) -> Any:
    """Return the set that is stored in `sets[row]`."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, sets, values), align=1)

    return _SET(sets, types.intp), build


@intrinsic
def store_set(_: Any, sets: Any, row: Any, bitset: Any) -> Any:
    """Write a set to `sets[row]`."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, sets, values), align=1)

    return types.none(sets, types.intp, bitset), build


def _address(context: Any, builder: Any, sets: Any, values: Any) -> Any:
    """Return a pointer to the set in row `values[1]` of the array `values[0]`."""
    start = context.make_array(sets)(context, builder, values[0]).data
    return builder.gep(builder.bitcast(start, _SET.llvm.as_pointer()), [values[1]])


@intrinsic
def empty_set(_: Any) -> Any:
    """Return the set with no members."""
    return _SET(), lambda *_: ir.Constant(_SET.llvm, None)


@intrinsic
def both(_: Any, one: Any, other: Any) -> Any:
    """Return the intersection of two sets."""
    return one(one, other), lambda _, builder, __, values: builder.and_(*values)


@intrinsic
def either(_: Any, one: Any, other: Any) -> Any:
    """Return the union of two sets."""
    return one(one, other), lambda _, builder, __, values: builder.or_(*values)


@intrinsic
def exactly_one(_: Any, one: Any, other: Any) -> Any:
    """Return the members that are in one of two sets, but not in both."""
    return one(one, other), lambda _, builder, __, values: builder.xor(*values)


@intrinsic
def complement(_: Any, bitset: Any) -> Any:
    """Return the set of everything that is not in `bitset`."""
    return bitset(bitset), lambda _, builder, __, values: builder.not_(*values)


@intrinsic
def has_members(_: Any, bitset: Any) -> Any:
    """Return whether the set has at least one member."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lanes = builder.icmp_unsigned("!=", values[0], ir.Constant(_SET.llvm, None))
        return builder.icmp_unsigned("!=", builder.bitcast(lanes, _PART), _PART(0))

    return types.boolean(bitset), build


@intrinsic
def lanes_holding(_: Any, vector: Any, value: Any) -> Any:
    """Return one part of a set, with a bit for each lane of the vector that holds `value`."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lane = builder.trunc(values[1], vector.llvm.element)
        in_first = builder.insert_element(ir.Constant(vector.llvm, None), lane, _PART(0))
        from_first = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        in_all = builder.shuffle_vector(in_first, in_first, from_first)
        return builder.bitcast(builder.icmp_unsigned("==", values[0], in_all), _PART)

    return types.uint64(vector, types.int64), build
