"""The ways to compile a function with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from wordlekit.engine.compiling.cache import KernelCache
from wordlekit.engine.compiling.linking import InnerCompiler, KernelCompiler

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never divide by zero, so they need no checks for it; nogil lets threads share the cores.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls."""
    compiled = numba.njit(pipeline_class=KernelCompiler, **_OPTIONS)(function)
    compiled._cache = KernelCache(function.__name__)
    return cast(Function, compiled)


def inner(function: Function) -> Function:
    """Compile a function that only other compiled code calls. It is cached inside its callers."""
    return _compile_inner(function)


def inlined(function: Function) -> Function:
    """Paste a function into its caller: Numba allows direct recursion, but not mutual."""
    return cast(Function, numba.njit(inline="always")(function))


def leaf(function: Function) -> Function:
    """Like `inner`, for a hot function that allocates nothing: it skips reference counting."""
    return _compile_inner(function, _nrt=False)


def pasted(function: Function) -> Function:
    """A `leaf` that LLVM always pastes into its callers, so that vectors stay in registers."""
    return _compile_inner(function, _nrt=False, forceinline=True)


def _compile_inner(function: Function, **more: bool) -> Function:
    options = {"no_cpython_wrapper": True, "pipeline_class": InnerCompiler, **_OPTIONS, **more}
    return cast(Function, numba.njit(**options)(function))


@leaf
def as_variable(constant: int) -> int:
    """Numba compiles a function anew for each constant that is passed to it, but not for this."""
    return np.int64(constant)  # type: ignore[return-value]
