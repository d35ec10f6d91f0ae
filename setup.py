"""Compiles the engine for a portable CPU baseline; the rest is in pyproject.toml."""

import runpy
import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0"]
MACROS = runpy.run_path("tools/engine_macros.py")["engine_macros"]()

engine = Extension(
    "pyramid_solitaire.engine.native",
    ["src/pyramid_solitaire/engine/native.pyx"],
    extra_compile_args=FLAGS,
    define_macros=[*MACROS.items()],
    depends=["src/pyramid_solitaire/game/rules.json"],
)
recogniser = Extension(
    "pyramid_solitaire.pictures.native",
    ["src/pyramid_solitaire/pictures/native.pyx"],
    extra_compile_args=FLAGS,
)
setup(
    ext_modules=cythonize(
        [engine, recogniser],
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives={"language_level": 3, "cdivision": True},
    )
)
