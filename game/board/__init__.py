"""Geometry only: blocks and surfaces, paths and sight."""
