"""Results, told to people: in the terminal, as a page and as a pull request's comment."""
