"""A battle written up for a table or a forum."""

from game.report.markup import FORMATS
from game.report.publishing import Report, add_file, write_report

__all__ = ["FORMATS", "Report", "add_file", "write_report"]
