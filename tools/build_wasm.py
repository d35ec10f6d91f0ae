"""Builds the page's engine.wasm from engine/wasm.pyx: `make wasm`.

The toolchain is 400 MB, so the result is committed. It ends with a digest of its sources, by which a test
tells when it is stale.
"""

import hashlib
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"
ENGINE = SOURCE / "pyramid_solitaire" / "engine"
WASM = SOURCE.parent / "page" / "src" / "engine" / "engine.wasm"

MACROS = runpy.run_path(str(Path(__file__).with_name("engine_macros.py")))["engine_macros"]()
EXPORTS = ("question_address", "question_capacity", "answer_address", "ask")
FLAGS = (
    "--target=wasm32-wasi",
    "-mcpu=mvp+bulk_memory+sign_ext+mutable_globals",  # Older browsers refuse later features.
    "-mexec-model=reactor",
    "-O3",
    "-s",
    "-w",
    "-DPy_LIMITED_API=0x030B0000",
    # With the module's init function static, the linker drops everything that touches Python.
    "-DPyMODINIT_FUNC=static PyObject*",
    *(f"-D{name}={value}" for name, value in MACROS.items()),
    f"-Wl,-z,stack-size={1 << 20}",
    f"-Wl,--max-memory={64 << 20}",
    *(f"-Wl,--export={name}" for name in EXPORTS),
)
# Cython's C includes Python's headers, which need to know only this much of a 32-bit machine.
PYCONFIG = {
    **dict.fromkeys(("SIZEOF_INT", "SIZEOF_LONG", "SIZEOF_VOID_P", "SIZEOF_SIZE_T", "SIZEOF_WCHAR_T"), 4),
    **dict.fromkeys(("ALIGNOF_LONG", "ALIGNOF_SIZE_T"), 4),
    "SIZEOF_LONG_LONG": 8,
    **dict.fromkeys(("HAVE_SSIZE_T", "HAVE_PTHREAD_STUBS", "HAVE_STDINT_H", "HAVE_WCHAR_H"), 1),
}


def stamp() -> bytes:
    """A custom section, which browsers ignore."""
    sources = [*sorted(ENGINE.glob("*.pxd"), key=lambda path: path.name), ENGINE / "wasm.pyx", Path(__file__)]
    text = "".join(path.read_text("utf-8") for path in sources) + repr(MACROS)
    digest = hashlib.sha256(text.encode()).digest()
    content = b"\x07sources" + digest
    return bytes([0, len(content)]) + content


def build() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(sysconfig.get_path("include"), folder / "include")
        defines = "".join(f"#define {key} {value}\n" for key, value in PYCONFIG.items())
        (folder / "include" / "pyconfig.h").write_text(defines)
        for command in (
            ("cython", "-3", "-X", "cdivision=True", "-I", SOURCE, ENGINE / "wasm.pyx", "-o", "engine.c"),
            ("ziglang", "cc", *FLAGS, "-Iinclude", "engine.c", "-o", "engine.wasm"),
        ):
            subprocess.run([sys.executable, "-m", *map(str, command)], cwd=folder, check=True)
        WASM.write_bytes((folder / "engine.wasm").read_bytes() + stamp())


if __name__ == "__main__":
    build()
