"""The ways to compile a function with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from wordlekit.engine.compiling.cache import KernelCache
from wordlekit.engine.compiling.linking import KernelCompiler, SubroutineCompiler

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never divide by zero, so they need no checks for it; nogil lets threads share the cores.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls."""
    compiled = numba.njit(pipeline_class=KernelCompiler, **_OPTIONS)(function)
    compiled._cache = KernelCache(function.__name__)
    return cast(Function, compiled)


def subroutine(function: Function) -> Function:
    """Compile a function that only other compiled code calls. It is cached inside its callers."""
    return _compile_subroutine(function)


def numba_inlined(function: Function) -> Function:
    """Have Numba copy a function's body into its callers, before it compiles them.

    This lets a recursive kernel be written in parts: Numba allows direct recursion, but not mutual.
    """
    return cast(Function, numba.njit(inline="always")(function))


def hot_subroutine(function: Function) -> Function:
    """Compile a `subroutine` without reference counting. It must not allocate arrays."""
    return _compile_subroutine(function, _nrt=False)


def llvm_inlined(function: Function) -> Function:
    """Compile a `hot_subroutine` that LLVM always inlines, so that vectors stay in registers."""
    return _compile_subroutine(function, _nrt=False, forceinline=True)


def _compile_subroutine(function: Function, **more: bool) -> Function:
    options = {"no_cpython_wrapper": True, "pipeline_class": SubroutineCompiler, **_OPTIONS, **more}
    return cast(Function, numba.njit(**options)(function))


@hot_subroutine
def as_variable(constant: int) -> int:
    """Return a constant as an ordinary 64-bit integer.

    Numba compiles a function anew for each constant that is passed to it, but not for a variable.
    """
    return np.int64(constant)  # type: ignore[return-value]
