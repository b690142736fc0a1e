"""Speech to text with Whisper. The browser sends plain samples, so the server needs no ffmpeg and keeps no file."""

import os
import threading
from functools import cache
from typing import Any

from kgqa.errors import InputError, KgqaError
from kgqa.schema import Language

DEFAULT_MODEL = "openai/whisper-small"
RATE = 16_000  # mono, 16-bit little-endian; `static/voice.js` agrees
LONGEST_SECONDS = 30  # Whisper's window
# Given silence, Whisper makes a sentence up.
QUIETEST_PEAK = 0.01
WAIT_SECONDS = 20
LISTENING = threading.Lock()


@cache
def whisper(name: str) -> tuple[Any, Any]:
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    try:
        return WhisperProcessor.from_pretrained(name), WhisperForConditionalGeneration.from_pretrained(name).eval()
    except OSError as error:
        raise KgqaError(f"the speech model {name} cannot be loaded; KGQA_WHISPER may name a local folder") from error


def transcribe(samples: bytes, language: Language) -> str:
    import numpy

    if len(samples) % 2 or len(samples) > 2 * RATE * LONGEST_SECONDS:
        raise InputError(f"a recording is at most {LONGEST_SECONDS} seconds of 16-bit samples at {RATE} Hz")
    audio = numpy.frombuffer(samples, "<i2").astype(numpy.float32) / 32768
    if not len(audio) or numpy.abs(audio).max() < QUIETEST_PEAK:
        return ""
    if not LISTENING.acquire(timeout=WAIT_SECONDS):
        raise KgqaError("the speech model is busy; try again in a moment")
    try:
        processor, model = whisper(os.environ.get("KGQA_WHISPER", DEFAULT_MODEL))
        heard = processor(audio, sampling_rate=RATE, return_tensors="pt", return_attention_mask=True)
        tokens = model.generate(**heard.to(model.dtype), language=language, task="transcribe", max_length=160)
    finally:
        LISTENING.release()
    text: str = processor.batch_decode(tokens, skip_special_tokens=True)[0]
    return text.strip()
