"""The Lab page's runs: what a browser may ask for, who does the work, and what is kept."""
