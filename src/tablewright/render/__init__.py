"""Scenes and rulebooks as SVG, HTML and text."""
