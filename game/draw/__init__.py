"""Paints a board, its marks and its figures on any surface, with or without a window."""
