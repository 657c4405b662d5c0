"""Every HTTP and WebSocket route. An answer arrives in `play`, and the browser draws what `screen` gives."""
