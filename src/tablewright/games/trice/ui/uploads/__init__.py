"""The players' own files: a party, and tables of weapons and armour."""
