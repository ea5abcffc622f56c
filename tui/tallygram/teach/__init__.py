"""What a class needs, in forms that no interface is tied to."""
