"""Views and events put into words, in the language of the reader."""
