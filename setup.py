"""Compiles the Cython kernels for a portable CPU baseline; the rest is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0"]

kernels = [
    Extension(".".join(path.relative_to(SOURCE).with_suffix("").parts), [str(path)], extra_compile_args=FLAGS)
    for path in sorted(SOURCE.rglob("*.pyx"))
]
setup(
    ext_modules=cythonize(
        kernels,
        build_dir="build/cython",
        include_path=[str(SOURCE)],
        compiler_directives={"language_level": 3, "cdivision": True},
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
