"""A balance report's sections."""
