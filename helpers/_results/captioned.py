"""`CaptionedTable`: how a result that is one table shows itself."""

from abc import ABC, abstractmethod
from html import escape

import pandas as pd

from .._base.messages import number


class CaptionedTable(ABC):
    table: pd.DataFrame

    @property
    @abstractmethod
    def _caption(self) -> str: ...

    def __repr__(self) -> str:
        return f"{self._caption}\n{self.table.to_string(float_format=number)}"

    def _repr_html_(self) -> str:
        table = self.table.to_html(float_format=number, border=0)
        return f"<p>{escape(self._caption)}</p>{table}"
