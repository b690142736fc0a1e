"""Every prompt and few-shot example, as files."""

from pathlib import Path

FOLDER = Path(__file__).parent
