"""People's data: finding it, giving it to them, erasing it, and not keeping it for ever."""
