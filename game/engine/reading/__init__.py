"""Reading and changing TOML sheets and cards, with each fault at its line."""
