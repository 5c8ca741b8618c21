"""Reads Tiled's XML into a tree. Tile data, which is nearly all of a large file, is set aside unparsed."""

import re
from xml.parsers import expat

from msgspec import Raw

from game.files.tiled.limits import Tally
from game.files.tiled.nodes import MAX_DEPTH, RESAVE, Chunk, Node
from game.files.tiled.report import MapError

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_DATA = re.compile(rb"<data\b[^<>]*>")
_CHUNK = re.compile(rb'\s*<chunk x="(-?\d{1,9})" y="(-?\d{1,9})" width="([1-9]\d{0,8})" height="([1-9]\d{0,8})">')
"""As Tiled spells it. Any other spelling is left to the parser, which is slower."""
_CHUNK_END = b"</chunk>"
_CHUNKS_AT_ONCE = 2048


def parse_xml(data: bytes) -> Node:
    return _Reader().read(data)


class _Reader:
    def __init__(self) -> None:
        self._document = Node("document")
        self._unclosed: list[tuple[Node, list[str]]] = [(self._document, [])]
        self._tally = Tally()
        self._skipped_bytes = self._skipped_lines = 0
        self._last_tag_at = -1
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = lambda text: self._unclosed[-1][1].append(text)
        parser.EntityDeclHandler = self._refuse_entity

    def read(self, data: bytes) -> Node:
        view = memoryview(data)
        done = 0
        try:
            while holder := _DATA.search(data, done):
                self._parser.Parse(view[done : holder.end()], False)
                done = self._set_aside(holder, data)
            self._parser.Parse(view[done:], True)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            raise MapError(f"the XML is broken or cut off ({cause}); {RESAVE}", self._line) from error
        except (LookupError, ValueError) as error:
            raise MapError("the XML declares an encoding that cannot be read; save it as UTF-8", 1) from error
        finally:
            del self._parser  # Its handlers refer to this reader, and the cycle would keep the whole file alive.
        return self._document.children[0]

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._skipped_lines

    def _set_aside(self, holder: re.Match[bytes], data: bytes) -> int:
        """Store what follows a `data` tag on its node, and return the place to parse on from."""
        start = holder.end()
        # The match may have been in a comment, an empty element, or the data of an embedded image.
        if self._last_tag_at != holder.start() or holder[0].endswith(b"/>") or self._unclosed[-2][0].tag != "layer":
            return start
        end = found if (found := data.find(b"</data", start)) >= 0 else len(data)
        if data.find(b"!", start, end) >= 0 or data.find(b"&", start, end) >= 0:
            return start  # Comments, CDATA and references need the parser.
        if data.find(b"<chunk", start, end) >= 0:
            end = self._take_chunks(data, start, end)
        else:
            self._unclosed[-1][0].stored = Raw(memoryview(data)[start:end])
        self._skipped_bytes += end - start
        self._skipped_lines += data.count(b"\n", start, end)
        return end

    def _take_chunks(self, data: bytes, start: int, end: int) -> int:
        view = memoryview(data)
        batch: list[Chunk] = []
        while (tag := _CHUNK.match(data, start)) and (close := data.find(_CHUNK_END, start, end)) >= 0:
            x, y, width, height = map(int, tag.groups())
            batch.append(Chunk(Raw(view[tag.end() : close]), width, height, x, y))
            start = close + len(_CHUNK_END)
            if len(batch) == _CHUNKS_AT_ONCE:
                self._add_chunks(batch)
                batch = []
        self._add_chunks(batch)
        return start

    def _add_chunks(self, chunks: list[Chunk]) -> None:
        self._tally.chunks(chunks)
        data = self._unclosed[-1][0]
        data.chunks = data.chunks or []
        data.chunks += chunks

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        node = Node(tag, attributes, line=self._line)
        self._last_tag_at = self._parser.CurrentByteIndex + self._skipped_bytes
        depth = len(self._unclosed)
        if depth > MAX_DEPTH:
            raise MapError(f"the file nests more than {MAX_DEPTH} deep; use fewer groups", node.line)
        parent = self._unclosed[-1][0]
        if tag == "object" and parent.tag == "objectgroup" and self._unclosed[-2][0].tag != "tile":
            self._tally.classed(node)
            self._tally.objects(1)
        elif tag in _LAYERS and parent.tag in ("map", "group"):
            self._tally.layer(node)
        elif tag == "map" and depth == 1:
            self._tally.map(node)
        parent.children.append(node)
        self._unclosed.append((node, []))

    def _end(self, _tag: str) -> None:
        node, text = self._unclosed.pop()
        node.text = "".join(text)
        parent = self._unclosed[-1][0]
        if (parent.tag, node.tag) == ("data", "chunk"):
            parent.children.pop()
            size, place = map(node.size, ("width", "height")), map(node.integer, ("x", "y"))
            self._add_chunks([Chunk(_tile_data(node), *size, *place)])
        elif (parent.tag, node.tag) == ("layer", "data") and node.stored is None:
            node.stored = _tile_data(node)

    def _refuse_entity(self, *_declaration: object) -> None:
        # A few entities can expand to gigabytes, and Tiled writes none.
        raise MapError("XML entity declarations are not allowed; remove them", self._line)


def _tile_data(node: Node) -> Raw:
    """What would have been set aside of a node that the parser had to read."""
    return Raw(node.text + "".join(f'<tile gid="{tile.integer("gid")}"/>' for tile in node.all("tile")))
