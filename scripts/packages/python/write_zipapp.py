"""Usage: write_zipapp.py FOLDER FILE. Packs an application, in the same bytes on every machine."""

import io
import sys
import zipapp
from zipfile import ZipFile, ZipInfo

folder, file = sys.argv[1:]
draft = io.BytesIO()
zipapp.create_archive(folder, draft, filter=lambda path: path.suffix in (".py", ".java"))

# zipapp keeps each file's date and mode, and the disk's order. Compression would vary with zlib.
with ZipFile(draft) as packed, ZipFile(file, "w") as fixed:
    for name in sorted(packed.namelist()):
        member = ZipInfo(name)
        member.create_system = 3
        fixed.writestr(member, packed.read(name))
