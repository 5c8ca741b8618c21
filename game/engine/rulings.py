"""The referee's orders."""
