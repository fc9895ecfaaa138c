"""Compiles the kernels. GRIDWORDS_CHECKED=1 adds bounds checks, AddressSanitizer and UBSan."""

import multiprocessing
import os
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/gridwords")
HEADERS = PACKAGE / "_kernels" / "core"
UTILITIES = "gridwords._kernels.core.cython_utilities"  # generated: what each kernel would embed
CHECKED = os.environ.get("GRIDWORDS_CHECKED") == "1"
STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")
BUILD = "build/checked" if CHECKED else "build/release"

if CHECKED:
    link_flags = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    compile_flags = [*link_flags, "-O1", "-g", "-fno-wrapv"]
else:
    link_flags = []
    # A fused multiply-add would round the choice of anchors, and so of paths, by processor.
    compile_flags = (
        []
        if sys.platform == "win32"
        else ["-O3", "-g0", "-ffp-contract=off", "-falign-loops=32", "-fno-tree-slp-vectorize"]
    )


def extension(name, source):
    return Extension(
        name,
        [source],
        include_dirs=[HEADERS.as_posix()],
        depends=[header.as_posix() for header in sorted(HEADERS.glob("*.h"))],
        define_macros=[("Py_LIMITED_API", "0x030B0000")] if STABLE_ABI else [],
        py_limited_api=STABLE_ABI,
        extra_compile_args=compile_flags,
        extra_link_args=link_flags,
    )


extensions = [
    extension(UTILITIES, f"{BUILD}/cython_utilities.c"),
    *(
        extension(".".join(source.with_suffix("").parts[1:]), source.as_posix())
        for source in sorted(PACKAGE.rglob("*.pyx"))
    ),
]


class BuildKernels(build_ext):
    """Runs Cython only when the kernels are built, and not whenever pip asks for metadata."""

    def build_extensions(self):
        from Cython.Build import cythonize

        translated = cythonize(
            self.extensions,
            nthreads=os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0,
            build_dir=BUILD,
            include_path=["src"],
            shared_utility_qualified_name=UTILITIES,
            compiler_directives={
                "language_level": 3,
                "boundscheck": CHECKED,
                "initializedcheck": CHECKED,
                "wraparound": False,
                "cdivision": True,
                "auto_pickle": False,
                "binding": False,
                "freethreading_compatible": True,
            },
        )
        sources = {module.name: module.sources for module in translated}
        for module in self.extensions:
            module.sources = sources[module.name]
        super().build_extensions()


setup(
    ext_modules=extensions,
    cmdclass={"build_ext": BuildKernels},
    options={
        "build": {"build_base": BUILD},
        "build_ext": {"parallel": os.cpu_count()},
        "bdist_wheel": {"py_limited_api": "cp311"} if STABLE_ABI else {},
    },
)
