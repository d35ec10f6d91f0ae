"""Compiles the engine for a portable CPU baseline, and builds the page. The rest is in pyproject.toml."""

import runpy
import sys

from Cython.Build import cythonize
from setuptools import Command, Extension, setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

# Cython writes helpers that it does not use.
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-Wno-unused-function"]
MACROS = runpy.run_path("tools/engine_macros.py")["engine_macros"]()
PAGE = runpy.run_path("tools/npm.py")


class BuildPage(Command):
    """The source archive carries the result and not page/, so it needs no Node."""

    def initialize_options(self) -> None:
        pass

    def finalize_options(self) -> None:
        pass

    def run(self) -> None:
        if PAGE["FOLDER"].is_dir():
            PAGE["build_page"]()


class BuildPython(build_py):
    def run(self) -> None:
        self.run_command("build_page")
        super().run()


class SourceArchive(sdist):
    def run(self) -> None:
        self.run_command("build_page")
        super().run()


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
    cmdclass={"build_page": BuildPage, "build_py": BuildPython, "sdist": SourceArchive},
    setup_requires=PAGE["missing_packages"](),
    ext_modules=cythonize(
        [engine, recogniser],
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives={"language_level": 3, "cdivision": True},
    ),
)
