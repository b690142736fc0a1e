"""A page's picture, as the pieces and rules that a text layer would give."""

import re
from statistics import median

import cv2
import numpy as np
from PIL import Image

from builder.read.pdf import recognition
from builder.read.pdf.drawings import merged_rules
from builder.read.pdf.page import Area, Page, Piece, Rule, Style
from builder.read.wording import HAN, WIDE


def recognise(picture: Image.Image, number: int, width: float, height: float) -> Page:
    scale = width / picture.width
    turns, lines = recognition.recognised_lines(np.asarray(picture))
    if turns % 2:
        width, height = height, width
    page = Page(number, width, height, turns)
    if not lines:
        return page
    boxes = np.asarray([line.corners for line in lines]) * scale
    # A scan is seldom quite straight.
    runs = boxes[:, 1] - boxes[:, 0]
    long = runs[runs[:, 0] > 0.2 * width]
    slope = float(np.median(long[:, 1] / long[:, 0])) if len(long) else 0.0
    # No line is dropped for its score: its neighbours would join into a sentence that nobody wrote.
    for corners, (_, text, score) in zip(boxes, lines, strict=True):
        left, right = float(corners[:, 0].min()), float(corners[:, 0].max())
        tall = float(np.linalg.norm(corners[3] - corners[0]))
        rise = abs(corners[1][1] - corners[0][1])
        if not text or (len(text) > 2 and (rise > 0.2 * (right - left) or tall > right - left)):
            continue  # a slanting watermark, or a line up the margin
        size = _size(text, right - left, tall)
        middle = float(corners[:, 1].mean()) - slope * ((left + right) / 2 - width / 2)
        inset, shift = 0.15 * size, slope * (middle - height / 2)  # the detector pads its boxes
        left, right = left + inset + shift, right - inset + shift
        page.pieces.append(Piece(_tidied(text), left, right, middle + 0.35 * size, Style(size), score))
    _even_sizes(page.pieces)
    ink = (np.rot90(np.asarray(picture.convert("L")), turns) < 170).astype(np.uint8)
    page.horizontals = merged_rules(_rules(ink, scale, 40), 40)
    page.verticals = merged_rules(_rules(ink.T, scale, 30), 30)
    return page


def add_pictured_tables(page: Page, picture: Image.Image, areas: list[Area]) -> Page:
    """Reads these parts of a page that has a text layer for the rest."""
    parts = Image.new("RGB", picture.size, "white")
    for area in areas:
        left, top, right, bottom = (round(edge * picture.width / page.width) for edge in area)
        parts.paste(picture.crop((left, top, right, bottom)), (left, top))
    read = recognise(parts, page.number, page.width, page.height)
    if not read.turns:
        page.pieces += read.pieces
        page.horizontals = sorted(page.horizontals + read.horizontals)
        page.verticals = sorted(page.verticals + read.verticals)
    return page


def _size(text: str, width: float, height: float) -> float:
    """Chinese characters are square, which tells their size better than the box's height does."""
    wide = len(WIDE.findall(text))
    if _is_chinese(text):
        return round(min(width / (wide + 0.5 * (len(text) - wide)), height), 1)
    return round(0.78 * height, 1)


def _even_sizes(pieces: list[Piece]) -> None:
    """Sizes from OCR are rough: those near the page's commonest are the same."""
    sizes = [piece.size for piece in pieces for _ in WIDE.findall(piece.text)] or [piece.size for piece in pieces]
    usual = median(sizes or [0])
    for piece in pieces:
        if 0.9 < piece.size / usual < 1.3 or (0.75 < piece.size / usual < 1.45 and not _is_chinese(piece.text)):
            piece.baseline += 0.35 * (usual - piece.size)
            piece.style = Style(usual)


def _is_chinese(text: str) -> bool:
    return len(WIDE.findall(text)) > max(0.6 * len(text), 3)


def _tidied(text: str) -> str:
    return re.sub(rf"(?<=[{HAN}]) (?=[!-~])|(?<=[A-Za-z]) (?=[{HAN}])", "", text)


def _rules(ink: np.ndarray, scale: float, shortest: float) -> list[Rule]:
    """Thin runs of ink along the picture's rows."""
    thickened = cv2.dilate(np.ascontiguousarray(ink), np.ones((2, 1), np.uint8))
    runs = cv2.morphologyEx(thickened, cv2.MORPH_OPEN, np.ones((1, int(shortest / scale)), np.uint8))
    _, _, boxes, _ = cv2.connectedComponentsWithStats(runs)
    return [
        Rule((top + tall / 2) * scale, left * scale, (left + long) * scale)
        for left, top, long, tall, area in boxes[1:].tolist()
        if area / long * scale < 2.5
    ]
