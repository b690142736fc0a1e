"""Speech to text. The browser sends plain samples, so the server needs no ffmpeg and keeps no file."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from typing import Any, get_args

import numpy
from numpy.typing import NDArray

from kgqa.errors import InputError, KgqaError
from kgqa.schema import Language

DEFAULT_MODEL = "openai/whisper-small"
RATE = 16_000  # mono, 16-bit little-endian; `static/voice.js` agrees
LONGEST_SECONDS = 30  # Whisper's window
# Given silence, Whisper makes a sentence up.
QUIETEST_PEAK = 0.01
WAIT_SECONDS = 20
IDLE_SECONDS = 600
# Whisper spells a rare name rightly once it has seen it in the text that supposedly came before.
BEFORE = {"en": "We use {}. Which drugs treat it? What is the usual dose?", "zh": "常用药有{}。有哪些症状？怎么治疗？"}
LONGEST_PROMPT = 223  # tokens; half of Whisper's context
Names = Mapping[Language, Sequence[str]]
Audio = NDArray[numpy.float32]


class Listener:
    """Keeps Whisper in a process of its own, which gives its gigabyte back once nobody has spoken for a while."""

    def __init__(self) -> None:
        self._busy = threading.Lock()
        self._worker: ProcessPoolExecutor | None = None
        self._idle = threading.Timer(0, self.stop)

    def transcribe(self, samples: bytes, names: Names) -> str:
        if len(samples) % 2 or len(samples) > 2 * RATE * LONGEST_SECONDS:
            raise InputError(f"a recording is at most {LONGEST_SECONDS} seconds of 16-bit samples at {RATE} Hz")
        audio = (numpy.frombuffer(samples, "<i2") / 32768).astype(numpy.float32)
        if not len(audio) or numpy.abs(audio).max() < QUIETEST_PEAK:
            return ""
        if not self._busy.acquire(timeout=WAIT_SECONDS):
            raise KgqaError("the speech model is busy; try again in a moment")
        self._idle.cancel()
        try:
            self._worker = self._worker or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), follow_server)
            return self._worker.submit(words_in, audio, os.environ.get("KGQA_WHISPER", DEFAULT_MODEL), names).result()
        except BrokenExecutor:
            self._worker = None
            raise KgqaError("the speech model stopped, perhaps for lack of memory; type the question") from None
        finally:
            self._idle = threading.Timer(IDLE_SECONDS, self.stop)
            self._idle.daemon = True
            self._idle.start()
            self._busy.release()

    def stop(self) -> None:
        with self._busy:
            if self._worker:
                self._worker.shutdown()
                self._worker = None


LISTENER = Listener()


def follow_server() -> None:
    """The worker leaves Ctrl+C to the server, and ends with it even if that is killed."""

    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_server, daemon=True).start()


@cache
def whisper(name: str) -> tuple[Any, Any]:
    from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return WhisperProcessor.from_pretrained(name), WhisperForConditionalGeneration.from_pretrained(name).eval()
    except OSError as error:
        raise KgqaError(f"the speech model {name} cannot be loaded; KGQA_WHISPER may name a local folder") from error


def words_in(audio: Audio, model_name: str, names: Names) -> str:
    import torch

    processor, model = whisper(model_name)
    heard = processor(audio, sampling_rate=RATE, return_tensors="pt").input_features.to(model.dtype)
    settings = model.generation_config
    if not getattr(settings, "lang_to_id", None):
        raise KgqaError(f"{model_name} is not a multilingual Whisper model; KGQA_WHISPER must name one")
    with torch.inference_mode():
        encoded = model.get_encoder()(heard)
        # Held to the wrong language Whisper translates; left free, it takes a short question for a third one.
        first = model(encoder_outputs=encoded, decoder_input_ids=torch.tensor([[settings.decoder_start_token_id]]))
        language = max(get_args(Language), key=lambda code: first.logits[0, -1, settings.lang_to_id[f"<|{code}|>"]])
        before = processor.get_prompt_ids(BEFORE[language].format(", ".join(names[language])), return_tensors="pt")
        prompt = torch.cat([before[:1], before[1:][-LONGEST_PROMPT:]])
        tokens = model.generate(
            encoder_outputs=encoded, language=language, task="transcribe", prompt_ids=prompt, max_new_tokens=160
        )
    text: str = processor.batch_decode(tokens, skip_special_tokens=True)[0]
    return text.strip()
