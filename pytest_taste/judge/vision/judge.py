"""A vision model as a judge: asks it, asks again after a bad answer, and remembers the good ones."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pytest_taste.capture.store import Store
from pytest_taste.config.judges import JudgeSettings
from pytest_taste.judge.vision.answers import Malformed
from pytest_taste.judge.vision.caps import Caps
from pytest_taste.judge.vision.crops import fitted
from pytest_taste.judge.vision.dialects import Prompt
from pytest_taste.judge.vision.transport import Tab, Transport
from pytest_taste.records import Record, digest
from pytest_taste.results import Usage

_ASKINGS = 2
_MORE_ROOM = 4  # a reasoning model can use up its tokens before it begins to answer


class _Said(Record):
    text: str
    model: str


class Heard[T](NamedTuple):
    answers: list[T | Malformed]  # one for each prompt
    models: tuple[str, ...]
    prompt: str  # a digest of the words
    usage: Usage


class VisionJudge:
    def __init__(self, settings: JudgeSettings, caps: Caps, cache: Store | None) -> None:
        self._settings, self._caps, self._cache = settings, caps, cache
        self.transport = Transport(settings, caps)

    def ask[T](self, prompts: Sequence[Prompt], read: Callable[[str], T]) -> Heard[T]:
        """The calls are booked together, so that a cap does not leave one order without the other."""
        prompts = [self._fitted(prompt) for prompt in prompts]
        remembered = [self._recall(prompt, read) for prompt in prompts]
        tab = Tab(booked=remembered.count(None))
        self._caps.book(tab.booked)
        self.transport.account(Usage(cached=len(prompts) - tab.booked), tab)
        said = [known or self._ask_afresh(prompt, read, tab) for prompt, known in zip(prompts, remembered, strict=True)]
        models = dict.fromkeys(each.model for each in said if isinstance(each, _Said) and each.model)
        return Heard(
            [each if isinstance(each, Malformed) else read(each.text) for each in said],
            tuple(models) or (self._settings.model,),
            digest(*map(_words, prompts)),
            tab.usage,
        )

    def _ask_afresh[T](self, prompt: Prompt, read: Callable[[str], T], tab: Tab) -> _Said | Malformed:
        max_tokens, asked = self._settings.max_tokens, prompt
        for _ in range(_ASKINGS):
            reply = self.transport.send(asked, max_tokens, tab)
            try:
                if reply.ending == "refused":
                    raise Malformed("it refused to answer")
                read(reply.text)
            except Malformed as error:
                trouble = error
                if reply.ending == "cut short":
                    trouble = Malformed(f"its answer was cut short at {max_tokens} tokens. Raise its `max_tokens`")
                    max_tokens *= _MORE_ROOM
                asked = replace(prompt, parts=[*prompt.parts, "Give the JSON object, and nothing else."])
            else:
                said = _Said(text=reply.text.encode(errors="replace").decode(), model=reply.model)
                if self._cache:
                    self._cache.keep(self._key(prompt), said)
                return said
        return trouble

    def _recall[T](self, prompt: Prompt, read: Callable[[str], T]) -> _Said | None:
        if self._cache and (said := self._cache.recall(_Said, self._key(prompt))):
            with suppress(Malformed):
                read(said.text)
                return said
        return None

    def _key(self, prompt: Prompt) -> str:
        return digest("answer", str(self.transport.url), self._settings.model, _words(prompt), *prompt.pictures)

    def _fitted(self, prompt: Prompt) -> Prompt:
        dialect = self.transport.dialect
        limits = self._settings.image_size or dialect.longest_side, dialect.most_pixels
        return replace(
            prompt, parts=[part if isinstance(part, str) else fitted(part, *limits) for part in prompt.parts]
        )


def _words(prompt: Prompt) -> str:
    return json.dumps([prompt.instructions, prompt.texts, prompt.schema])
