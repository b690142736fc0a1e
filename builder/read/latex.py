"""The LaTeX that converters leave in Markdown, as the plain text that it prints."""

import re
import unicodedata

from builder.read.superscripts import raised

SYMBOLS = {
    **dict.fromkeys(("le", "leq", "leqslant", "leqq"), "≤"),
    **dict.fromkeys(("ge", "geq", "geqslant", "geqq"), "≥"),
    **dict.fromkeys(("to", "rightarrow", "longrightarrow"), "→"),
    **dict.fromkeys(("cdot", "bullet"), "·"),
    **dict.fromkeys(("circ", "degree"), "°"),
    **dict.fromkeys(("dots", "ldots", "cdots"), "…"),
    **dict.fromkeys(("ne", "neq"), "≠"),
    **dict.fromkeys(("quad", "qquad", ",", ";", ":", " ", "\\"), " "),
    **{"lt": "<", "gt": ">", "sim": "~", "approx": "≈", "pm": "±", "times": "×", "div": "÷", "prime": "′", "ast": "*"},
    **{"uparrow": "↑", "downarrow": "↓", "lambda": "λ", "permil": "‰", "infty": "∞", "!": ""},
}
STYLES = re.compile(r"math[a-z]+|text(rm|bf|it|sf|tt|normal)?|operatorname|boldsymbol|[bp]mb?|rm|bf|it|left|right|mbox")


def plain_text(latex: str) -> str:
    # Spaces mean nothing in a formula, except in \text.
    text = re.sub(r"\\text\s*\{[^{}]*\}", lambda match: match[0].replace(" ", "~").replace("\\text~", "\\text"), latex)
    text = re.sub(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"\1/\2", text)
    text = re.sub(r"(?<=\d)\s*~\s*(?=\d)", r"\\sim ", text)  # meant as a range, though LaTeX prints a space
    text = re.sub(r"\\([A-Za-z]+|.)|\s+|~", _token, text)
    text = re.sub(r"\^(?:\{+([^{}]*)\}|(.))", lambda match: raised(match[1] or match[2] or ""), text)
    return re.sub(r"[{}_]", "", text)


def _token(match: re.Match[str]) -> str:
    name = match[1]
    if name is None:
        return " " if match[0] == "~" else ""
    if name in SYMBOLS:
        return SYMBOLS[name]
    if STYLES.fullmatch(name):
        return ""
    try:
        case = "CAPITAL" if name[0].isupper() else "SMALL"
        return unicodedata.lookup(f"GREEK {case} LETTER {name.removeprefix('up').removeprefix('var')}")
    except KeyError:
        return name
