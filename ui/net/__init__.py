"""The way out to the other players: the WebRTC shim and its Python face. Only rooms load it."""
