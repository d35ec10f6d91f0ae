"""Parts: Parquet files of rows. A part's name gives its deals and its checksum, so it vouches for itself."""

from __future__ import annotations

import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from ..solver.batch import VERDICTS
from .errors import StudyError
from .rows import Rows
from .settings import Settings
from .software import this_software

_NAME = re.compile(r"([0-9]{16})-([0-9]{16})-[0-9a-f]{8}\.parquet")
_METADATA_KEY = b"pyramid_solitaire"


def part_name(deals: range, content: bytes) -> str:
    return f"{deals[0]:016}-{deals[-1]:016}-{zlib.crc32(content):08x}.parquet"


def encode(rows: Rows, settings: Settings) -> bytes:
    # Imported here and below, because a study that keeps no rows need not wait for it.
    import pyarrow as pa
    import pyarrow.parquet as pq

    columns = rows | {"verdict": pa.array(VERDICTS).take(rows["verdict"])}
    origin = {"settings": settings.to_json(), "software": this_software()._asdict()}
    sink = pa.BufferOutputStream()
    pq.write_table(
        pa.table(columns, metadata={_METADATA_KEY: json.dumps(origin)}),
        sink,
        compression="zstd",
        use_dictionary=[name for name in rows if name not in ("deal", "deck")],
        column_encoding={"deal": "DELTA_BINARY_PACKED"},
    )
    return bytes(sink.getvalue())


@dataclass(frozen=True)
class Part:
    path: Path
    deals: range

    @classmethod
    def all_in(cls, directory: Path) -> list[Part]:
        """In the order of their deals. Files with other names are not ours, and are left alone."""
        named = ((path, _NAME.fullmatch(path.name)) for path in sorted(directory.glob("*.parquet")))
        return [cls(path, range(int(name[1]), int(name[2]) + 1)) for path, name in named if name]

    def read(self, settings: Settings) -> Rows | None:
        """The rows, or None if the part is damaged. Raises StudyError if it is from another study."""
        import pyarrow as pa
        import pyarrow.compute as pc
        import pyarrow.parquet as pq

        content = self.path.read_bytes()
        if not self.deals or part_name(self.deals, content) != self.path.name:
            return None
        try:
            table = pq.ParquetFile(pa.BufferReader(content)).read(use_threads=False)
            origin = Settings.from_json(json.loads(table.schema.metadata[_METADATA_KEY])["settings"])
        except (ValueError, KeyError, TypeError, OSError):
            return None
        if differences := origin.differences(settings):
            raise StudyError(f"{self.path} is from another study: {'; '.join(differences)}")
        rows = {
            name: table[name].to_numpy() for name in table.column_names if name not in ("verdict", "deck")
        }
        rows["verdict"] = pc.index_in(table["verdict"], pa.array(VERDICTS)).to_numpy()
        return rows if (rows["deal"][0], len(rows["deal"])) == (self.deals.start, len(self.deals)) else None
