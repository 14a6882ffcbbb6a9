"""Tries each vision judge on a made-up pair with an obvious answer, and times it."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from pytest_taste.config import Config
from pytest_taste.doctor.diagnosis import Diagnosis
from pytest_taste.errors import TasteError
from pytest_taste.judge.health import Health, health_of
from pytest_taste.judge.ledger import Ledger
from pytest_taste.judge.members import Member, members_of
from pytest_taste.judge.protocol import ruling_of
from pytest_taste.judge.rubric import PairwiseRubric, load_rubric
from pytest_taste.judge.vision.answers import answer_or_abstention, read_answer
from pytest_taste.judge.vision.caps import CapReached, Caps
from pytest_taste.judge.vision.crops import as_png
from pytest_taste.judge.vision.judge import VisionJudge
from pytest_taste.judge.vision.prompts import pairwise_prompt
from pytest_taste.report.wording import usage_line
from pytest_taste.text import plain
from pytest_taste.workspace import Workspace


def check_judges(root: Path, config: Config) -> Iterator[Diagnosis]:
    # One family is enough to try a judge; the run has checked the quorum with the project's own judges in.
    config = config.model_copy(update={"panel": config.panel.model_copy(update={"quorum": 1})})
    rubric = load_rubric(PairwiseRubric, root, config.panel.rubric)
    caps = Caps(config.panel.max_calls, config.panel.max_cost)
    lines = Ledger(Workspace(root).folder).read()
    for member in members_of(config, (), rubric, caps, cache=None):
        assert isinstance(member.judge, VisionJudge)
        with closing(member.judge.transport):
            health = health_of(member.name, member.model, lines, config.panel.window)
            try:
                yield _diagnosis(member, member.judge, rubric, config.panel.parallel, health)
            except CapReached:
                yield Diagnosis("judge", "warning", plain(f"{member.name} was not tried, for the cap {caps.reached}."))
            except TasteError as error:
                yield Diagnosis.of("judge", error)


def _diagnosis(member: Member, judge: VisionJudge, rubric: PairwiseRubric, parallel: int, health: Health) -> Diagnosis:
    if not member.is_heard:
        text = plain(f"{member.name} is {member.role}: {member.why}.")
        return Diagnosis("judge", "warning" if member.role == "absent" else "skipped", text)
    facts, doubts = _try_out(member, judge, rubric, parallel)
    doubts += [f"{health.outcome}: {health.why}."] if health.why else []
    return Diagnosis("judge", "warning" if doubts else "ok", "\n".join(map(plain, facts + doubts)))


def _try_out(member: Member, judge: VisionJudge, rubric: PairwiseRubric, parallel: int) -> tuple[list[str], list[str]]:
    sides = [_card(is_sound=True)], [_card(is_sound=False)]
    prompts = [[pairwise_prompt(rubric, member.personas[0], *order)] for order in (sides, sides[::-1])]
    began = time.monotonic()
    with ThreadPoolExecutor(parallel) as threads:
        heard = list(threads.map(partial(judge.ask, read=read_answer), prompts))
    seconds, usage = max(time.monotonic() - began, 0.001), judge.transport.usage
    verdict = ruling_of(member.name, *(answer_or_abstention(each.answers[0]) for each in heard)).verdict

    facts = [
        f"{member.name} ({member.family}) answers in {usage.seconds / usage.calls:.1f} s: about "
        f"{60 * len(prompts) / seconds:,.0f} answers a minute, {min(parallel, len(prompts))} at a time",
        f"This took {usage_line(usage)}. Each change takes {2 * len(member.personas)} answers.",
    ]
    if rejected := sorted(judge.transport.rejected):
        facts.append(f"It is asked without {', '.join(rejected)}, which it rejects.")
    if verdict.abstained:
        return facts, [f"It abstained: {verdict.reason}."]
    if verdict.counted != "champion":
        return facts, ["It did not prefer a legible page to a garbled one in both orders. Check that it takes images."]
    return facts, []


def _card(*, is_sound: bool) -> bytes:
    image = Image.new("RGB", (640, 360), "white")
    draw = ImageDraw.Draw(image)
    lines = ("Fresh bread, daily", 44), ("Baked before dawn, and at your door by eight.", 22)
    for number, (text, size) in enumerate(lines):
        place = (48, 64 + 72 * number) if is_sound else (4 + 30 * number, 110 + 14 * number)
        draw.text(place, text, fill="#1d1d1d" if is_sound else "#e4dfa0", font_size=size)
    draw.rectangle((48, 210, 228, 262) if is_sound else (250, 104, 330, 150), fill="#1f5138")
    draw.text((80, 224) if is_sound else (290, 130), "Order a loaf", fill="white", font_size=21)
    return as_png(np.asarray(image))
