"""Cartoon characters made by code, and the styles that they are drawn in."""
