"""The balance report, and the page and charts that every lab result is shown in."""
