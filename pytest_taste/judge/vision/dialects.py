"""How each API wants a question put, and how it words its reply."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from pytest_taste.config.judges import Provider

type Json = dict[str, Any]
TEMPERATURE = 0.2
_PICTURE_TOKENS = 2600


@dataclass(frozen=True)
class Prompt:
    instructions: str
    parts: Sequence[str | bytes]  # text and PNG files, in order
    schema: Json

    @property
    def texts(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str)]

    @property
    def pictures(self) -> list[bytes]:
        return [part for part in self.parts if isinstance(part, bytes)]

    @property
    def most_tokens(self) -> int:
        """More than the usual models count for it."""
        words = "".join([self.instructions, *self.texts, str(self.schema)])
        return len(words.encode()) // 2 + _PICTURE_TOKENS * len(self.pictures)


class Reply(NamedTuple):
    text: str
    ending: Literal["done", "cut short", "refused"] = "done"
    model: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None


class Dialect(Protocol):
    base_url: ClassVar[str]
    path: ClassVar[str]
    longest_side: ClassVar[int]  # the service shrinks a picture that is over either limit
    most_pixels: ClassVar[int]
    optional: ClassVar[dict[str, tuple[str, ...]]]  # what a model may reject, and the words by which errors name it

    def headers(self, key: str) -> dict[str, str]: ...

    def body(self, model: str, prompt: Prompt, max_tokens: int, rejected: frozenset[str]) -> Json: ...

    def reply(self, body: Json) -> Reply: ...


class OpenAI:
    base_url: ClassVar = "https://api.openai.com/v1"
    path: ClassVar = "/chat/completions"
    longest_side: ClassVar = 2048
    most_pixels: ClassVar = 1536 * 32 * 32
    optional: ClassVar[dict[str, tuple[str, ...]]] = {
        "temperature": ("temperature",),
        "max_tokens": ("max_completion_tokens", "'max_tokens'"),
        "response_format": ("response_format", "json_schema", "structured output"),
    }

    def headers(self, key: str) -> dict[str, str]:
        return _bearer(key)

    def body(self, model: str, prompt: Prompt, max_tokens: int, rejected: frozenset[str]) -> Json:
        content = [
            {"type": "text", "text": part}
            if isinstance(part, str)
            # From GPT-5.5 on, the default detail costs more.
            else {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{_base64(part)}", "detail": "high"}}
            for part in prompt.parts
        ]
        schema = {"name": "answer", "strict": True, "schema": prompt.schema}
        extras = {"temperature": TEMPERATURE, "response_format": {"type": "json_schema", "json_schema": schema}}
        return {
            "model": model,
            "messages": [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": content}],
            # Local servers ignore the newer name, while reasoning models reject the older one and say so.
            "max_completion_tokens" if "max_tokens" in rejected else "max_tokens": max_tokens,
            "stream": False,
            **_less(extras, rejected),
        }

    def reply(self, body: Json) -> Reply:
        choice, usage = body["choices"][0], body.get("usage") or {}
        message, reason = choice.get("message") or {}, choice.get("finish_reason")
        content = message.get("content") or ""
        is_refusal = message.get("refusal") or reason == "content_filter"
        input_tokens = int(usage.get("prompt_tokens") or 0)
        return Reply(
            text=content if isinstance(content, str) else _text_of(content),
            ending="refused" if is_refusal else "cut short" if reason == "length" else "done",
            model=str(body.get("model") or ""),
            input_tokens=input_tokens,
            # Gemini counts reasoning in the total alone.
            output_tokens=max(usage.get("completion_tokens") or 0, (usage.get("total_tokens") or 0) - input_tokens),
            cost=None if usage.get("cost") is None else float(usage["cost"]),
        )


class Anthropic:
    base_url: ClassVar = "https://api.anthropic.com"
    path: ClassVar = "/v1/messages"
    longest_side: ClassVar = 1568
    most_pixels: ClassVar = 1_150_000
    optional: ClassVar[dict[str, tuple[str, ...]]] = {
        "temperature": ("temperature",),
        "output_config": ("output_config", "output format", "structured output"),
    }

    def headers(self, key: str) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    def body(self, model: str, prompt: Prompt, max_tokens: int, rejected: frozenset[str]) -> Json:
        content = [
            {"type": "text", "text": part}
            if isinstance(part, str)
            else {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": _base64(part)}}
            for part in prompt.parts
        ]
        shape = {"format": {"type": "json_schema", "schema": prompt.schema}}
        return {
            "model": model,
            "max_tokens": max_tokens,
            "system": prompt.instructions,
            "messages": [{"role": "user", "content": content}],
            **_less({"temperature": TEMPERATURE, "output_config": shape}, rejected),
        }

    def reply(self, body: Json) -> Reply:
        usage, reason = body.get("usage") or {}, body.get("stop_reason")
        return Reply(
            text=_text_of(body["content"]),
            ending="refused" if reason == "refusal" else "cut short" if reason == "max_tokens" else "done",
            model=str(body.get("model") or ""),
            input_tokens=int(usage.get("input_tokens") or 0),
            output_tokens=int(usage.get("output_tokens") or 0),
        )


class Ollama:
    base_url: ClassVar = "http://localhost:11434"
    path: ClassVar = "/api/chat"
    longest_side: ClassVar = 1280
    most_pixels: ClassVar = 1_000_000
    optional: ClassVar[dict[str, tuple[str, ...]]] = {"format": ("invalid format", "schema", "structured output")}

    def headers(self, key: str) -> dict[str, str]:
        return _bearer(key)

    def body(self, model: str, prompt: Prompt, max_tokens: int, rejected: frozenset[str]) -> Json:
        question = {"role": "user", "content": "\n".join(prompt.texts), "images": list(map(_base64, prompt.pictures))}
        # Ollama loads the model again for each new size of context, so nearly all questions get the same one.
        context = max(32_768, 1 << (prompt.most_tokens + max_tokens).bit_length())
        return {
            "model": model,
            "messages": [{"role": "system", "content": prompt.instructions}, question],
            "stream": False,
            "truncate": False,  # an error is better than a verdict on pictures that were silently dropped
            "options": {"temperature": TEMPERATURE, "num_predict": max_tokens, "num_ctx": context},
            **_less({"format": prompt.schema}, rejected),
        }

    def reply(self, body: Json) -> Reply:
        return Reply(
            text=str(body["message"].get("content") or ""),
            ending="cut short" if body.get("done_reason") == "length" else "done",
            model=str(body.get("model") or ""),
            input_tokens=int(body.get("prompt_eval_count") or 0),
            output_tokens=int(body.get("eval_count") or 0),
        )


DIALECTS: dict[Provider, Dialect] = {"openai": OpenAI(), "anthropic": Anthropic(), "ollama": Ollama()}


def _bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


def _base64(png: bytes) -> str:
    return base64.b64encode(png).decode()


def _less(fields: Json, rejected: frozenset[str]) -> Json:
    return {name: value for name, value in fields.items() if name not in rejected}


def _text_of(blocks: list[Json]) -> str:
    return "".join(block["text"] for block in blocks if block.get("type") == "text")
