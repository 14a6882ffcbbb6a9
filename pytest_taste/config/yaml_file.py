"""Reads a hand-written YAML file into a model, with errors that name the file, the line and the key."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import yaml
from pydantic import BaseModel, ValidationError

from pytest_taste.errors import ConfigError

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

type KeyPath = tuple[str | int, ...]

MAX_SIZE = 1_000_000
MISSING_VALUE = "the value is missing. One that starts with # needs quotes."
_MAX_PROBLEMS_SHOWN = 10
_SYNTAX_HINT = "Indent with plain spaces, put one after each colon, and quote values that hold any of : # * [ {"
_EXPECTED = {
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "dict_type": "`key: value` pairs",
    "float_parsing": "a number",
    "float_type": "a number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "list_type": "a list",
    "model_type": "`key: value` pairs",
    "string_type": "text",
    "tuple_type": "a list",
}


class NestedValueError(ValueError):
    """Lets a validator that sees a whole model blame one key inside it."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class _TextLoader(yaml.SafeLoader):
    """Leaves scalars as text for the model to convert. YAML would turn `0x812` into 2066 and `no` into False."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        first_lines: dict[str, int] = {}
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if not isinstance(key, yaml.ScalarNode):
                continue
            if key.value in first_lines:
                problem = f"{key.value}: this key is already set on line {first_lines[key.value]}. Keep one of the two"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            first_lines[key.value] = key.start_mark.line + 1
        return super().construct_mapping(node, deep)


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_SIZE + 1)  # enough to be refused
    except OSError as error:
        raise ConfigError(f"{path.name} cannot be read: {error.strerror}.") from None


def parse_yaml[M: BaseModel](
    text: bytes | str,
    model: type[M],
    name: str,
    *,
    amend: Callable[[dict[str, Any]], dict[str, Any]] | None = None,
) -> M:
    """Validate `text` as `model`. An empty file has no keys. `amend` may change the keys before they are checked."""
    document, data = _load(text, name)
    if amend and isinstance(data, dict):
        data = amend(data)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [_describe(problem, model, document, name) for problem in error.errors()[:_MAX_PROBLEMS_SHOWN]]
        raise ConfigError("\n".join(problems)) from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest spelling, or else every choice."""
    choices = list(known)
    if nearest := get_close_matches(word.lower(), choices, n=1):
        return f"Did you mean `{nearest[0]}`?"
    return f"Choose from: {', '.join(choices)}."


def model_at(model: type[BaseModel], path: KeyPath) -> type[BaseModel]:
    """The model whose keys stand at `path`."""
    for part in path:
        if field := model.model_fields.get(str(part)) or model.model_fields.get("root"):
            model = next(_models_in(field.annotation), model)
    return model


def _load(text: bytes | str, name: str) -> tuple[yaml.Node | None, object]:
    if len(text) > MAX_SIZE:
        raise ConfigError(f"{name}: the file is over the limit of {MAX_SIZE // 1_000_000} MB.")
    try:
        loader = _TextLoader(text)
        document = loader.get_single_node()
        data = loader.construct_document(document) if document else None
    except yaml.MarkedYAMLError as error:
        raise ConfigError(_describe_syntax(error, name)) from None
    except yaml.YAMLError:
        raise ConfigError(f"{name}: the file is not plain UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise ConfigError(f"{name}: the file is nested too deeply.") from None
    except ValueError, KeyError, AttributeError:
        raise ConfigError(f"{name}: a value does not fit its `!!` tag. Remove the tag.") from None
    return document, {} if data is None else data


def _describe_syntax(error: yaml.MarkedYAMLError, name: str) -> str:
    where = f"{name}:{error.problem_mark.line + 1}" if error.problem_mark else name
    if r"'\t'" in (error.problem or ""):
        return f"{where}: YAML does not allow a tab here. Use spaces."
    problem = ", ".join(filter(None, [error.context, error.problem]))
    if type(error) is yaml.MarkedYAMLError:
        return f"{where}: {problem}."
    return f"{where}: {problem}. {_SYNTAX_HINT}"


def _describe(problem: ErrorDetails, model: type[BaseModel], document: yaml.Node | None, name: str) -> str:
    cause = problem.get("ctx", {}).get("error")
    path = tuple(part for part in problem["loc"] if part != "[key]")
    if isinstance(cause, NestedValueError):
        path += cause.path

    if cause:
        message = str(cause)
    elif problem["type"] == "extra_forbidden":
        message = f"unknown key. {suggestion(str(path[-1]), model_at(model, path[:-1]).model_fields)}"
    elif problem["type"] == "missing":
        message = "this key is required."
    elif problem["input"] is None:
        message = MISSING_VALUE
    else:
        expected = _expected(problem)
        message = f"expected {expected}, but found {_summary(problem['input'])}."

    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")
    return ": ".join(filter(None, [f"{name}:{_line_of(document, path)}", key, message]))


def _expected(problem: ErrorDetails) -> str:
    wording = problem["msg"].removeprefix("Input should be ")
    is_bound = problem["type"].startswith(("greater_than", "less_than"))
    return f"a number {wording}" if is_bound else _EXPECTED.get(problem["type"], wording)


def _summary(value: object) -> str:
    if isinstance(value, dict):
        return "`key: value` pairs"
    return "a list" if isinstance(value, list) else f"`{value!s:.60}`"


def _line_of(node: yaml.Node | None, path: KeyPath) -> int:
    """The line of the deepest part of `path` that the file spells out."""
    line = node.start_mark.line if node else 0
    for part in path:
        if isinstance(node, yaml.MappingNode):
            entries = {key.value: (key, value) for key, value in node.value}
            if part not in entries:
                break
            key, node = entries[part]
            line = key.start_mark.line
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
    return line + 1


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
