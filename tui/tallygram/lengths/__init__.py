"""Length laws, their fitting, mass by length and the coin procedure."""
