"""What automated figures and the sensible bot decide (B42), and the odds that they go by."""
