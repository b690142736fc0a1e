"""What a model adds to the rules' reading of running text."""

from builder.cases.fields import Text
from builder.cases.model import Case
from builder.extract.extractor import Extractor


def add_model_findings(text: Text, cases: list[Case], extractor: Extractor) -> None:
    """Cells of a spreadsheet are the user's own data, and no model reads them."""
