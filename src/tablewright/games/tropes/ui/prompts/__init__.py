"""What each question says, and what each choice would lead to."""
