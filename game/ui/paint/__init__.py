"""Drawing: colours, type, shapes and the canvas that scales them."""
