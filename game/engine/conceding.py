"""A side gives up."""
