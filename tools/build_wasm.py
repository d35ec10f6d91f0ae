"""Builds the page's two modules, the engine and the picture recogniser, from their wasm.pyx: `make wasm`.

The toolchain is 400 MB, so the results are committed. Each ends with a digest of its sources, by which a test
tells when it is stale.
"""

import hashlib
import re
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
RECOGNISER = SOURCE / "pyramid_solitaire" / "pictures" / "recogniser.wasm"

MACROS = runpy.run_path(str(Path(__file__).with_name("engine_macros.py")))["engine_macros"]()
CPU = "-mcpu=mvp+bulk_memory+sign_ext+mutable_globals"  # Older browsers refuse later features.
# Each module's file, with the folder of its sources and its own flags.
MODULES = {
    WASM: (ENGINE, [CPU, *(f"-D{name}={value}" for name, value in MACROS.items())]),
    RECOGNISER: (RECOGNISER.parent, [f"{CPU}+simd128"]),
}
FLAGS = (
    "--target=wasm32-wasi",
    "-mexec-model=reactor",
    "-O3",
    "-s",
    "-w",
    "-DPy_LIMITED_API=0x030B0000",
    # With the module's init function static, the linker drops everything that touches Python.
    "-DPyMODINIT_FUNC=static PyObject*",
    f"-Wl,-z,stack-size={1 << 20}",
    f"-Wl,--max-memory={64 << 20}",
)
# Cython's C includes Python's headers, which need to know only this much of a 32-bit machine.
PYCONFIG = {
    **dict.fromkeys(("SIZEOF_INT", "SIZEOF_LONG", "SIZEOF_VOID_P", "SIZEOF_SIZE_T", "SIZEOF_WCHAR_T"), 4),
    **dict.fromkeys(("ALIGNOF_LONG", "ALIGNOF_SIZE_T"), 4),
    "SIZEOF_LONG_LONG": 8,
    **dict.fromkeys(("HAVE_SSIZE_T", "HAVE_PTHREAD_STUBS", "HAVE_STDINT_H", "HAVE_WCHAR_H"), 1),
}


def stamp(module: Path = WASM) -> bytes:
    """A custom section, which browsers ignore."""
    folder, flags = MODULES[module]
    sources = [*sorted(folder.glob("*.pxd"), key=lambda path: path.name), folder / "wasm.pyx", Path(__file__)]
    text = "".join(path.read_text("utf-8") for path in sources) + repr(flags)
    digest = hashlib.sha256(text.encode()).digest()
    content = b"\x07sources" + digest
    return bytes([0, len(content)]) + content


def build(module: Path) -> None:
    sources, flags = MODULES[module]
    host = sources / "wasm.pyx"
    names = re.findall(r"^cdef public .*?(\w+)\(", host.read_text("utf-8"), re.MULTILINE)
    exports = [f"-Wl,--export={name}" for name in names]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(sysconfig.get_path("include"), folder / "include")
        defines = "".join(f"#define {key} {value}\n" for key, value in PYCONFIG.items())
        (folder / "include" / "pyconfig.h").write_text(defines)
        for command in (
            ("cython", "-3", "-X", "cdivision=True", "-I", SOURCE, host, "-o", "module.c"),
            ("ziglang", "cc", *FLAGS, *flags, *exports, "-Iinclude", "module.c", "-o", "module.wasm"),
        ):
            subprocess.run([sys.executable, "-m", *map(str, command)], cwd=folder, check=True)
        module.write_bytes((folder / "module.wasm").read_bytes() + stamp(module))


if __name__ == "__main__":
    for module in MODULES:
        if not (module.exists() and module.read_bytes().endswith(stamp(module))):
            build(module)
