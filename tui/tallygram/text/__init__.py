"""From files to sequences of symbols."""
