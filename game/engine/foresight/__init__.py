"""Who could hit whom, and from where, before anyone acts."""
