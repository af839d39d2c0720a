"""Two operations that keep a search from waiting for memory."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from wordlekit.engine.compiling.vectors import intrinsic


@intrinsic
def borrowed(_: Any, owned: Any) -> Any:
    """Return the same value, with no reference counts on its arrays. The owner must outlive it.

    Numba changes a count, with a slow atomic instruction, whenever an array is sliced or passed on.
    """

    def strip(context: Any, builder: Any, kind: Any, value: Any) -> Any:
        if isinstance(kind, types.Array):
            array = context.make_array(kind)(context, builder, value)
            array.meminfo = cgutils.get_null_value(array.meminfo.type)
            return array._getvalue()
        if isinstance(kind, types.BaseTuple):
            for index, member in enumerate(kind):
                stripped = strip(context, builder, member, builder.extract_value(value, index))
                value = builder.insert_value(value, stripped, index)
        return value

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return strip(context, builder, owned, values[0])

    return owned(owned), build


@intrinsic
def prefetch(_: Any, row: Any) -> Any:
    """Begin to fetch the start of an array into the processor's cache."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = context.make_array(row)(context, builder, values[0]).data
        flag = cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, flag, flag, flag])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        to_read = flag(0)
        keep_near = flag(3)
        is_data = flag(1)
        builder.call(fetch, [builder.bitcast(data, cgutils.voidptr_t), to_read, keep_near, is_data])

    return types.none(row), build
