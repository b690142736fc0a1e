"""Finds and reads the lines of a picture with RapidOCR."""

import os
import re
from functools import cache
from statistics import fmean
from threading import Lock
from typing import NamedTuple

import cv2
import numpy as np
from rapidocr import RapidOCR
from rapidocr.ch_ppocr_rec import TextRecInput
from rapidocr.utils.process_img import get_rotate_crop_image

# Lines are found in a smaller picture than they are read in, and are read narrowed, one at a time with no padding.
FINDING_PIXELS = 1280  # along the longer side
LINE_HEIGHT = 48  # pixels; the model's own
NARROWING = 0.8
SURE = 0.9  # text that stands upright reads at least this well
CITATION = re.compile(r"\[[\d,，~-]+\]?|[\d,，~-]+\]")  # tiny, often misread, and no part of any fact
_ENGINE = Lock()


class Recognised(NamedTuple):
    corners: np.ndarray  # clockwise from the top left, in pixels
    text: str
    confidence: float


@cache
def _engine() -> RapidOCR:
    threads = os.environ.get("OMP_NUM_THREADS", "")
    engine = RapidOCR(
        params={
            "Global.use_cls": False,
            "Global.log_level": "error",
            "Rec.rec_img_shape": [3, LINE_HEIGHT, LINE_HEIGHT],
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
            "EngineConfig.onnxruntime.intra_op_num_threads": int(threads) if threads.isdecimal() else -1,
        }
    )
    engine.recognize_txt([np.zeros((LINE_HEIGHT, LINE_HEIGHT, 3), np.uint8)])  # loads the model
    return engine


def recognised_lines(picture: np.ndarray) -> tuple[int, list[Recognised]]:
    """The anticlockwise quarter turns that set the picture upright, and the lines of the picture so turned."""
    with _ENGINE:
        boxes = _find(picture)
        width, height = sum((np.ptp(corners, axis=0) for corners in boxes), np.zeros(2))
        turns = int(height > width)
        if turns:
            boxes = _find(picture := np.rot90(picture).copy())
        sample = sorted(boxes, key=lambda corners: corners[0, 0] - corners[1, 0])[:3]
        crops = [get_rotate_crop_image(picture, corners) for corners in sample]
        if crops and _legibility(crops) < SURE < _legibility([crop[::-1, ::-1] for crop in crops]):
            turns += 2
            boxes = _find(picture := np.rot90(picture, 2).copy())
        return turns, [_line(picture, corners) for corners in boxes]


def _find(picture: np.ndarray) -> list[np.ndarray]:
    scale = min(FINDING_PIXELS / max(picture.shape), 1)
    if min(picture.shape[:2]) * scale < LINE_HEIGHT * 2:
        return []  # the detector would enlarge such a strip without bound
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    boxes = _engine()(small, use_rec=False).boxes
    return [] if boxes is None else list(np.asarray(boxes, np.float32) / scale)


def _read(crop: np.ndarray) -> tuple[str, list[float]]:
    """The text, and the confidence of each of its characters."""
    width = max(round(NARROWING * LINE_HEIGHT * crop.shape[1] / crop.shape[0]), 1)
    narrowed = cv2.resize(np.ascontiguousarray(crop), (width, LINE_HEIGHT), interpolation=cv2.INTER_CUBIC)
    result = _engine().text_rec(TextRecInput(narrowed, return_word_box=True))
    return result.txts[0], result.word_results[0].confs


def _legibility(crops: list[np.ndarray]) -> float:
    return fmean(fmean(_read(crop)[1] or [0]) for crop in crops)


def _line(picture: np.ndarray, corners: np.ndarray) -> Recognised:
    """One doubtful digit spoils a dose, however clear the rest of its line is."""
    wider = corners.copy()
    wider[1:3, 0] += 0.3 * (corners[3, 1] - corners[0, 1])  # the detector tends to miss a final 。
    text, confidences = _read(get_rotate_crop_image(picture, wider))
    uncited = CITATION.sub(lambda found: " " * len(found[0]), text)
    digits = [confidence for character, confidence in zip(uncited, confidences, strict=False) if character.isdigit()]
    return Recognised(corners, text.strip(), min([fmean(confidences or [0]), *digits]))
