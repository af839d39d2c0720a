"""Vectors of 64 small numbers that stay in the processor's registers.

Numba turns a plain loop into vector instructions, but only from memory to memory. These few
operations let a kernel keep its running values in registers. LLVM maps them to any processor.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, register_model

LANES = 64


def intrinsic(typing_rule: Callable[..., Any]) -> Callable[..., Any]:
    """Turn a function into an operation that compiled code can call.

    The function takes a typing context and the types of the arguments. It returns the operation's
    signature, and a function that builds its LLVM code.
    """
    return cast(Callable[..., Any], extending.intrinsic(typing_rule))


class Vector(types.Type):  # type: ignore[misc]
    """The Numba type of LANES integers, each `bits` wide."""

    def __init__(self, bits: int) -> None:
        self.llvm = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"vector{bits}")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm)


@intrinsic
def load(_: Any, matrix: Any, row: Any, column: Any) -> Any:
    """Return `matrix[row, column : column + LANES]` as a vector."""
    vector = Vector(matrix.dtype.bitwidth)

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, matrix, values), align=1)

    return vector(matrix, types.intp, types.intp), build


@intrinsic
def store(_: Any, matrix: Any, row: Any, column: Any, vector: Any) -> Any:
    """Write a vector to `matrix[row, column : column + LANES]`."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[3], _address(context, builder, matrix, values), align=1)

    return types.none(matrix, types.intp, types.intp, vector), build


def _address(context: Any, builder: Any, matrix: Any, values: Any) -> Any:
    """Return a pointer to the vector at the array, row and column that `values` begins with."""
    array = context.make_array(matrix)(context, builder, values[0])
    first = cgutils.get_item_pointer(context, builder, matrix, array, values[1:3])
    return builder.bitcast(first, Vector(matrix.dtype.bitwidth).llvm.as_pointer())


@intrinsic
def ones_like(_: Any, vector: Any) -> Any:
    """Return a vector of the same type, with 1 in every lane."""
    return vector(vector), lambda *_: ir.Constant(vector.llvm, [1] * LANES)


@intrinsic
def add(_: Any, one: Any, other: Any) -> Any:
    """Return the sum of two vectors, lane by lane."""
    return one(one, other), lambda _, builder, __, values: builder.add(*values)


@intrinsic
def clear_where_equal(_: Any, flags: Any, one: Any, other: Any) -> Any:
    """Return `flags`, which are 0 or 1, with 0 in each lane where the other two are equal."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        # The smaller of the flag and the difference. A comparison would be packed into bits.
        difference = builder.xor(values[1], values[2])
        return builder.select(
            builder.icmp_unsigned("<", difference, values[0]), difference, values[0]
        )

    return flags(flags, one, other), build


@intrinsic
def largest(_: Any, vector: Any) -> Any:
    """Return the largest number in any lane."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lane = vector.llvm.element
        name = f"llvm.vector.reduce.umax.v{LANES}i{lane.width}"
        kind = ir.FunctionType(lane, [vector.llvm])
        reduce = cgutils.get_or_insert_function(builder.module, kind, name)
        return builder.zext(builder.call(reduce, values), ir.IntType(64))

    return types.int64(vector), build
