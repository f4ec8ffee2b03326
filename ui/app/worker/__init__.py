"""The Web Worker, which does all slow thinking: the page's side, and its own."""
