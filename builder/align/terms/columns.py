"""What the headings of a table of terms mean."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from kgqa.datafiles import DataModel, load_data
from kgqa.names import fold

Role = Literal["code", "name", "synonyms", "definition", "type", "parents", "xrefs"]


class Columns(DataModel):
    roles: dict[Role, re.Pattern[str]]
    description: re.Pattern[str]
    semantic_tags: dict[str, str]

    def of_header(self, cells: list[str]) -> dict[Role, list[int]]:
        headings = [re.sub(r"[\s_()]+", " ", fold(cell[:80])).strip() for cell in cells]
        found: dict[Role, list[int]] = {}
        for index, heading in enumerate(headings):
            if role := next((role for role, pattern in self.roles.items() if pattern.fullmatch(heading)), None):
                found.setdefault(role, []).append(index)
        if described := [index for index, heading in enumerate(headings) if self.description.fullmatch(heading)]:
            found.setdefault("definition" if "name" in found else "name", described)
        return found


@cache
def columns() -> Columns:
    return load_data(Path(__file__).with_name("columns.yaml"), Columns)
