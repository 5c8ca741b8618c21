"""The screens of warbands and campaigns."""
