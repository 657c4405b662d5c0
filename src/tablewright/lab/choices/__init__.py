"""Finding broken choices: a census of what is asked, the habits that a seat could keep, and a test of each."""
