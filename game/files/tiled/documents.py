"""Finds and reads Tiled's files. They are told apart by content, because Tiled accepts any extension."""

import codecs
import json
import re
from pathlib import Path
from xml.parsers import expat

from game.files.tiled.from_json import to_node
from game.files.tiled.nodes import MAX_DEPTH, RESAVE, Node
from game.files.tiled.report import MapError
from game.files.trail import note

MAX_MEGABYTES = 64
ROOTS = ("map", "tileset", "template")

_HEAD = 16_384
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TAG = re.compile(r"<([A-Za-z][\w.:-]*)")
_SAVE = re.compile(r'\{\s*"format"\s*:')
# Tiled sorts its keys, so a file that is cut short may hold only the first few.
_TILED_KEY = re.compile(
    r'"(?:backgroundcolor|columns|compressionlevel|editorsettings|height|infinite|layers|object|orientation'
    r'|tiledversion|tilesets|tilewidth)"\s*:|"type"\s*:\s*"(?:map|tileset|template)"'
)


def looks_like_tiled(data: bytes) -> bool:
    """Whether a file starts as a Tiled map, tileset or template does. The rest of it may be broken."""
    head = _head(data)
    if head.startswith("{"):
        return not _SAVE.match(head) and bool(_TILED_KEY.search(head))
    if not head.startswith("<"):
        return False
    root = _TAG.search(head := _COMMENT.sub("", head))
    if root and root.end() < len(head):
        return root[1] in ROOTS
    return head.startswith(("<?xml", "<map", "<tileset", "<template"))


def read_document(path: Path, kind: str) -> Node:
    """The tree of a file that should hold a `kind`: a map, tileset or template."""
    data = read_bytes(path)
    head = _head(data)
    if head.startswith("{"):
        root = to_node(parse_json(data), kind)
    elif head.startswith("<"):
        root = _parse_xml(data)
    else:
        raise MapError(f"this is not a Tiled {kind}; save it from Tiled as XML or JSON")
    if root.tag != kind:
        found = f"a Tiled {root.tag}, not a {kind}" if root.tag in ROOTS else f"not a Tiled {kind}"
        raise MapError(f"this is {found}; choose a {kind} file instead", root.line)
    return root


def read_bytes(path: Path) -> bytes:
    if not is_file(path):
        raise MapError("there is no such file; put it back, or correct the path")
    try:
        if path.stat().st_size > MAX_MEGABYTES * 2**20:
            raise MapError(f"the file is over {MAX_MEGABYTES} MB; choose a compressed tile layer format in Tiled")
        return path.read_bytes()
    except OSError as error:
        raise MapError(f"the file cannot be read ({error.strerror}); check its permissions") from error


def locate(folder: Path, written: str) -> Path:
    """The file that a document in `folder` refers to. One edited on Windows may have used backslashes."""
    exact = folder / written
    return exact if is_file(exact) else folder / written.replace("\\", "/")


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, which raises when a name is too long or a folder is closed."""
    note(path)
    try:
        return path.is_file()
    except OSError:
        return False


def parse_json(data: bytes) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise MapError(f"the JSON is broken or cut off ({error.msg}); {RESAVE}", error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise MapError(f"the JSON cannot be read; {RESAVE}") from error


def _head(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data[:_HEAD].decode("utf-16" if wide else "utf-8-sig", errors="replace").lstrip()


def _parse_xml(data: bytes) -> Node:
    parser = expat.ParserCreate()
    document = Node("document")
    unclosed: list[tuple[Node, list[str]]] = [(document, [])]

    def start(tag: str, attributes: dict[str, str]) -> None:
        node = Node(tag, attributes, line=parser.CurrentLineNumber)
        if len(unclosed) > MAX_DEPTH:
            raise MapError(f"the file nests more than {MAX_DEPTH} deep; use fewer groups", node.line)
        unclosed[-1][0].children.append(node)
        unclosed.append((node, []))

    def end(_tag: str) -> None:
        node, text = unclosed.pop()
        node.text = "".join(text)

    def refuse_entity(*_declaration: object) -> None:
        # A few entities can expand to gigabytes, and Tiled writes none.
        raise MapError("XML entity declarations are not allowed; remove them", parser.CurrentLineNumber)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: unclosed[-1][1].append(text)
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise MapError(f"the XML is broken or cut off ({cause}); {RESAVE}", error.lineno) from error
    except (LookupError, ValueError) as error:
        raise MapError("the XML declares an encoding that cannot be read; save it as UTF-8", 1) from error
    return document.children[0]
