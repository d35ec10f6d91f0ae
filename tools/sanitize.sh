#!/usr/bin/env bash
# Builds a copy of the package with AddressSanitizer and UBSan, and runs the engine's tests against it.
set -euo pipefail
python=$PWD/.venv/bin/python
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -r setup.py pyproject.toml README.md LICENSE src tools "$copy"
find "$copy" -name '*.so' -delete

export CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"
export LDFLAGS="-fsanitize=address,undefined"
(cd "$copy" && "$python" setup.py --quiet build_ext --inplace)

# Python itself is not instrumented: it must load the runtime first, and it frees little at exit.
instrumented() {
  LD_PRELOAD="$(cc -print-file-name=libasan.so) $(cc -print-file-name=libstdc++.so)" \
    ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc PYTHONPATH="$copy/src" "$python" "$@"
}

# The tests would pass just as well against the ordinary build, so make sure that it is not the one loaded.
grep -q __asan_report "$(instrumented -c 'import pyramid_solitaire.engine.native as v; print(v.__file__)')"
instrumented -m pytest --capture=sys tests/engine tests/solver tests/bots tests/coach tests/env "$@"
