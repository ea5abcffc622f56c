"""Tables of counts, probabilities and lengths, as people type and save them."""
