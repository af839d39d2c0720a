"""Optimise each kernel once, together with everything that it calls.

Left alone, Numba optimises every function with a copy of all that it calls, and turns the result
into machine code. A function five calls down is compiled six times. Here a function that only
compiled code calls stays as it was translated, until a kernel links it in.

This shortens only the wait for the first advice after an install. The compiled code is as fast.
"""

from types import SimpleNamespace
from typing import Any

from llvmlite import binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Unoptimised(JITCodeLibrary):  # type: ignore[misc]
    """One function's LLVM code, without its callees."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        # Numba would store a pointer in the function's machine code, and there is none.
        return SimpleNamespace(set_env=lambda name, environment: None)


class _Linked(JITCodeLibrary):  # type: ignore[misc]
    """A kernel with one copy of each function that it reaches."""

    def add_ir_module(self, module: Any) -> None:
        for function in module.functions:
            if function.name.startswith("_ZN7cpython") and function.blocks:
                # It only converts the arguments, and is longer than all the rest.
                function.attributes.add("noinline")
                function.attributes.add("optnone")
        super().add_ir_module(module)

    def finalize(self) -> None:
        # A callee is linked after its last caller, since LLVM drops what nothing calls yet.
        callees = _callees_first(self, [])[:-1]  # the last is this library itself
        self._linking_libraries = list(reversed(callees))
        super().finalize()

    def _optimize_final_module(self) -> None:
        """Run Numba's two passes over the module, but do not unroll loops.

        The loops are vectors already.
        """
        passes, builder = self._codegen._module_pass_manager(
            loop_vectorize=False, slp_vectorize=False, opt=0, cost="cheap"
        )
        passes.run(self._final_module, builder)
        tuning = llvm.create_pipeline_tuning_options(speed_level=2)
        tuning.loop_unrolling = False
        tuning.slp_vectorization = False
        tuning.loop_interleaving = True
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        passes = builder.getModulePassManager()
        passes.add_refprune_pass()
        passes.run(self._final_module, builder)


def _callees_first(library: Any, ordered: list[Any]) -> list[Any]:
    """Add a library and all that it calls to `ordered`, each after its callees, and return that."""
    if library not in ordered:
        if isinstance(library, _Unoptimised | _Linked):
            for callee in library._linking_libraries:
                _callees_first(callee, ordered)
        ordered.append(library)
    return ordered


class SubroutineCompiler(Compiler):  # type: ignore[misc]
    """A compiler that leaves a function unoptimised, for a kernel to link in."""

    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Unoptimised(self.state.targetctx.codegen(), function.__name__)
        return super().compile_extra(function)


class KernelCompiler(Compiler):  # type: ignore[misc]
    """A compiler that links a kernel with all that it calls, and optimises the whole once."""

    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Linked(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
