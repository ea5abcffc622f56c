"""Results as Rich text and as files, for the commands and the app alike."""
