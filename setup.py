"""Compiles the engine for a portable CPU baseline; the rest is in pyproject.toml."""

import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0"]

engine = Extension(
    "pyramid_solitaire.engine.native", ["src/pyramid_solitaire/engine/native.pyx"], extra_compile_args=FLAGS
)
setup(
    ext_modules=cythonize(
        engine,
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives={"language_level": 3, "cdivision": True},
    )
)
