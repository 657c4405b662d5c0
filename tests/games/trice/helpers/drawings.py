"""Looking at what is drawn."""


def drawn(art):
    """The words and icon names in a drawing."""
    return [each for shape in art for each in [shape.text, *drawn(shape.children)] if each]
