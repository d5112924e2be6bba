"""Tells the judge what each Python file in the arguments is, without running any.

For each file it prints three fields, and a zero byte after each: "starts", "helps" or
"broken"; the files that it imports, one to a line; and its error.
"""
import ast
import sys
import traceback
from importlib.util import decode_source
from typing import Iterator, List, Tuple


def acts(node: ast.AST) -> bool:
    """Whether running this code calls anything, outside the functions that it defines."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
        return False
    return isinstance(node, ast.Call) or any(map(acts, ast.iter_child_nodes(node)))


def modules(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = node.module + "." if node.module else ""
            yield node.module or ""
            # What a package gives may be a module.
            yield from (package + alias.name for alias in node.names)


def parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        source = file.read()
    try:
        text = decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        raise SyntaxError("the source is not UTF-8, and does not declare its encoding") from None
    # Some errors, such as a `return` outside a function, come only after parsing.
    compile(text, path, "exec", dont_inherit=True)
    return ast.parse(text)


def examine(path: str, paths: List[str]) -> Tuple[str, str, str]:
    try:
        tree = parse(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "broken", "", "".join(traceback.format_exception_only(type(error), error))
    endings = tuple("/" + name.replace(".", "/") + ".py" for name in modules(tree))
    used = [other for other in paths if other.endswith(endings)]
    only_imports = all(isinstance(node, (ast.Import, ast.ImportFrom)) for node in tree.body)
    starts = (acts(tree) or bool(used) and only_imports) and not path.endswith("/__init__.py")
    return "starts" if starts else "helps", "\n".join(used), ""


for argument in sys.argv[1:]:
    for field in examine(argument, sys.argv[1:]):
        sys.stdout.buffer.write(field.encode(errors="surrogateescape") + b"\0")
